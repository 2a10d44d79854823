//! Waits out an outage or a rate limit of Discord's, where nobody is waiting for the answer.

use std::time::Duration;

use super::error::{RestError, Result};
use crate::timing::TIMING;

/// Pauses that double, up to 32 times the first.
#[derive(Default)]
pub struct Backoff {
    doublings: u32,
}

impl Backoff {
    pub fn next_pause(&mut self) -> Duration {
        let pause = TIMING.error_backoff.duration() * (1 << self.doublings);
        self.doublings = (self.doublings + 1).min(5);
        pause
    }

    /// `None` if the same request would fail again.
    pub fn pause_after(&mut self, failure: &RestError) -> Option<Duration> {
        match failure {
            RestError::Paused(wait) => Some(*wait),
            _ => failure.is_transient().then(|| self.next_pause()),
        }
    }
}

/// Repeats a request until `host` answers it, or refuses it for good.
pub async fn when_available<T, F>(host: &str, request: impl Fn() -> F) -> Result<T>
where
    F: Future<Output = Result<T>>,
{
    let mut backoff = Backoff::default();
    loop {
        let failure = match request().await {
            Ok(answer) => return Ok(answer),
            Err(failure) => failure,
        };
        let Some(pause) = backoff.pause_after(&failure) else { return Err(failure) };
        if let RestError::Paused(_) = failure {
            tracing::warn!("waiting {pause:.0?} for Discord's rate limit");
        } else {
            tracing::warn!(
                "cannot reach Discord's API at {host}: {failure}. Trying again in {pause:.0?}"
            );
        }
        tokio::time::sleep(pause).await;
    }
}
