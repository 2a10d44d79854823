//! Keeps requests within Discord's rate limits, as its headers report them.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, Quota};
use reqwest::header::HeaderMap;
use tokio::time::Instant;

use super::error::{RestError, Result};
use crate::club::ChannelId;

/// The longest wait that is spent in a task. Discord's usual limits in a channel reset within it.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// What a request's limit is counted by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bucket {
    /// An interaction's first answer. The global limit does not apply.
    Callback { interaction: u64, arrived: std::time::Instant },
    /// The rest of what its token does. Nor does the global limit apply here.
    Interaction(u64),
    /// Each method has its own limit in each channel.
    Channel(ChannelId, &'static str),
    /// The limit that all but interactions share.
    Global,
    /// The application's emojis.
    Emojis,
    /// Any other route.
    Other(&'static str),
}

impl Bucket {
    const fn counts_globally(self) -> bool {
        !matches!(self, Self::Callback { .. } | Self::Interaction(_))
    }
}

fn seconds(headers: &HeaderMap, name: &str) -> Option<Duration> {
    let seconds = headers.get(name)?.to_str().ok()?.parse().ok()?;
    Some(Duration::try_from_secs_f64(seconds).ok()?.min(Duration::from_hours(1)))
}

pub struct RateLimiter {
    global: DefaultDirectRateLimiter,
    /// Requests take their turns at `global` in the order in which they came.
    queue: tokio::sync::Mutex<()>,
    /// The buckets that are used up, and when each opens again.
    closed: Mutex<HashMap<Bucket, Instant>>,
}

impl RateLimiter {
    pub fn new() -> Self {
        // Rate and burst together stay within Discord's 50 in any one second.
        const RATE: NonZeroU32 = NonZeroU32::new(40).unwrap();
        const BURST: NonZeroU32 = NonZeroU32::new(8).unwrap();
        let global = DefaultDirectRateLimiter::direct(Quota::per_second(RATE).allow_burst(BURST));
        Self { global, queue: tokio::sync::Mutex::default(), closed: Mutex::default() }
    }

    /// Waits until a request may go. The outbox worker sends one at a time in each channel, so a
    /// bucket that was open after the last response still is.
    pub async fn wait(&self, bucket: Bucket) -> Result<()> {
        loop {
            self.wait_until_open(bucket).await?;
            if bucket.counts_globally() {
                self.wait_for_turn().await?;
            }
            if self.pause(bucket).is_none() {
                return Ok(());
            }
        }
    }

    async fn wait_for_turn(&self) -> Result<()> {
        let _first = self.queue.lock().await;
        loop {
            self.wait_until_open(Bucket::Global).await?;
            self.global.until_ready().await;
            if self.pause(Bucket::Global).is_none() {
                return Ok(());
            }
        }
    }

    async fn wait_until_open(&self, bucket: Bucket) -> Result<()> {
        self.refuse_long_wait(bucket)?;
        if let Some(wait) = self.pause(bucket) {
            tokio::time::sleep(wait).await;
        }
        Ok(())
    }

    pub fn refuse_long_wait(&self, bucket: Bucket) -> Result<()> {
        let global = bucket.counts_globally().then(|| self.pause(Bucket::Global)).flatten();
        match self.pause(bucket).max(global) {
            Some(wait) if wait > LONGEST_WAIT => Err(RestError::Paused(wait)),
            _ => Ok(()),
        }
    }

    /// For how much longer a bucket is closed.
    fn pause(&self, bucket: Bucket) -> Option<Duration> {
        self.closed().get(&bucket)?.checked_duration_since(Instant::now())
    }

    /// Reads the headers of any response but a 429.
    pub fn observe(&self, bucket: Bucket, headers: &HeaderMap) {
        if headers.get("x-ratelimit-remaining").is_some_and(|remaining| remaining == "0")
            && let Some(wait) = seconds(headers, "x-ratelimit-reset-after")
        {
            self.close(bucket, wait);
        }
    }

    /// Returns how long Discord wants us to wait.
    pub fn observe_429(&self, bucket: Bucket, headers: &HeaderMap) -> Duration {
        let wait = seconds(headers, "retry-after").unwrap_or(Duration::from_secs(1));
        let is_global = headers.contains_key("x-ratelimit-global") && bucket.counts_globally();
        self.close(if is_global { Bucket::Global } else { bucket }, wait);
        wait
    }

    fn close(&self, bucket: Bucket, wait: Duration) {
        let (now, mut closed) = (Instant::now(), self.closed());
        if closed.len() == closed.capacity() {
            closed.retain(|_, opens| *opens > now);
        }
        let opens = closed.entry(bucket).or_insert(now);
        *opens = (now + wait).max(*opens);
    }

    fn closed(&self) -> MutexGuard<'_, HashMap<Bucket, Instant>> {
        self.closed.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::*;

    const MINUTES: Duration = Duration::from_mins(5);

    const fn channel(id: u64) -> Bucket {
        Bucket::Channel(ChannelId(id), "post")
    }

    fn is_paused(outcome: &Result<()>) -> bool {
        matches!(outcome, Err(RestError::Paused(wait)) if *wait > LONGEST_WAIT)
    }

    #[tokio::test]
    async fn a_long_pause_is_reported_at_once_to_the_requests_that_it_covers() {
        let limiter = RateLimiter::new();
        let at_once = |bucket| limiter.wait(bucket).now_or_never().unwrap();
        limiter.close(channel(1), MINUTES);
        limiter.close(channel(1), Duration::ZERO);
        assert!(is_paused(&at_once(channel(1))));
        assert_eq!(at_once(channel(2)), Ok(()));

        limiter.close(Bucket::Global, MINUTES);
        assert!(is_paused(&at_once(channel(2))));
        assert_eq!(at_once(Bucket::Interaction(1)), Ok(()));
    }

    #[tokio::test]
    async fn a_pause_holds_back_a_request_that_was_already_queued() {
        for closed in [Bucket::Global, channel(1)] {
            let limiter = RateLimiter::new();
            let mut queued = Box::pin(limiter.wait(channel(1)));
            while queued.as_mut().now_or_never().is_some() {
                queued = Box::pin(limiter.wait(channel(1)));
            }
            limiter.close(closed, MINUTES);
            assert!(is_paused(&queued.await), "{closed:?}");
        }
    }

    #[tokio::test]
    async fn requests_go_in_the_order_in_which_they_came() {
        let (limiter, order) = (RateLimiter::new(), Mutex::new(Vec::new()));
        let request = async |id| {
            limiter.wait(channel(id)).await.unwrap();
            order.lock().unwrap().push(id);
        };
        let mut requests: Vec<_> = (0..20).map(|id| Box::pin(request(id))).collect();
        requests.retain_mut(|request| request.as_mut().now_or_never().is_none());
        // From here on the latest is always polled first.
        join_all(requests.into_iter().rev()).await;
        assert!(order.lock().unwrap().is_sorted());
    }
}
