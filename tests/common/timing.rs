//! A test's control of the bot's clock and time-outs, whose names are in `src/timing.rs`.
//!
//! Every test starts from `timing.json`. Its time-outs and leases outlast any wait of a test's, so
//! that a slow machine changes no outcome. Its pauses are short, and a jump of the clock of up to
//! 40 days is not an outage.

use std::path::PathBuf;
use std::sync::Mutex;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde_json::{Map, Value};
use tempfile::TempDir;

const OFFSET: &str = "clock_offset";

/// Changes apply at once, to every bot that was given [`Self::file`].
pub struct Timing {
    folder: TempDir,
    values: Mutex<Map<String, Value>>,
}

fn initial() -> Map<String, Value> {
    serde_json::from_str(include_str!("timing.json")).unwrap()
}

fn system_time() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as i64
}

impl Timing {
    pub fn new() -> Self {
        let timing = Self { folder: TempDir::new().unwrap(), values: Mutex::default() };
        timing.change(|values| *values = initial());
        timing.set_clock(system_time());
        timing
    }

    /// The value for `QIPAN_TEST_TIMING`.
    pub fn file(&self) -> PathBuf {
        self.folder.path().join("timing.json")
    }

    pub fn set(&self, name: &str, time: Duration) {
        self.change(|values| values.insert(name.into(), (time.as_millis() as u64).into()));
    }

    /// Gives these the values that they have in production.
    pub fn use_production(&self, names: &[&str]) {
        self.change(|values| values.retain(|name, _| !names.contains(&name.as_str())));
    }

    /// Returns to the values of `timing.json`. The clock stays as it is.
    pub fn reset(&self) {
        self.change(|values| {
            values.retain(|name, _| name == OFFSET);
            values.extend(initial());
        });
    }

    /// The bot's time, in milliseconds since 1970.
    pub fn now(&self) -> i64 {
        system_time() + self.values.lock().unwrap()[OFFSET].as_i64().unwrap()
    }

    /// The clock goes on running from there.
    pub fn set_clock(&self, now: i64) {
        self.change(|values| values.insert(OFFSET.into(), (now - system_time()).into()));
    }

    pub fn advance(&self, time: Duration) {
        self.set_clock(self.now() + time.as_millis() as i64);
    }

    /// Advances the clock until whatever a dead process had claimed is free.
    pub fn expire_leases(&self) {
        let millis = |name| initial()[name].as_u64().unwrap();
        let longest = ["answer_grace", "outbox_lease", "computer_lease"].map(millis);
        self.advance(Duration::from_millis(longest.into_iter().max().unwrap()));
    }

    fn change<T>(&self, change: impl FnOnce(&mut Map<String, Value>) -> T) {
        let mut values = self.values.lock().unwrap();
        change(&mut values);
        // Renamed into place, so that the bot never reads half a file.
        let draft = self.folder.path().join("draft.json");
        std::fs::write(&draft, serde_json::to_string(&*values).unwrap()).unwrap();
        std::fs::rename(draft, self.file()).unwrap();
    }
}
