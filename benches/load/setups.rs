//! Steps a second on SQLite, on PostgreSQL, and with two processes on PostgreSQL.

use qipan::rules::GameKind;

use crate::database::Database;
use crate::harness::{Harness, LARGE};
use crate::meter;
use crate::players::Arrivals;
use crate::steps::typical_openings;

const GAMES: usize = 10_000;
const STEPS: usize = 20_000;

async fn steps_a_second(name: &str, database: Database, processes: u32) -> f64 {
    let harness = Harness::start(database, processes, LARGE).await;
    let players = harness.live_games(GAMES, &typical_openings(GameKind::Banqi)).await;
    let cpu = || [harness.cpu_ms(), meter::cpu_ms(std::process::id()), meter::machine_cpu_ms()];
    let (before, taps, after) = (cpu(), players.play(STEPS, Arrivals::Saturating).await, cpu());
    let [bot, stand_in, all] = [0, 1, 2].map(|it| (after[it] - before[it]) / taps.played());
    println!("{name}: {:.0} steps a second, {} failed", taps.rate(), taps.failed);
    let rest = all - bot - stand_in;
    println!("  CPU a step: bot {bot:.3} ms, stand-in {stand_in:.3} ms, all else {rest:.3} ms");
    taps.rate()
}

pub async fn run() {
    let sqlite = steps_a_second("one process on SQLite", Database::sqlite(), 1).await;
    for (name, processes) in [("one process on PostgreSQL", 1), ("two processes on PostgreSQL", 2)]
    {
        let Some(database) = Database::postgres().await else {
            return println!("PostgreSQL is skipped: QIPAN_TEST_POSTGRES is not set");
        };
        let ratio = steps_a_second(name, database, processes).await / sqlite;
        println!("  RATIO to SQLite {ratio:.2} (at least 0.5)");
    }
}
