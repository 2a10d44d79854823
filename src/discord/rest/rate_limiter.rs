//! Keeps requests within Discord's rate limits, as its headers report them.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, Quota};
use reqwest::header::HeaderMap;
use tokio::time::Instant;

use crate::club::ChannelId;

/// What a request's limit is counted by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bucket {
    /// One interaction's token. The global limit does not apply.
    Interaction(u64),
    /// Each method has its own limit in each channel.
    Channel(ChannelId, &'static str),
    /// The limit that all but interactions share.
    Global,
    /// The application's emojis.
    Emojis,
    /// Any other route.
    Other,
}

pub struct RateLimiter {
    global: DefaultDirectRateLimiter,
    /// The buckets that are used up, and when each opens again.
    closed: Mutex<HashMap<Bucket, Instant>>,
}

impl RateLimiter {
    pub fn new() -> Self {
        // Rate and burst together stay within Discord's 50 in any one second.
        const RATE: NonZeroU32 = NonZeroU32::new(40).unwrap();
        const BURST: NonZeroU32 = NonZeroU32::new(8).unwrap();
        let global = DefaultDirectRateLimiter::direct(Quota::per_second(RATE).allow_burst(BURST));
        Self { global, closed: Mutex::default() }
    }

    /// Waits until a request may go. The outbox worker sends one at a time in each channel, so a
    /// bucket that was open after the last response still is.
    pub async fn wait(&self, bucket: Bucket) {
        self.wait_until_open(bucket).await;
        if !matches!(bucket, Bucket::Interaction(_)) {
            self.wait_until_open(Bucket::Global).await;
            self.global.until_ready().await;
        }
    }

    async fn wait_until_open(&self, bucket: Bucket) {
        let opens = self.closed().get(&bucket).copied();
        if let Some(opens) = opens {
            tokio::time::sleep_until(opens).await;
        }
    }

    /// Reads a response's headers. For a 429, returns how long Discord wants us to wait.
    pub fn observe(&self, bucket: Bucket, is_429: bool, headers: &HeaderMap) -> Option<Duration> {
        let header = |name| headers.get(name).and_then(|value| value.to_str().ok());
        let seconds = |name| {
            let wait = Duration::try_from_secs_f64(header(name)?.parse().ok()?).ok()?;
            Some(wait.min(Duration::from_hours(1)))
        };
        if is_429 {
            let wait = seconds("retry-after").unwrap_or(Duration::from_secs(1));
            let is_global =
                header("x-ratelimit-global").is_some() && !matches!(bucket, Bucket::Interaction(_));
            self.close(if is_global { Bucket::Global } else { bucket }, wait);
            return Some(wait);
        }
        if let (Some("0"), Some(wait)) =
            (header("x-ratelimit-remaining"), seconds("x-ratelimit-reset-after"))
        {
            self.close(bucket, wait);
        }
        None
    }

    fn close(&self, bucket: Bucket, wait: Duration) {
        let (now, mut closed) = (Instant::now(), self.closed());
        if closed.len() == closed.capacity() {
            closed.retain(|_, opens| *opens > now);
        }
        closed.insert(bucket, now + wait);
    }

    fn closed(&self) -> MutexGuard<'_, HashMap<Bucket, Instant>> {
        self.closed.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
