//! Everything that can go wrong around the bot. `docs/reliability.md` says what should happen.

mod channels;
mod clocks;
mod delivery;
mod gateway;
mod limits;
mod outbox;
mod places;
mod process;
mod storage;

use qipan::sandbox::{Actor, Answer, Effect, Fault, Id, Message, Request, Route};
use tokio::task::JoinHandle;

use crate::e2e::server::{Board, Server, TIMEOUT, eventually, public, under_more, updated};

const BANQI: &[(&str, &str)] = &[("game", "banqi")];

const fn failure(status: u16, code: u32) -> Effect {
    Effect::Fail { status, code }
}

/// Taps without waiting for the answer.
fn spawn_tap(actor: &Actor, board: &Board, label: &'static str) -> JoinHandle<Answer> {
    let (actor, board) = (actor.clone(), board.clone());
    tokio::spawn(async move { actor.tap(&board, label).await })
}

fn shows_a_step(board: &Message) -> bool {
    board.content.contains("Last:")
}

fn shows_resignation(board: &Message) -> bool {
    board.content.contains("resignation")
}

impl Server {
    async fn settled_table(&self, channel: Id) -> Board {
        let table = public(&self.in_channel(&self.ann, channel).command("play", BANQI).await);
        self.outbox_empties(channel).await;
        table
    }

    /// A game whose start has left nothing in the outbox that could meet a fault.
    pub async fn settled_game(&self, channel: Id) -> Board {
        let table = self.settled_table(channel).await;
        let board = public(&self.in_channel(&self.bob, channel).tap(&table, "Join").await);
        self.outbox_empties(channel).await;
        board
    }

    async fn game_in_new_channel(&self) -> Board {
        self.settled_game(self.discord.add_channel(self.guild, "apart")).await
    }

    pub async fn outbox_empties(&self, channel: Id) {
        let sql = format!("SELECT COUNT(*) FROM outbox WHERE channel_id = {channel}");
        eventually("the outbox empties", async || self.database.number(&sql).await == 0).await;
    }

    fn inject(&self, channel: Id, route: Route, effect: Effect, times: u32) {
        self.discord.inject(Fault::on(route, effect).in_channel(channel).times(times));
    }

    /// The answer goes to the private question, so only the outbox can show the result.
    pub async fn resign_by_button(&self, board: &Board) {
        let ann = self.in_channel(&self.ann, board.channel);
        let question = updated(&under_more(&ann, board, "Resign").await);
        updated(&ann.tap(&question, "Yes, resign").await);
    }

    async fn request_hangs(&self, channel: Id, route: Route) {
        let hangs = |_: &_| self.requests(channel, route).iter().any(|it| it.status == 0);
        self.discord.wait_until(hangs, TIMEOUT).await.unwrap();
    }

    async fn request_is_held(&self) {
        self.discord.wait_until(|discord| discord.held() == 1, TIMEOUT).await.unwrap();
    }

    fn requests(&self, channel: Id, route: Route) -> Vec<Request> {
        let mut requests = self.discord.requests();
        requests.retain(|request| request.channel == Some(channel) && request.route == route);
        requests
    }

    /// How many steps the one game in a channel has in the database.
    async fn stored_steps(&self, channel: Id) -> usize {
        let sql = format!("SELECT steps FROM games WHERE channel_id = {channel}");
        self.database.rows::<(String,)>(&sql).await[0].0.split_whitespace().count()
    }

    async fn step_is_stored(&self, channel: Id) {
        eventually("the step is stored", async || self.stored_steps(channel).await == 1).await;
    }

    fn messages_with_controls(&self, channel: Id) -> Vec<Id> {
        let mut messages = self.discord.messages(channel);
        messages.retain(|message| message.visible_to.is_none() && !message.rows.is_empty());
        messages.iter().map(|message| message.id).collect()
    }

    /// Queues the board of every game, or of those that a `WHERE` clause names, unless the bot
    /// has just done so.
    async fn queue_boards(&self, condition: &str) {
        let sql = format!(
            "INSERT INTO outbox (kind, subject, detail, channel_id, due_at, attempts)
             SELECT 'board', id, revision, channel_id, 0, 0
             FROM (SELECT * FROM games {condition}) AS chosen WHERE true ON CONFLICT DO NOTHING"
        );
        self.database.execute(&sql).await;
    }
}
