//! A club on a temporary database, with a clock that moves only when told to.

#[path = "../../tests/common/database.rs"]
pub mod database;
#[path = "../../tests/common/history.rs"]
pub mod history;
#[path = "../../tests/common/random_games.rs"]
pub mod random_games;

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{Caller, ChannelId, Clock, Club, GuildId, Invitation, MemberId, Millis, Table, Target};
use crate::rules::{self, GameKind};
use crate::store::{Store, UptimeSpan};
use crate::words::Language;
use database::Database;

/// Noon UTC on a Friday.
const START: Millis = 1_798_200_000_000;

pub struct Fixture {
    pub club: Club,
    now: Arc<AtomicI64>,
    pub database: Database,
}

pub const fn member(id: u64) -> Caller {
    Caller {
        guild: GuildId(1),
        channel: ChannelId(10),
        parent: None,
        member: MemberId(id),
        locale: Language::English,
    }
}

pub fn at(table: &Table) -> Target {
    Target::Number(Some(table.number))
}

pub fn invitation(game: GameKind, rules: &str) -> Invitation {
    Invitation { rules: Some(rules.to_owned()), ..Invitation::to(game) }
}

impl Fixture {
    pub async fn new() -> Self {
        Self::on(Database::new().await).await
    }

    pub async fn on(database: Database) -> Self {
        let store = Store::open(&database.url().parse().unwrap()).await.unwrap();
        let now = Arc::new(AtomicI64::new(START));
        let shared = now.clone();
        Self {
            club: Club::new(store, Clock::new(move || shared.load(Ordering::Relaxed))),
            now,
            database,
        }
    }

    /// Time passes while the bot is down.
    pub fn wait(&self, time: Millis) {
        self.now.fetch_add(time, Ordering::Relaxed);
    }

    /// Time passes while the bot is up, and then it does what has come due.
    pub async fn run_for(&self, time: Millis) {
        let since = self.now.fetch_add(time, Ordering::Relaxed);
        let mut tx = self.club.store.write().await.unwrap();
        tx.put(&UptimeSpan { shard: 0, shards: 1, since, until: since + time }).await.unwrap();
        tx.commit().await.unwrap();
        self.run_due().await;
    }

    /// On PostgreSQL a refusal lets go of its game a moment after it returns. The schedule would
    /// leave that game for its next pass, so this waits for the locks first.
    pub async fn run_due(&self) {
        let mut tx = self.club.store.write().await.unwrap();
        for id in tx.due_games(self.club.clock.now()).await.unwrap() {
            tx.game_by_id(id).await.unwrap();
        }
        tx.commit().await.unwrap();
        self.club.run_due().await.unwrap();
    }

    pub async fn latest(&self, table: &Table) -> Table {
        self.club.table(table.id).await.unwrap().unwrap()
    }

    /// Shows the player to move their turn, which starts their clock.
    pub async fn show_turn(&self, table: &Table) -> Table {
        self.club.record_turn_shown(table.id, table.revision);
        self.club.flush_shown().await.unwrap();
        self.latest(table).await
    }

    /// A game between two members. Equal clubs deal equal games.
    pub async fn start(&self, invitation: Invitation, [host, guest]: [u64; 2]) -> Table {
        self.wait(1);
        let rng = StdRng::seed_from_u64(self.club.clock.now() as u64);
        let table = self.club.open_with(member(host), invitation, rng).await.unwrap();
        let table = Box::pin(self.club.join(member(guest), at(&table))).await.unwrap();
        self.show_turn(&table).await
    }

    /// Plays these steps, each by whoever is to move.
    pub async fn play(&self, mut table: Table, steps: &str) -> Table {
        for step in steps.split_whitespace() {
            let mover = member(table.player_to_move().0);
            let played = self.club.step(mover, at(&table), step.parse().unwrap());
            table = Box::pin(played).await.unwrap();
        }
        self.show_turn(&table).await
    }

    /// A short rated game, which the second of the pair resigns.
    pub async fn beat(&self, preset: &str, pair: [u64; 2]) -> Table {
        let table =
            self.play(self.start(invitation(GameKind::Banqi, preset), pair).await, "a1 h4").await;
        Box::pin(self.club.resign(member(pair[1]), at(&table))).await.unwrap()
    }
}
