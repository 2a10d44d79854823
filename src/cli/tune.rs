//! `qipan tune`.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};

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
    /// A rules string; give several, and the games take them in turn [default: the game's default]
    #[arg(long, value_name = "R")]
    rules: Vec<String>,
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
    let rules = args.rules.iter().map(|typed| Rules::parse(args.game, typed));
    let rules = rules.collect::<Result<Vec<_>, _>>()?;
    let games_path = args.weights.with_extension("games");
    ensure!(games_path != args.weights, "the weights need a name that does not end in .games");
    let (weights_name, games_name) = (args.weights.display(), games_path.display());

    let game = args.game.id();
    let untrained = Weights::untrained(args.game)
        .with_context(|| format!("the evaluation of {game} is not learned"))?;
    let mut tuner = Tuner::new(rules, untrained);
    if games_path.exists() {
        for (line, number) in terminal::read_input(&games_path)?.lines().zip(1..) {
            ensure!(tuner.add_game(line), "line {number} of {games_name} is no game of {game}");
        }
    }
    let bytes = args.weights.exists().then(|| fs::read(&args.weights)).transpose();
    let bytes = bytes.with_context(|| format!("cannot read {weights_name}"))?;
    let save = |tuner: &Tuner| {
        fs::write(&args.weights, tuner.weights.to_bytes())
            .with_context(|| format!("cannot write {weights_name}"))
    };
    match bytes.map(|bytes| Weights::from_bytes(args.game, &bytes)) {
        Some(Some(weights)) => tuner.weights = weights,
        // The weights are lost, or are for an earlier network. The games make new ones.
        _ if tuner.games() > 0 => {
            tuner.refit();
            save(&tuner)?;
        }
        Some(None) => bail!("{weights_name} holds no weights for {game}"),
        None => {}
    }
    let cannot_write = || format!("cannot write {games_name}");
    let mut log =
        File::options().append(true).create(true).open(&games_path).with_context(cannot_write)?;

    let bar = terminal::progress_bar(u64::from(args.games).saturating_sub(tuner.games() as u64));
    while let left @ 1.. = (args.games as usize).saturating_sub(tuner.games()) {
        let round = tuner.round(left.min(args.round as usize), args.nodes, || bar.inc(1));
        writeln!(log, "{}", round.games.join("\n")).with_context(cannot_write)?;
        save(&tuner)?;
        bar.suspend(|| {
            writeln!(std::io::stdout(), "{} games, error {:.4}", tuner.games(), round.error)
        })?;
    }
    Ok(())
}
