//! Members who play short games without pause, and record all that Discord shows them.
//!
//! They act only on what their channel shows, so they carry on through any crash.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use qipan::rules::Square;
use qipan::sandbox::{Id, Message, StandIn};
use rand::seq::IndexedRandom;
use tokio::sync::Notify;
use tokio::task::JoinSet;

use crate::e2e::server::{Board, eventually, step_labels, version};

/// Few enough that games in different channels often change the same member's rating.
const MEMBERS: usize = 24;

/// How far a game has come, by its control key.
pub type Games = BTreeMap<i64, Progress>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub started: bool,
    pub steps: Vec<String>,
    pub finished: bool,
}

pub struct Crowd {
    shared: Arc<Shared>,
    channels: JoinSet<Channel>,
}

struct Shared {
    discord: StandIn,
    members: Vec<Id>,
    stopping: AtomicBool,
    retry: Notify,
    /// For each server, the steps shown there.
    steps: Vec<AtomicUsize>,
}

/// The play in one channel.
pub struct Channel {
    shared: Arc<Shared>,
    server: usize,
    id: Id,
    pub shown: Games,
    /// For each game, a step that was tapped and is not yet shown, and who tapped it.
    tapped: HashMap<i64, (String, Id)>,
}

impl Crowd {
    pub fn start(discord: &StandIn, guilds: &[Id], channels_each: usize) -> Self {
        let shared = Arc::new(Shared {
            discord: discord.clone(),
            members: (0..MEMBERS).map(|n| discord.add_member(&format!("Player {n}"))).collect(),
            stopping: AtomicBool::new(false),
            retry: Notify::new(),
            steps: guilds.iter().map(|_| AtomicUsize::new(0)).collect(),
        });
        let mut channels = JoinSet::new();
        for (server, guild) in guilds.iter().enumerate() {
            for _ in 0..channels_each {
                let (shared, id) = (shared.clone(), discord.add_channel(*guild, "busy"));
                let (shown, tapped) = Default::default();
                channels.spawn(Channel { shared, server, id, shown, tapped }.play());
            }
        }
        Self { shared, channels }
    }

    /// Waits until the server with this index has been shown `count` more steps.
    pub async fn wait_for_steps(&self, server: usize, count: usize) {
        let steps = &self.shared.steps[server];
        let wanted = steps.load(Relaxed) + count;
        eventually("the crowd plays on", async || steps.load(Relaxed) >= wanted).await;
    }

    /// Makes those who wait for a dead process's answer try again.
    pub fn retry(&self) {
        self.shared.retry.notify_waiters();
    }

    pub async fn stop(self) -> Vec<Channel> {
        self.shared.stopping.store(true, Relaxed);
        self.retry();
        self.channels.join_all().await
    }
}

impl Channel {
    async fn play(mut self) -> Self {
        let shared = self.shared.clone();
        loop {
            let told_to_retry = shared.retry.notified();
            if shared.stopping.load(Relaxed) {
                return self;
            }
            let live = self.observe();
            tokio::select! {
                () = self.act(live) => {}
                () = told_to_retry => {}
            }
        }
    }

    /// Records what the channel shows, and returns a table that is not finished.
    pub fn observe(&mut self) -> Option<(i64, Board)> {
        let mut newest = BTreeMap::new();
        for message in self.shared.discord.messages(self.id) {
            let Some((key, revision)) = version(&message) else { continue };
            if newest.get(&key).is_none_or(|(seen, _)| *seen <= revision) {
                newest.insert(key, (revision, message));
            }
        }
        let mut live = None;
        for (key, (_, board)) in newest {
            let game = self.shown.entry(key).or_default();
            game.started |= !board.attachments.is_empty();
            game.finished |= board.button("Export").is_some();
            if self.tapped.get(&key).is_some_and(|(_, mover)| board.mentions()[0] != *mover) {
                game.steps.extend(self.tapped.remove(&key).map(|(step, _)| step));
                self.shared.steps[self.server].fetch_add(1, Relaxed);
            }
            live = live.or((!game.finished).then_some((key, board)));
        }
        live
    }

    async fn act(&mut self, live: Option<(i64, Board)>) {
        let Shared { discord, members, .. } = &*self.shared;
        let anyone = discord.actor(*members.choose(&mut rand::rng()).unwrap(), self.id);
        let answer = match live {
            None => anyone.command("play", &[("game", "banqi")]).await,
            Some((key, table)) if !self.shown[&key].started => anyone.tap(&table, "Join").await,
            Some((key, board)) => {
                let mover = discord.actor(board.mentions()[0], self.id);
                if self.shown[&key].steps.len() as i64 >= 2 + key % 5 {
                    mover.command("resign", &[("table", table_number(&board))]).await
                } else {
                    let flip = || (any_flip(&board), mover.member);
                    mover.tap(&board, &self.tapped.entry(key).or_insert_with(flip).0).await
                }
            }
        };
        if answer.message.is_none() || answer.is_private() {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    }
}

fn any_flip(board: &Message) -> String {
    let mut flips = step_labels(board);
    flips.retain(|label| {
        board.button(label).is_some_and(|it| it.custom_id.ends_with(&format!(":step.{label}")))
            && Square::parse(label).is_some()
    });
    (*flips.choose(&mut rand::rng()).unwrap()).to_owned()
}

fn table_number(board: &Message) -> &str {
    board.content.split_once("Table ").unwrap().1.split(' ').next().unwrap()
}
