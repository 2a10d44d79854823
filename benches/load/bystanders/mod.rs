//! Pairs who step twice a second, while one member of another server asks for something costly.

mod commands;
mod endings;
mod events;
mod pairs;
mod requests;
mod solos;
mod void;

use std::fmt::Display;
use std::time::Duration;

use tokio::time::sleep;

use crate::database::Database;
use crate::harness::{Harness, ONE_CHANNEL, Size};
use pairs::Pairs;

pub const CASES: [&str; 13] = [
    "replay", "review", "retry", "puzzle", "games", "board", "move", "lobby", "void", "export",
    "endings", "arena", "league",
];

/// A debug build is for trying the benchmark out, and has every size divided by this.
const SHRINK: usize = if cfg!(debug_assertions) { 10 } else { 1 };
const IDLE_TIME: Duration = Duration::from_secs(4);
const LOAD_TIME: Duration = Duration::from_secs(8);
/// How long an answer may still take once the load has ended.
const PATIENCE: Duration = Duration::from_secs(5);

pub async fn run_all() {
    for case in CASES {
        println!("{case}");
        run(case).await;
    }
}

pub async fn run(case: &str) {
    if SHRINK > 1 {
        println!("  a debug build: the sizes are divided by {SHRINK}");
    }
    match case {
        "replay" => commands::replay().await,
        "review" => Box::pin(commands::review()).await,
        "retry" => Box::pin(commands::retry()).await,
        "puzzle" => Box::pin(commands::puzzle()).await,
        "games" => commands::games().await,
        "board" => commands::board().await,
        "move" => commands::step().await,
        "lobby" => commands::lobby().await,
        "export" => commands::export().await,
        "void" => void::run().await,
        "arena" => Box::pin(events::arena()).await,
        "league" => Box::pin(events::league()).await,
        _ => endings::run().await,
    }
}

async fn start(size: Size) -> Harness {
    Harness::with_limits(Database::new().await, size).await
}

fn report(name: &str, figures: impl Display) {
    println!("  {name:22} {figures}");
}

/// Times the pairs' steps at rest, and then for as long as `load` runs. Seed the games first.
async fn measure<T>(harness: &Harness, load: impl Future<Output = T>) -> T {
    measure_after(harness, sleep(IDLE_TIME), load).await
}

/// The same, where something goes on at rest too.
async fn measure_after<T>(
    harness: &Harness,
    rest: impl Future,
    load: impl Future<Output = T>,
) -> T {
    harness.finish_seeding().await;
    let mut pairs = Pairs::seat(&harness.discord).await;
    harness.skip_log();
    let (idle, _) = pairs.step_during(rest).await;
    let (busy, outcome) = pairs.step_during(load).await;
    report("steps when idle", &idle);
    report("steps under load", &busy);
    report(
        "RATIO of the medians",
        format!("{:.2} (at most 2)", busy.times.median() / idle.times.median()),
    );
    report("peak memory", format!("{:.1} MB (under 100)", harness.megabytes("VmHWM")));
    outcome
}
