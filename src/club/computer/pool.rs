//! A few threads that search. The members who wait for them get equal shares of the time.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::club::MemberId;
use crate::engine::Engine;
use crate::workers::{Workers, lower_priority};

/// Enough for every level to find an immediate capture.
const SHORTEST: Duration = Duration::from_millis(3);

/// How many searches each member has queued.
#[derive(Default)]
struct Waiting(Mutex<HashMap<MemberId, u32>>);

impl Waiting {
    fn counts(&self) -> MutexGuard<'_, HashMap<MemberId, u32>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes one of a member's searches off the queue. It is due one part in this many of the time.
    fn start(&self, member: MemberId) -> u32 {
        let mut counts = self.counts();
        let (members, own) = (counts.len() as u32, counts.remove(&member).unwrap_or(1));
        counts.extend((own > 1).then(|| (member, own - 1)));
        members * own
    }
}

pub struct Pool {
    workers: Workers<Engine>,
    waiting: Arc<Waiting>,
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
        member: MemberId,
        longest: Duration,
        search: impl FnOnce(&mut Engine, Duration) -> T + Send + 'static,
    ) -> T {
        let (asked, waiting, threads) = (Instant::now(), Arc::clone(&self.waiting), self.threads);
        *waiting.counts().entry(member).or_default() += 1;
        let job = move |engine: &mut Engine| {
            let shares = waiting.start(member).div_ceil(threads);
            let left = (longest * 3 / 2).saturating_sub(asked.elapsed());
            let time = (left / shares).clamp(SHORTEST, longest.max(SHORTEST));
            search(engine, time)
        };
        self.workers.run(job).await
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn members_who_wait_together_share_the_time_however_many_searches_one_has() {
        let (pool, hour) = (Pool::new(1), Duration::from_hours(1));
        assert_eq!(pool.run(MemberId(1), hour, |_, time| time).await, hour);

        let (release, held) = mpsc::channel();
        let blocker = pool.run(MemberId(1), hour, move |_, _| held.recv());
        let members = [1, 2].into_iter().chain([3; 30]).chain([4]).map(MemberId);
        let queued = members.map(|member| pool.run(member, hour, |_, time| time));
        let mut queued: Vec<_> = queued.map(Box::pin).collect();
        let mut blocker = Box::pin(blocker);
        assert!(blocker.as_mut().now_or_never().is_none());
        assert!(queued.iter_mut().all(|it| it.as_mut().now_or_never().is_none()));
        release.send(()).unwrap();
        let times = futures_util::future::join_all(queued).await;
        for (index, shares) in [(0, 4), (1, 3), (2, 60)] {
            let share = hour * 3 / 2 / shares;
            assert!((share * 9 / 10..=share).contains(&times[index]), "{times:?}");
        }
    }
}
