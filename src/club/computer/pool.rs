//! A few threads that search. The more there is to do, the less time each search gets.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use crate::engine::Engine;
use crate::workers::{Workers, lower_priority};

/// Enough for every level to find an immediate capture.
const SHORTEST: Duration = Duration::from_millis(3);

pub struct Pool {
    workers: Workers<Engine>,
    waiting: Arc<AtomicU32>,
    threads: u32,
}

pub fn start_thread() -> Engine {
    lower_priority();
    Engine::new()
}

impl Pool {
    /// Each thread has one engine, and so a few megabytes once it has searched.
    pub fn new(threads: u32) -> Self {
        Self { workers: Workers::new(threads, start_thread), waiting: Arc::default(), threads }
    }

    /// Tells `search` how long it may take: `longest` at most, and less if it had to wait or
    /// others do, so that it ends within 1.5 times `longest` of this call.
    pub async fn run<T: Send + 'static>(
        &self,
        longest: Duration,
        search: impl FnOnce(&mut Engine, Duration) -> T + Send + 'static,
    ) -> T {
        let (asked, waiting, threads) = (Instant::now(), Arc::clone(&self.waiting), self.threads);
        waiting.fetch_add(1, Ordering::Relaxed);
        let job = move |engine: &mut Engine| {
            let queued_per_thread = waiting.fetch_sub(1, Ordering::Relaxed).div_ceil(threads);
            let left = (longest * 3 / 2).saturating_sub(asked.elapsed());
            let time = (left / queued_per_thread).clamp(SHORTEST, longest.max(SHORTEST));
            search(engine, time)
        };
        self.workers.run(job).await
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[tokio::test]
    async fn searches_that_wait_together_share_the_time() {
        let (pool, hour) = (Pool::new(1), Duration::from_hours(1));
        assert_eq!(pool.run(hour, |_, time| time).await, hour);

        let (release, held) = mpsc::channel();
        let blocker = pool.run(hour, move |_, _| held.recv());
        let queued =
            futures_util::future::join_all((0..30).map(|_| pool.run(hour, |_, time| time)));
        let (_, times, _) = tokio::join!(biased; blocker, queued, async { release.send(()) });
        assert!((hour / 21..=hour / 20).contains(&times[0]), "{times:?}");
    }
}
