//! Time, CPU and memory, as Linux reports them.

use std::fmt;
use std::io::{Seek, Write};
use std::time::{Duration, Instant};

/// `/proc` counts CPU time in hundredths of a second.
const TICK_MS: f64 = 10.0;

pub fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn stat_ms(pid: u32, field: usize) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap();
    let fields = stat.rsplit_once(") ").unwrap().1.split(' ').skip(field - 3);
    fields.take(2).map(|ticks| ticks.parse::<f64>().unwrap() * TICK_MS).sum()
}

/// User and system time, over all of a process's threads.
pub fn cpu_ms(pid: u32) -> f64 {
    stat_ms(pid, 14)
}

/// The same for this process's children that have ended.
pub fn children_cpu_ms() -> f64 {
    stat_ms(std::process::id(), 16)
}

/// The same for the whole machine.
pub fn machine_cpu_ms() -> f64 {
    let stat = std::fs::read_to_string("/proc/stat").unwrap();
    let ticks: Vec<f64> = stat.split_whitespace().skip(1).map_while(|n| n.parse().ok()).collect();
    [0, 1, 2, 5, 6].map(|busy| ticks[busy] * TICK_MS).iter().sum()
}

/// `VmRSS` is what is resident now, and `VmHWM` its peak. `None` once the process has ended.
pub fn megabytes(pid: u32, field: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let kibibytes = status.split_once(field)?.1.split_whitespace().nth(1)?;
    Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// Writing one page over again and syncing it, beside the databases.
pub fn disk_syncs() -> Times {
    let mut file = tempfile::tempfile().unwrap();
    let sync = |round: u8| {
        // Without a pause the file's timestamp seldom changes, and the sync skips the journal.
        std::thread::sleep(Duration::from_millis(5));
        let start = Instant::now();
        file.rewind().and_then(|()| file.write_all(&[round; 4096])).unwrap();
        file.sync_all().unwrap();
        start.elapsed()
    };
    Times((0..=u8::MAX).map(sync).collect())
}

#[derive(Default)]
pub struct Times(pub Vec<Duration>);

impl Times {
    /// In milliseconds.
    pub fn percentile(&self, percent: usize) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_unstable();
        ms(sorted[(sorted.len() * percent).div_ceil(100) - 1])
    }

    pub fn median(&self) -> f64 {
        self.percentile(50)
    }
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_empty() {
            return f.write_str("none");
        }
        let [median, p99, most] = [50, 99, 100].map(|percent| self.percentile(percent));
        write!(f, "median {median:.2} ms, p99 {p99:.2} ms, most {most:.1} ms, of {}", self.0.len())
    }
}
