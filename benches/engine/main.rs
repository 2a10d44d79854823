//! Measures the computer: `cargo bench --bench engine [-- PART...]` runs the parts whose names
//! contain one of the words, or all of them.

mod endings;
mod fairness;
mod plain;
mod reviews;
mod sparring;
mod strength;
mod timing;

use qipan::rules::{GameKind, Rules};

type Part = (&'static str, fn() -> anyhow::Result<()>);

const PARTS: &[Part] = &[
    ("deadlines", timing::deadlines),
    ("puzzles", timing::puzzles),
    ("speed", timing::speed),
    ("ladder-classic", || strength::ladder(banqi("classic")?, 40_000)),
    ("ladder-blind", || strength::ladder(banqi("taiwanese,blind,chain")?, 400_000)),
    ("ladder-dai", || strength::ladder(hasami("dai")?, 400_000)),
    ("ladder-balanced", || strength::ladder(hasami("balanced")?, 10_000)),
    ("ladder-japan", || strength::ladder(hasami("japan")?, 10_000)),
    ("sparring", strength::sparring),
    ("beginner", strength::beginner),
    ("endings", endings::run),
    ("forced-wins", strength::forced_wins),
    ("depth-four-opening", || strength::depth_four(2)),
    ("depth-four-start", || strength::depth_four(0)),
    ("planted-banqi", || reviews::planted(banqi("taiwanese")?, 5)),
    ("planted-hasami", || reviews::planted(hasami("dai")?, 3)),
    ("chances-classic", || reviews::chances(banqi("classic")?)),
    ("chances-taiwanese", || reviews::chances(banqi("taiwanese")?)),
    ("chances-blind", || reviews::chances(banqi("taiwanese,blind,chain")?)),
    ("chances-dai", || reviews::chances(hasami("dai")?)),
    ("chances-balanced", || reviews::chances(hasami("balanced")?)),
    ("chances-japan", || reviews::chances(hasami("japan")?)),
    ("first-player", fairness::run),
];

fn banqi(rules: &str) -> anyhow::Result<Rules> {
    Ok(Rules::parse(GameKind::Banqi, rules)?)
}

fn hasami(rules: &str) -> anyhow::Result<Rules> {
    Ok(Rules::parse(GameKind::Hasami, rules)?)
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
