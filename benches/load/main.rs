//! The real binary under load against the stand-in, on Linux. `docs/performance.md` has the method.
//!
//! `cargo bench --bench load` runs every part, and `-- PART…` some of them. A case of
//! `bystanders` can be named like a part.
#![allow(clippy::unwrap_used)]

#[path = "../../tests/common/arena.rs"]
mod arena;
mod arenas;
#[path = "../../tests/common/bot.rs"]
mod bot;
mod bystanders;
mod computer;
#[path = "../../tests/common/database.rs"]
mod database;
mod floor;
mod growth;
mod harness;
mod history;
mod meter;
mod players;
mod seed;
mod setups;
mod small;
mod steps;

const PARTS: [&str; 9] =
    ["steps", "memory", "small", "history", "growth", "computer", "setups", "arenas", "bystanders"];

fn main() {
    let mut parts: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    if std::env::var_os(floor::PICTURE).is_some() {
        return floor::serve();
    }
    // `cargo test --all-targets` runs benchmarks too, but without this flag.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    let known = [&PARTS[..], &bystanders::CASES].concat();
    if let Some(unknown) = parts.iter().find(|part| !known.contains(&part.as_str())) {
        eprintln!("There is no part {unknown}. The parts are: {}", known.join(", "));
        std::process::exit(2);
    }
    if parts.is_empty() {
        parts = PARTS.map(String::from).into();
    }
    // The stand-in and its members keep to one thread, and leave the other cores to the bot.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    for part in parts {
        println!("\n== {part}");
        match part.as_str() {
            "steps" => runtime.block_on(steps::speed()),
            "memory" => runtime.block_on(steps::memory()),
            "small" => runtime.block_on(small::run()),
            "history" => runtime.block_on(history::run()),
            "growth" => runtime.block_on(growth::run()),
            "computer" => runtime.block_on(computer::run()),
            "setups" => runtime.block_on(setups::run()),
            "arenas" => runtime.block_on(arenas::run()),
            "bystanders" => runtime.block_on(bystanders::run_all()),
            case => runtime.block_on(bystanders::run(case)),
        }
    }
}
