//! `qipan tune`.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, ensure};

use super::{help, terminal};
use crate::engine::tune::{Tuner, Weights};
use crate::rules::{GameKind, Rules};

/// Fit the computer's evaluation to games that it plays against itself
#[derive(clap::Args)]
#[command(after_help = help::TUNE)]
pub struct Args {
    /// The file of weights to make, or to go on with
    weights: PathBuf,
    #[arg(long, help = help::games(), value_name = "G")]
    game: GameKind,
    /// A rules string [default: the game's default]
    #[arg(long, value_name = "R")]
    rules: Option<String>,
    /// How many games to have played in all
    #[arg(long, value_name = "N")]
    games: u32,
    /// Games between one fitting and the next
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..))]
    round: u32,
    /// Nodes searched for each step
    #[arg(long, value_name = "N", default_value_t = 1200, value_parser = clap::value_parser!(u64).range(100..))]
    nodes: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let rules = Rules::parse(args.game, args.rules.as_deref().unwrap_or_default())?;
    let games_path = args.weights.with_extension("games");
    ensure!(games_path != args.weights, "the weights need a name that does not end in .games");
    let (weights_name, games_name) = (args.weights.display(), games_path.display());

    let untrained = Weights::untrained(rules)
        .with_context(|| format!("the evaluation of {} is not learned", args.game.id()))?;
    let mut tuner = Tuner::new(rules, untrained);
    if args.weights.exists() {
        let bytes =
            fs::read(&args.weights).with_context(|| format!("cannot read {weights_name}"))?;
        tuner.weights = Weights::from_bytes(rules, &bytes)
            .with_context(|| format!("{weights_name} holds no weights for {}", args.game.id()))?;
    }
    let cannot_write = || format!("cannot write {games_name}");
    let mut log =
        File::options().append(true).create(true).open(&games_path).with_context(cannot_write)?;
    for (line, number) in terminal::read_input(&games_path)?.lines().zip(1..) {
        ensure!(tuner.add_game(line), "line {number} of {games_name} is no game of {rules}");
    }

    let bar = terminal::progress_bar(u64::from(args.games).saturating_sub(tuner.games() as u64));
    while let left @ 1.. = (args.games as usize).saturating_sub(tuner.games()) {
        let round = tuner.round(left.min(args.round as usize), args.nodes, || bar.inc(1));
        writeln!(log, "{}", round.games.join("\n")).with_context(cannot_write)?;
        fs::write(&args.weights, tuner.weights.to_bytes())
            .with_context(|| format!("cannot write {weights_name}"))?;
        bar.suspend(|| {
            writeln!(std::io::stdout(), "{} games, error {:.4}", tuner.games(), round.error)
        })?;
    }
    Ok(())
}
