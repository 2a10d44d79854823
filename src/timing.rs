//! The bot's time-outs, back-offs and clock.
//!
//! A debug build lets a test set them, in a JSON file that `QIPAN_TEST_TIMING` names, with times in
//! milliseconds. The file is read at every use, so replace it by renaming. A release build always
//! uses the defaults.

use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, PoisonError};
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
    /// For claiming an interaction among processes, which comes before even a deferral.
    pub claim_timeout: Interval,
    /// For an interaction's first answer, which Discord refuses after three seconds.
    pub callback_timeout: Interval,
    /// For every other request to Discord.
    pub request_timeout: Interval,
    /// What a kilobyte of a file is taken to add to a request, as on a line of half a megabit.
    pub upload_time: Interval,
    /// For members' names in a list, a record or a suggestion, which can do without them.
    pub name_timeout: Interval,
    /// Each wait for the database is short enough that "try again" reaches a member within
    /// Discord's three seconds.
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
    /// A whole review's search.
    pub review_nodes: u64,
    /// Between a tournament round's last result and the next round, and between a player's games in
    /// an arena.
    pub round_break: Interval,
    /// A tournament's card gathers changes for this long before it is edited.
    pub card_delay: Interval,
    /// How often the scheduler and the outbox look for due work.
    pub tick: Interval,
    /// Background work's wait after a database error, which also limits how often it is logged, and
    /// the first wait in an outage of Discord's.
    pub error_backoff: Interval,
    /// How often a process records that its shards are connected.
    pub heartbeat: Interval,
    /// A longer gap between two heartbeats is an outage.
    pub outage_after: Interval,
    /// How often a shard asks the gateway to acknowledge a heartbeat. Discord allows two messages
    /// a second.
    pub probe_interval: Interval,
    /// A shard that has heard nothing for this long is restarted.
    pub deaf_after: Interval,
    /// Between two new sessions on the gateway, as Discord requires.
    pub connect_gap: Interval,
    /// How often private views and pads look for changes to their games.
    pub follow_interval: Interval,
    /// A new board is edited after this long, to carry the names of players whom it did not notify.
    /// An earlier tap makes that edit needless.
    pub naming_delay: Interval,
    /// For how long the same tap by the same member is a double tap.
    pub double_tap: Interval,
    /// The pause after the pad's emojis could not be listed or uploaded, or were refused.
    pub emoji_backoff: Interval,
    /// How long work in flight has to finish once the bot is asked to stop.
    pub shutdown_timeout: Interval,
    /// How long the stand-in of `qipan sandbox` waits for an answer, as Discord does.
    pub sandbox_deadline: Interval,
    /// Whether to draw the usual sprites and upload the usual emojis at the start, so that no first
    /// answer lacks them.
    pub warm_up: bool,
    /// How far a search's thread lowers its priority, on Linux.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    pub search_niceness: i32,
    /// Milliseconds to add to the system's time.
    clock_offset: i64,
}

impl Default for Timing {
    fn default() -> Self {
        if !cfg!(test) {
            return Self::PRODUCTION;
        }
        // A stalled disk must not make the library's own tests fail as "busy".
        let minute = Interval(60_000);
        Self {
            sqlite_write_timeout: minute,
            sqlite_read_timeout: minute,
            postgres_timeout: minute,
            review_nodes: 200_000,
            ..Self::PRODUCTION
        }
    }
}

