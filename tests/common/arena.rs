//! Members who play an arena on the stand-in, and an audit of its games.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use qipan::sandbox::{Actor, Id, Message, Response, StandIn};
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::bot::TIMEOUT;
use super::database::Database;

/// A tap that a dying process took is never answered, so it is made again after this long.
const PATIENCE: Duration = Duration::from_secs(5);
const POLL: Duration = Duration::from_millis(200);
/// With no increment, a clock shows exactly what was charged.
const CLOCK: &str = "30+0";
const BOTH_CLOCKS: i64 = 2 * 30 * 60_000;

pub struct Arena {
    discord: StandIn,
    pub card: Arc<Message>,
    players: usize,
    /// Every first board that was posted, and its table's number.
    boards: RefCell<HashMap<Id, i64>>,
}

/// The milliseconds since 1970 that are in a message's id.
fn posted_at(message: Id) -> i64 {
    (message >> 22) as i64 + 1_420_070_400_000
}

fn table_number(board: &Message) -> Option<i64> {
    let is_first_board = board.pinged.len() == 2 && !board.attachments.is_empty();
    let (_, caption) = board.content.split_once("-# Table ").filter(|_| is_first_board)?;
    caption.split(' ').next()?.parse().ok()
}

fn flip(board: &Message) -> Option<&str> {
    let mut enabled = board.buttons().filter(|button| !button.disabled);
    enabled.find(|button| button.custom_id.contains(":step.")).map(|button| &*button.custom_id)
}

impl Arena {
    pub async fn start(discord: &StandIn, organiser: &Actor, players: usize, minutes: u32) -> Self {
        let member = |name: &str| discord.actor(discord.add_member(name), organiser.channel);
        let minutes = minutes.to_string();
        let options = [("game", "banqi"), ("minutes", &minutes), ("clock", CLOCK)];
        let card = organiser.command("tournament create", &options).await.message.unwrap();
        for number in 0..players {
            member(&format!("Player {number}")).tap(&card, "Enter").await;
        }
        assert_eq!(organiser.tap(&card, "Start").await.response, Response::Update);
        Self { discord: discord.clone(), card, players, boards: RefCell::default() }
    }

    pub fn boards_posted(&self) -> usize {
        self.boards.borrow().len()
    }

    /// Each player makes a step, and after `length` one of them resigns.
    async fn play_game(&self, id: Id, length: Duration, is_over: &Cell<bool>) {
        let (resign_at, mut steps) = (Instant::now() + length, 0);
        while let Some(board) = self.discord.message(id).filter(|board| flip(board).is_some()) {
            let (players, step) = (board.mentions(), flip(&board).unwrap());
            if steps < 2 {
                let mover = self.discord.actor(players[0], board.channel);
                let answer = timeout(PATIENCE, mover.press(&board, step)).await;
                steps += usize::from(answer.is_ok_and(|it| it.response == Response::Update));
            } else if Instant::now() >= resign_at || is_over.get() {
                let loser = self.discord.actor(players[rand::random_range(0..2)], board.channel);
                let resign = format!("{}:resign", step.rsplit_once(':').unwrap().0);
                let _ = timeout(PATIENCE, loser.press(&board, &resign)).await;
                sleep(PATIENCE).await;
            }
            sleep(POLL).await;
        }
    }

    /// Plays every game that opens, each for some of these seconds. `script` must see the arena to
    /// its end, and then the games that are left are finished.
    pub async fn play(&self, database: &Database, seconds: Range<f64>, script: impl Future) {
        let (is_over, mut games) = (Cell::new(false), FuturesUnordered::new());
        let members = async {
            let (mut deadline, mut next_look) = (Instant::now() + TIMEOUT, Instant::now());
            loop {
                tokio::select! {
                    Some(()) = games.next() => continue,
                    () = sleep_until(next_look) => next_look = Instant::now() + POLL,
                }
                for board in self.discord.messages(self.card.channel) {
                    let Some(number) = table_number(&board) else { continue };
                    if self.boards.borrow_mut().insert(board.id, number).is_none() {
                        let length = Duration::from_secs_f64(rand::random_range(seconds.clone()));
                        games.push(self.play_game(board.id, length, &is_over));
                    }
                }
                let running = "SELECT COUNT(*) FROM games WHERE ended_at IS NULL";
                if !is_over.get() {
                    deadline = Instant::now() + TIMEOUT;
                } else if database.number(running).await == 0 {
                    return;
                }
                assert!(Instant::now() < deadline, "a game got no board, or never ended");
            }
        };
        let script = async {
            script.await;
            is_over.set(true);
        };
        tokio::join!(members, script);
    }

    /// Checks that each game had one board, that no clock ran before it, and that nobody had two
    /// games at once. Returns each wait from a player's result to their next board.
    pub async fn audit(&self, database: &Database) -> Vec<Duration> {
        let sql = "SELECT number, host_id, guest_id, started_at, ended_at, host_time + guest_time
                   FROM games ORDER BY id";
        let games = database.rows::<(i64, i64, i64, i64, i64, i64)>(sql).await;
        let boards: HashMap<_, _> =
            self.boards.borrow().iter().map(|(id, it)| (*it, *id)).collect();
        assert_eq!([boards.len(), self.boards_posted()], [games.len(); 2], "one board a game");
        let (mut free_at, mut waits) = (HashMap::new(), Vec::new());
        for (number, host, guest, started_at, ended_at, time_left) in games {
            let shown_at = posted_at(boards[&number]);
            // Two clocks are compared, and each is rounded to a millisecond.
            let (charged, on_show) = (BOTH_CLOCKS - time_left, ended_at - shown_at + 20);
            assert!(charged <= on_show, "table {number} cost {charged} ms in {on_show}");
            for player in [host, guest] {
                let Some(free_at) = free_at.insert(player, ended_at) else { continue };
                assert!(free_at <= started_at, "{player} had another game beside table {number}");
                waits.push(Duration::from_millis((shown_at - free_at) as u64));
            }
        }
        assert_eq!(free_at.len(), self.players, "everybody played");
        waits
    }
}
