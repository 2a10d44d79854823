//! `qipan analyse`.

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::ensure;
use serde_json::json;

use super::{engine, help, terminal};
use crate::engine::{Decision, Engine, Level, reason};
use crate::rules::{Game, record};

/// Give the computer's choice in each record's final position
#[derive(clap::Args)]
#[command(after_help = help::ANALYSE)]
pub struct Args {
    /// A file of records, or - for standard input
    file: PathBuf,
    /// The most time for each position
    #[arg(long, value_name = "N", default_value = "1000", value_parser = engine::millis)]
    millis: Duration,
    /// From 1, the gentlest, to 8
    #[arg(long, value_name = "L", default_value = "8", value_parser = engine::level)]
    level: Level,
    /// Print a line of JSON for each record
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let records = record::stream(terminal::stream_input(&args.file)?);
    let (mut engine, mut read, mut bad) = (Engine::new(), 0, 0);
    let mut out = std::io::stdout().lock();
    for (record, number) in records.zip(1..) {
        let outcome = record?.replay().map(|game| {
            let _spinner = terminal::spinner("thinking");
            (engine.choose(&game, args.level, args.millis, &mut rand::rng()), game)
        });
        match &outcome {
            Ok((choice, game)) if args.json => writeln!(out, "{}", as_json(game, *choice))?,
            Ok((choice, game)) => writeln!(out, "record {number}: {}", summary(game, *choice))?,
            Err(fault) if args.json => {
                let error = fault.reason.to_string();
                writeln!(
                    out,
                    "{}",
                    json!({ "error": error, "line": fault.line, "step": fault.step })
                )?;
            }
            Err(fault) => terminal::complain(format_args!("record {number}, {fault}")),
        }
        (read, bad) = (number, bad + usize::from(outcome.is_err()));
    }
    ensure!(read > 0, help::no_record_in(&args.file));
    ensure!(bad == 0, "{bad} of {read} records could not be replayed");
    Ok(())
}

fn as_json(game: &Game, choice: Option<Decision>) -> serde_json::Value {
    let Some(Decision { step, chances, depth, nodes }) = choice else {
        return json!({ "best": null, "status": game.status() });
    };
    json!({
        "best": step.to_string(),
        "status": game.status(),
        "chances": (f64::from(chances) * 1000.0).round() / 1000.0,
        "depth": depth,
        "nodes": nodes,
    })
}

fn summary(game: &Game, choice: Option<Decision>) -> String {
    let Some(Decision { step, chances, depth, nodes }) = choice else {
        return format!("the game is over ({})", game.status());
    };
    let why = reason(game.position(), step).map(|why| format!("\n  {why}")).unwrap_or_default();
    format!("{step}, chances {:.0}%, depth {depth}, {nodes} nodes{why}", chances * 100.0)
}
