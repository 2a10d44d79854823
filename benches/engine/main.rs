//! Measures the computer: `cargo bench --bench engine [-- PART...]` runs the parts whose names
//! contain one of the words, or all of them.

mod endings;
mod plain;
mod strength;
mod timing;

use qipan::rules::{GameKind, Rules};

type Part = (&'static str, fn() -> anyhow::Result<()>);

const PARTS: &[Part] = &[
    ("deadlines", timing::deadlines),
    ("puzzles", timing::puzzles),
    ("ladder-banqi", || strength::ladder(GameKind::Banqi.default_rules(), 200)),
    ("ladder-hasami", || strength::ladder(GameKind::Hasami.default_rules(), 200)),
    ("top-banqi", || strength::top(GameKind::Banqi.default_rules(), 25)),
    ("top-hasami", || strength::top(GameKind::Hasami.default_rules(), 50)),
    ("variants", strength::variants),
    ("beginner", strength::beginner),
    ("endings", endings::run),
    ("forced-wins", strength::forced_wins),
    ("depth-four-opening", || strength::depth_four(2)),
    ("depth-four-start", || strength::depth_four(0)),
    ("first-player", strength::first_player),
];

fn banqi(rules: &str) -> anyhow::Result<Rules> {
    Ok(Rules::parse(GameKind::Banqi, rules)?)
}

fn main() -> anyhow::Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs benchmarks too, but without this flag.
    if !args.iter().any(|arg| arg == "--bench") {
        return Ok(());
    }
    let words: Vec<_> = args.iter().filter(|arg| !arg.starts_with('-')).collect();
    for (name, run) in PARTS {
        if words.is_empty() || words.iter().any(|word| name.contains(*word)) {
            println!("{name}");
            run()?;
        }
    }
    Ok(())
}
