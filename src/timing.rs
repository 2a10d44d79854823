//! The bot's time-outs, back-offs and clock.
//!
//! A debug build lets a test set them, as JSON in `QIPAN_TEST_TIMING`, with times in
//! milliseconds. A release build always uses the defaults.

use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::Deserialize;

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Interval(u32);

impl Interval {
    pub const fn duration(self) -> Duration {
        Duration::from_millis(self.0 as u64)
    }

    pub const fn millis(self) -> i64 {
        self.0 as i64
    }
}

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Timing {
    /// Half of Discord's deadline for an answer, which leaves the other half for the network.
    pub defer_after: Interval,
    /// For an interaction's first answer, which Discord refuses after three seconds.
    pub callback_timeout: Interval,
    /// For every other request to Discord.
    pub request_timeout: Interval,
    /// For the players' names in a record, which falls back to their ids.
    pub name_timeout: Interval,
    /// The wait for SQLite's writer. With the two below, it is short enough that "try again"
    /// reaches a member within Discord's three seconds.
    pub sqlite_write_timeout: Interval,
    pub sqlite_read_timeout: Interval,
    /// The wait for a connection or a lock.
    pub postgres_timeout: Interval,
    /// How long a member's own answer has to show a table before the outbox does. It is longer
    /// than Discord's deadline and `callback_timeout` together.
    pub answer_grace: Interval,
    /// The outbox's wait after a first failure. It doubles with each further one.
    pub outbox_backoff: Interval,
    /// How long other processes leave a claimed outbox entry alone.
    pub outbox_lease: Interval,
    /// The same for a turn of the computer's.
    pub computer_lease: Interval,
    /// The longest search for a move of the computer's.
    pub move_time: Interval,
    /// Between a tournament round's last result and the next round.
    pub round_break: Interval,
    /// How often the scheduler and the outbox look for due work.
    pub tick: Interval,
    /// Background work's wait after a database error, which also limits how often it is logged.
    pub error_backoff: Interval,
    /// How often a process records that its shards are connected.
    pub heartbeat: Interval,
    /// A longer gap between two heartbeats is an outage.
    pub outage_after: Interval,
    /// How often a waiting member's private view looks for the opponent's step.
    pub follow_interval: Interval,
    /// How long work in flight has to finish once the bot is asked to stop.
    pub shutdown_timeout: Interval,
    /// A file that holds the milliseconds to add to the system's time. It is read at every use, so
    /// replace it by renaming.
    clock_offset_file: Option<PathBuf>,
}

impl Default for Timing {
    fn default() -> Self {
        // A stalled disk must not make the library's own tests fail as "busy".
        let database = |millis| Interval(if cfg!(test) { 60_000 } else { millis });
        Self {
            defer_after: Interval(1500),
            callback_timeout: Interval(3000),
            request_timeout: Interval(10_000),
            name_timeout: Interval(700),
            sqlite_write_timeout: database(2200),
            sqlite_read_timeout: database(1000),
            postgres_timeout: database(2000),
            answer_grace: Interval(7000),
            outbox_backoff: Interval(1000),
            outbox_lease: Interval(30_000),
            computer_lease: Interval(5000),
            move_time: Interval(1000),
            round_break: Interval(5000),
            tick: Interval(250),
            error_backoff: Interval(1000),
            heartbeat: Interval(2000),
            outage_after: Interval(6000),
            follow_interval: Interval(1000),
            shutdown_timeout: Interval(8000),
            clock_offset_file: None,
        }
    }
}

pub static TIMING: LazyLock<Timing> = LazyLock::new(|| {
    let chosen = std::env::var("QIPAN_TEST_TIMING").ok().filter(|_| cfg!(debug_assertions));
    chosen.map_or_else(Timing::default, |json| {
        serde_json::from_str(&json).expect("a test sets QIPAN_TEST_TIMING to valid JSON")
    })
});

impl Timing {
    /// Milliseconds since 1970.
    pub fn now(&self) -> i64 {
        let system = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let offset = self
            .clock_offset_file
            .as_ref()
            .and_then(|file| std::fs::read_to_string(file).ok()?.trim().parse::<i64>().ok());
        system.as_millis() as i64 + offset.unwrap_or(0)
    }
}
