//! The welcome, the panel and help, and the buttons there that start a game.

use std::time::Duration;

use qipan::sandbox::{BOT, Id, permissions};

use super::server::{Board, Server, labels, private, public, refused, settled, updated};

const PANEL: [&str; 5] =
    ["Find a game", "Play the computer", "Daily puzzle", "My games", "Leaderboard"];

impl Server {
    /// Waits until the bot has had the events so far, and has sent all that it owes.
    pub async fn has_caught_up(&self) {
        private(&self.cat.command("games", &[]).await);
        self.count_becomes("SELECT COUNT(*) FROM outbox", 0).await;
    }

    async fn panel(&self) -> Board {
        let moderator = self.ann.with_all_commands();
        let card = private(&moderator.command("setup", &[]).await);
        public(&moderator.tap(&card, "Post a panel to pin").await)
    }

    /// A server that the bot is not in yet, with three channels.
    fn unvisited(&self) -> (Id, [Id; 3]) {
        let guild = self.discord.add_guild_without_bot("new");
        (guild, ["staff", "general", "arrivals"].map(|name| self.discord.add_channel(guild, name)))
    }
}

#[tokio::test]
async fn a_new_server_is_welcomed_once_in_its_language() {
    let mut server = Server::start().await;
    let (guild, channels) = server.unvisited();
    server.discord.set_system_channel(guild, channels[2]);
    server.discord.set_guild_locale(guild, "zh-TW");
    server.discord.invite_bot(guild);
    let welcome = server.posted(channels[2], |_| true).await;
    assert!(welcome.content.contains("暗棋") && welcome.content.contains("/setup"));
    assert!(welcome.pinged.is_empty() && welcome.button("找對手").is_some());

    server.has_caught_up().await;
    server.discord.delete_message(welcome.id);
    server.restart().await;
    server.has_caught_up().await;
    for channel in channels.into_iter().chain([server.channel]) {
        assert!(server.discord.messages(channel).iter().all(|it| it.visible_to.is_some()));
    }
}

#[tokio::test]
async fn the_welcome_goes_where_everyone_talks_and_the_bot_may() {
    let server = Server::start().await;
    let (guild, [staff, general, arrivals]) = server.unvisited();
    server.discord.set_system_channel(guild, arrivals);
    server.discord.set_bot_permissions(arrivals, permissions::VIEW_CHANNEL);
    server.discord.hide_channel(staff, &[]);
    server.discord.invite_bot(guild);
    assert_eq!(labels(&*server.posted(general, |_| true).await), PANEL);
    assert!(server.discord.messages(staff).is_empty());
}

#[tokio::test]
async fn a_server_that_already_plays_is_not_welcomed() {
    let server = Server::start().await;
    let (guild, channels) = server.unvisited();
    server.database.execute(&format!("INSERT INTO servers (guild_id) VALUES ({guild})")).await;
    server.discord.invite_bot(guild);
    let (later, [first, ..]) = server.unvisited();
    server.discord.invite_bot(later);
    server.posted(first, |_| true).await;
    assert!(channels.iter().all(|channel| server.discord.messages(*channel).is_empty()));
}

#[tokio::test]
async fn every_button_of_the_panel_works_a_year_later_and_leaves_it_as_it_is() {
    let mut server = Server::start().await;
    let panel = server.panel().await;
    assert_eq!(labels(&panel), PANEL);
    server.timing.advance(Duration::from_hours(24 * 365));
    server.restart().await;
    for (label, words) in
        PANEL.into_iter().zip(["Quick", "Quick", "puzzle", "no games", "leaderboard"])
    {
        let answer = settled(server.cat.tap(&panel, label).await).await;
        assert!(
            answer.visible_to.is_some() && answer.content.contains(words),
            "{}",
            answer.content
        );
    }
    let board = private(&server.cat.tap(&panel, "Leaderboard").await);
    assert!(updated(&server.cat.tap(&board, "Hasami Shogi").await).content.contains("Hasami"));
    assert_eq!(server.discord.message(panel.id), Some(panel));
}

#[tokio::test]
async fn a_newcomer_is_in_a_game_within_three_taps_of_help() {
    let server = Server::start().await;
    let (ann, bob) = (&server.ann, &server.bob);
    let help = private(&ann.command("help", &[]).await);
    assert!(PANEL.iter().all(|label| help.button(label).is_some()));

    let card = private(&ann.tap(&help, "Find a game").await);
    let table = public(&ann.tap(&card, "⚡ Quick Banqi").await);
    assert!(table.content.contains("10 min each"), "{}", table.content);
    let meanwhile = public(&ann.tap(&table, "Play the computer").await);
    assert!(meanwhile.mentions().contains(&BOT) && !meanwhile.content.contains('⏱'));
    assert_eq!(public(&bob.tap(&table, "Join").await).pinged, [ann.member]);

    let help = private(&bob.command("help", &[]).await);
    let card = private(&bob.tap(&help, "Play the computer").await);
    let card = updated(&bob.tap(&card, "Level 4").await);
    let board = public(&bob.tap(&card, "🐢 Slow Hasami Shogi").await);
    assert!(board.content.contains("computer level 4"), "{}", board.content);
    assert_eq!(server.database.number("SELECT COUNT(*) FROM games WHERE clock = '3d'").await, 1);
}

#[tokio::test]
async fn a_button_asks_quick_or_slow_unless_the_channel_has_its_own_clock() {
    let server = Server::start().await;
    let (ann, moderator) = (&server.ann, server.ann.with_all_commands());
    let help = private(&ann.command("help", &[]).await);
    public(&moderator.command("channel", &[("clock", "1d"), ("server", "true")]).await);
    // As earlier releases sent them.
    for id in ["play:banqi", "cpu:banqi"] {
        let card = private(&ann.press(&help, id).await);
        assert_eq!(labels(&card)[..2], ["⚡ Quick Banqi", "🐢 Slow Banqi"]);
        assert!(card.content.contains("1 day a step"), "{}", card.content);
    }
    assert_eq!(server.database.number("SELECT COUNT(*) FROM games").await, 0);

    public(&moderator.command("channel", &[("clock", "5+3")]).await);
    assert!(public(&ann.press(&help, "play:banqi").await).content.contains("5 min each"));
    let card = private(&ann.tap(&help, "Find a game").await);
    assert_eq!(labels(&card), ["Play Banqi", "Play Hasami Shogi"]);
}

#[tokio::test]
async fn a_member_is_challenged_from_their_context_menu() {
    let server = Server::start().await;
    let (ann, bob) = (&server.ann, &server.bob);
    let card = private(&ann.user_command("Challenge", bob.member).await);
    let challenge = public(&ann.tap(&card, "⚡ Quick Hasami Shogi").await);
    assert_eq!(challenge.pinged, [bob.member]);
    assert_eq!(public(&bob.tap(&challenge, "Accept").await).attachments.len(), 1);

    refused(&ann.user_command("Challenge", ann.member).await, "yourself");
    refused(&ann.user_command("Challenge", server.discord.add_bot_member("other")).await, "A bot");
    refused(&ann.user_command("Challenge", BOT).await, "Play the computer");
}