impl Timing {
    const PRODUCTION: Self = Self {
        defer_after: Interval(1500),
        claim_timeout: Interval(1500),
        callback_timeout: Interval(3000),
        request_timeout: Interval(10_000),
        upload_time: Interval(16),
        name_timeout: Interval(700),
        sqlite_write_timeout: Interval(2200),
        sqlite_read_timeout: Interval(1000),
        postgres_timeout: Interval(2000),
        answer_grace: Interval(7000),
        outbox_backoff: Interval(1000),
        outbox_lease: Interval(30_000),
        computer_lease: Interval(5000),
        move_time: Interval(1000),
        review_nodes: crate::engine::review::NODES,
        round_break: Interval(5000),
        card_delay: Interval(2000),
        tick: Interval(250),
        error_backoff: Interval(1000),
        heartbeat: Interval(2000),
        outage_after: Interval(6000),
        probe_interval: Interval(1500),
        deaf_after: Interval(15_000),
        connect_gap: Interval(5000),
        follow_interval: Interval(250),
        naming_delay: Interval(500),
        double_tap: Interval(5000),
        emoji_backoff: Interval(60_000),
        shutdown_timeout: Interval(8000),
        sandbox_deadline: Interval(3000),
        warm_up: true,
        search_niceness: 10,
        clock_offset: 0,
    };

    /// Milliseconds since 1970.
    pub fn now(&self) -> i64 {
        let system = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        system.as_millis() as i64 + self.clock_offset
    }
}

pub static TIMING: CurrentTiming = CurrentTiming;

pub struct CurrentTiming;

impl Deref for CurrentTiming {
    type Target = Timing;

    fn deref(&self) -> &Timing {
        static DEFAULT: LazyLock<Timing> = LazyLock::new(Timing::default);
        static FILE: LazyLock<Option<PathBuf>> =
            LazyLock::new(|| std::env::var_os("QIPAN_TEST_TIMING").map(PathBuf::from));
        let file = if cfg!(debug_assertions) { FILE.as_deref() } else { None };
        file.map_or(&DEFAULT, read_test_file)
    }
}

/// Each version of the file is leaked, which a test's few changes can afford.
fn read_test_file(file: &Path) -> &'static Timing {
    static LATEST: Mutex<Option<(String, &Timing)>> = Mutex::new(None);
    let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    let json = std::fs::read_to_string(file).expect("QIPAN_TEST_TIMING names a file");
    latest.take_if(|(parsed, _)| *parsed != json);
    let parse = || {
        let timing = serde_json::from_str(&json).expect("QIPAN_TEST_TIMING's file is valid");
        (json, &*Box::leak(Box::new(timing)))
    };
    latest.get_or_insert_with(parse).1
}

#[cfg(test)]
mod tests {
    use super::Timing;

    /// End-to-end tests replace most of these, so the defaults are held to Discord's limit here.
    #[test]
    fn the_defaults_fit_discords_deadline() {
        const DEADLINE: i64 = 3000;
        let timing = Timing::PRODUCTION;
        assert!(timing.defer_after.millis() <= DEADLINE / 2);
        assert!(timing.claim_timeout.millis() <= timing.defer_after.millis());
        assert!(timing.name_timeout.millis() < timing.defer_after.millis());
        for wait in
            [timing.sqlite_write_timeout, timing.sqlite_read_timeout, timing.postgres_timeout]
        {
            assert!(wait.millis() < DEADLINE, "{wait:?}");
        }
        // An answer that hangs must leave the outbox time to show its board.
        let hung_answer = timing.defer_after.millis() + timing.callback_timeout.millis();
        assert!(timing.shutdown_timeout.millis() > hung_answer + DEADLINE);
        assert!(timing.answer_grace.millis() > DEADLINE + timing.callback_timeout.millis());
        assert!(timing.outage_after.millis() > 2 * timing.heartbeat.millis());
        let heard_lag = timing.probe_interval.millis() + 2 * timing.tick.millis();
        assert!(timing.outage_after.millis() > timing.heartbeat.millis() + heard_lag);
        // A hung connection and two hung replacements are all given up within a minute.
        assert!(3 * (timing.deaf_after.millis() + timing.connect_gap.millis()) <= 60_000);
        assert_eq!(timing.request_timeout.millis(), 10_000);
        assert!(timing.request_timeout.millis() < timing.outbox_lease.millis());
    }
}
