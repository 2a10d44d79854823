//! The daily limit on new gateway sessions, past which Discord resets the bot's token.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::StandIn;

const DAILY: u32 = 1000;
const DAY: Duration = Duration::from_hours(24);

pub(super) struct SessionStarts {
    remaining: u32,
    resets: Instant,
}

impl Default for SessionStarts {
    fn default() -> Self {
        Self { remaining: DAILY, resets: Instant::now() + DAY }
    }
}

impl SessionStarts {
    fn renew_if_due(&mut self) {
        if self.resets <= Instant::now() {
            *self = Self::default();
        }
    }

    /// Returns whether one was left.
    pub fn take(&mut self) -> bool {
        self.renew_if_due();
        self.remaining.checked_sub(1).inspect(|left| self.remaining = *left).is_some()
    }

    pub fn json(&mut self) -> Value {
        self.renew_if_due();
        let reset_after = self.resets.saturating_duration_since(Instant::now()).as_millis() as u64;
        json!({
            "total": DAILY, "remaining": self.remaining, "reset_after": reset_after,
            "max_concurrency": 1,
        })
    }
}

impl StandIn {
    /// Leaves the bot this many new sessions until the limit resets.
    pub fn set_session_starts(&self, remaining: u32, reset_after: Duration) {
        self.world().gateway.starts =
            SessionStarts { remaining, resets: Instant::now() + reset_after };
    }
}
