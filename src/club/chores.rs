//! Long writes: re-ratings, erasures and purges. Each is a row that says how far it has got, and is
//! done in short batches, so that a member's step waits for one batch at most.

use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until};

use super::stored::unreadable;
use super::{Club, GuildId, Lane, Result};
use crate::rules::GameKind;
use crate::store::Ladder;

/// A pause is this many times as long as the batch before it, with that batch's wait for the
/// writer. So chores take a quarter of its time at most, and less when members keep it busy.
const PAUSE_FACTOR: u32 = 3;
const SHORTEST_PAUSE: Duration = Duration::from_millis(2);
const LONGEST_PAUSE: Duration = Duration::from_millis(250);
/// Members whose deletions are awaited at once.
const MAX_DELETIONS: usize = 32;

/// Where a chore stands after a batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Chore {
    Unfinished,
    Finished,
}

pub(super) struct Chores {
    /// When the next batch may start. The lock is fair, so chores take turns.
    next_batch: Mutex<Instant>,
    pub deletions: Lane,
}

impl Default for Chores {
    fn default() -> Self {
        Self {
            next_batch: Mutex::new(Instant::now()),
            deletions: Lane::new(MAX_DELETIONS, MAX_DELETIONS),
        }
    }
}

impl Chores {
    /// Runs a batch after those that are already waiting, and after their pauses.
    pub async fn in_turn<T>(&self, batch: impl Future<Output = T>) -> T {
        let mut next_batch = self.next_batch.lock().await;
        sleep_until(*next_batch).await;
        let start = Instant::now();
        let outcome = batch.await;
        let pause = (start.elapsed() * PAUSE_FACTOR).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
        *next_batch = Instant::now() + pause;
        outcome
    }
}

impl Club {
    pub async fn servers_with_chores(&self) -> Result<Vec<GuildId>> {
        Ok(self.store.read().await?.servers_with_chores().await?)
    }

    /// Finishes a server's erasures and re-ratings. Any number of callers and processes may.
    pub async fn do_chores(&self, guild: GuildId) -> Result<()> {
        loop {
            let erasures = self.store.read().await?.erasures(guild).await?;
            for erasure in &erasures {
                self.chores.in_turn(Box::pin(self.erase_some(guild, erasure.member))).await?;
            }
            if !erasures.is_empty() {
                continue;
            }
            let reratings = self.store.read().await?.reratings(guild).await?;
            if reratings.is_empty() {
                return Ok(());
            }
            for rerating in reratings {
                let game: GameKind = rerating.game.parse().map_err(unreadable)?;
                let ladder = Ladder { guild, game: game.id(), season: rerating.season };
                self.chores.in_turn(self.rerate_some(ladder)).await?;
            }
        }
    }
}
