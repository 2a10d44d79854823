//! Paces new gateway sessions. Discord resets a token that starts more than its daily limit.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, Quota};
use tokio::sync::Mutex;
use tokio::time::{Interval, MissedTickBehavior, interval, sleep};

use super::rest::{Rest, SessionStartLimit, when_available};
use crate::timing::TIMING;

/// Left for other processes with this token, which may have read the same count.
const RESERVE: u32 = 20;
/// How many sessions are started on one reading of that count.
const PER_READING: u32 = 10;

struct Turns {
    gaps: Interval,
    allowed: u32,
}

pub struct SessionStarts {
    turns: Mutex<Turns>,
    pace: DefaultDirectRateLimiter,
}

fn allowance(limit: Option<SessionStartLimit>) -> u32 {
    limit.map_or(PER_READING, |limit| limit.remaining.saturating_sub(RESERVE).min(PER_READING))
}

async fn ask_until_allowed(rest: &Rest) -> u32 {
    loop {
        // If Discord refuses to say, the gateway will give the reason.
        let info = when_available(&rest.host, || rest.gateway()).await;
        let limit = info.ok().and_then(|info| info.session_start_limit);
        let Some(low) = limit.filter(|_| allowance(limit) == 0) else { return allowance(limit) };
        let wait = Duration::from_millis(low.reset_after).max(Duration::from_secs(1));
        tracing::warn!(
            "Discord allows only {} new sessions before it resets the token, so the bot waits {} \
             minutes for the next day's. Does something keep restarting it?",
            low.remaining,
            wait.as_secs().div_ceil(60)
        );
        sleep(wait).await;
    }
}

impl SessionStarts {
    pub fn new(limit: Option<SessionStartLimit>) -> Self {
        // These allow 920 in a day, so a shard that keeps failing is never shut out for hours.
        const BURST: NonZeroU32 = NonZeroU32::new(200).unwrap();
        let quota = Quota::per_hour(const { NonZeroU32::new(30).unwrap() }).allow_burst(BURST);
        let mut gaps = interval(TIMING.connect_gap.duration());
        gaps.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let turns = Mutex::new(Turns { gaps, allowed: allowance(limit) });
        Self { turns, pace: DefaultDirectRateLimiter::direct(quota) }
    }

    /// Returns when a shard may connect.
    pub async fn take_turn(&self, rest: &Rest) {
        let mut turns = self.turns.lock().await;
        if turns.allowed == 0 {
            turns.allowed = ask_until_allowed(rest).await;
        }
        turns.allowed -= 1;
        turns.gaps.tick().await;
    }

    /// For a shard whose session has ended.
    pub async fn pace(&self) {
        self.pace.until_ready().await;
    }
}
