//! Tournaments that run themselves: their card, their schedule, arenas and leagues.

mod card;
mod formats;
mod simulation;

use qipan::sandbox::{Actor, Message};

use super::server::{Board, Server, public};

impl Server {
    /// Cat organises it.
    async fn event(&self, options: &[(&str, &str)]) -> Board {
        let options = [&[("game", "banqi")], options].concat();
        public(&self.cat.command("tournament create", &options).await)
    }

    async fn card_says(&self, card: &Message, words: &str) -> Board {
        self.message_when(card.id, |card| card.text().contains(words)).await
    }

    async fn post_says(&self, words: &str) -> Board {
        self.posted(self.channel, |it| it.rows.is_empty() && it.text().contains(words)).await
    }

    async fn first_board(&self, table: u32) -> Board {
        let caption = format!("Table {table} ·");
        self.posted(self.channel, |it| it.pinged.len() == 2 && it.content.contains(&caption)).await
    }

    fn entrant(&self, name: &str) -> Actor {
        self.discord.actor(self.discord.add_member(name), self.channel)
    }
}
