//! Time and memory at ten times the size. Linear growth keeps every ratio at ten or below.

use std::process::Stdio;
use std::time::Duration;

use qipan::rules::record::Record;
use qipan::rules::{GameKind, Rules};

use crate::bot::qipan;
use crate::harness::{Harness, ONE_SERVER};
use crate::players::Arrivals;
use crate::{meter, seed};

const REPLAYS: u32 = 20;

/// CPU time in milliseconds, and peak memory in megabytes.
type Cost = (f64, f64);

fn endless() -> Rules {
    Rules::parse(GameKind::Banqi, "classic,quiet=off").unwrap()
}

fn report(name: &str, small: Cost, large: Cost) {
    let (time, memory) = (large.0 / small.0, large.1 / small.1);
    println!("{name}");
    println!("  CPU  {:8.3} ms, then {:8.3} ms   RATIO {time:.2}", small.0, large.0);
    println!("  peak {:8.1} MB, then {:8.1} MB   RATIO {memory:.2}", small.1, large.1);
}

async fn steps_after(length: usize) -> Cost {
    let harness = Harness::on_sqlite(ONE_SERVER).await;
    let players =
        harness.live_games(1000, &seed::openings(endless(), [length; 20].into_iter())).await;
    let start = harness.cpu_ms();
    let taps = players.play(5000, Arrivals::Saturating).await;
    ((harness.cpu_ms() - start) / taps.played(), harness.megabytes("VmHWM"))
}

fn replay(records: usize, length: usize) -> Cost {
    let folder = tempfile::tempdir().unwrap();
    let game = seed::openings(endless(), [length].into_iter()).remove(0).game;
    let text = format!("{}\n", Record::of(&game)).repeat(records);
    std::fs::write(folder.path().join("games.pgn"), text).unwrap();
    let (start, mut peak) = (meter::children_cpu_ms(), 0.0_f64);
    for _ in 0..REPLAYS {
        let mut command = qipan(folder.path());
        let mut child =
            command.args(["replay", "games.pgn"]).stdout(Stdio::null()).spawn().unwrap();
        while let Some(so_far) = meter::megabytes(child.id(), "VmHWM") {
            peak = peak.max(so_far);
            std::thread::sleep(Duration::from_micros(200));
        }
        assert!(child.wait().unwrap().success());
    }
    ((meter::children_cpu_ms() - start) / f64::from(REPLAYS), peak)
}

pub async fn run() {
    report("a step after 100 others, then 1,000", steps_after(100).await, steps_after(1000).await);
    report("replaying 10,000 steps, then 100,000", replay(1, 10_000), replay(1, 100_000));
    report("replaying 1,000 records, then 10,000", replay(1000, 100), replay(10_000, 100));
}
