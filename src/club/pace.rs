//! Spaces out batches of background writes, so that members' steps mostly find the writer free.

use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until};

/// A pause is this many times as long as the batch before it, with that batch's wait for the
/// writer. So batches take a third of its time at most, and less when members keep it busy.
const PAUSE_FACTOR: u32 = 2;
const SHORTEST_PAUSE: Duration = Duration::from_millis(2);
const LONGEST_PAUSE: Duration = Duration::from_millis(100);

pub(super) struct Pace {
    /// When the next batch may start. The lock is fair, so callers take turns.
    next_batch: Mutex<Instant>,
}

impl Default for Pace {
    fn default() -> Self {
        Self { next_batch: Mutex::new(Instant::now()) }
    }
}

impl Pace {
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
