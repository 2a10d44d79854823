//! `qipan replay`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use serde_json::json;

use super::{help, terminal};
use crate::render::{Look, Scene, board_png, game_gif};
use crate::rules::Game;
use crate::rules::record::{self, Fault, Record};

/// A GIF is made to be shared, so it fits the 10 MB that Discord takes from anybody.
const MAX_GIF_BYTES: usize = 10_000_000;

/// Check game records, and draw them
#[derive(clap::Args)]
#[command(after_help = help::REPLAY)]
pub struct Args {
    /// A file of records, or - for standard input
    file: PathBuf,
    /// Print a line of JSON for each record
    #[arg(long)]
    json: bool,
    /// Draw the final position to this file
    #[arg(long, value_name = "F")]
    png: Option<PathBuf>,
    /// Draw the board after each step into this folder
    #[arg(long, value_name = "DIR")]
    frames: Option<PathBuf>,
    /// Animate the game in this GIF file
    #[arg(long, value_name = "F")]
    gif: Option<PathBuf>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let records = record::stream(terminal::stream_input(&args.file)?);
    let (mut read, mut bad) = (0, 0);
    let mut out = std::io::stdout().lock();
    for (record, number) in records.zip(1..) {
        let record = record?;
        let outcome = record.replay();
        match &outcome {
            _ if args.json => writeln!(out, "{}", as_json(&outcome))?,
            Ok(game) => writeln!(out, "record {number}: {}", summary(&record, game))?,
            Err(fault) => terminal::complain(format_args!("record {number}, {fault}")),
        }
        match outcome {
            Ok(game) => draw(args, &game, number)?,
            Err(_) => bad += 1,
        }
        read = number;
    }
    ensure!(read > 0, help::no_record_in(&args.file));
    ensure!(bad == 0, "{bad} of {read} records could not be replayed");
    Ok(())
}

fn as_json(outcome: &Result<Game, Fault>) -> serde_json::Value {
    match outcome {
        Ok(game) => {
            let mut legal: Vec<_> = game.legal().iter().map(ToString::to_string).collect();
            legal.sort();
            json!({ "position": game.position().to_string(), "status": game.status(), "legal": legal })
        }
        Err(Fault { reason, line, step: Some(step) }) => {
            json!({ "error": reason.to_string(), "line": line, "step": step })
        }
        Err(Fault { reason, line, step: None }) => {
            json!({ "error": reason.to_string(), "line": line })
        }
    }
}

fn summary(record: &Record, game: &Game) -> String {
    let (rules, steps, status) = (game.rules(), game.steps().len(), game.status());
    let reason = game.verdict().map(|verdict| format!(" ({})", verdict.reason)).unwrap_or_default();
    let deal = if record.reveals_deal() { "; the deal matches its commitment" } else { "" };
    format!(
        "{} {rules}, {steps} steps, {status}{reason}{deal}\n  {}",
        rules.game().id(),
        game.position()
    )
}

fn draw(args: &Args, game: &Game, number: usize) -> anyhow::Result<()> {
    if let Some(path) = &args.png {
        save(&numbered(path, number), &board_png(&Scene::of(game)))?;
    }
    if let Some(path) = &args.gif {
        save(&numbered(path, number), &game_gif(game, Look::default(), MAX_GIF_BYTES))?;
    }
    let Some(folder) = &args.frames else { return Ok(()) };
    std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let prefix = if number > 1 { format!("{number}-") } else { String::new() };
    let bar = terminal::progress_bar(game.steps().len() as u64);
    let mut so_far = Game::from_position(*game.start());
    for (played, step) in bar.wrap_iter(game.steps().iter().zip(1..)) {
        so_far.play(*played)?;
        save(&folder.join(format!("{prefix}{step:04}.png")), &board_png(&Scene::of(&so_far)))?;
    }
    Ok(())
}

/// `end.png` for the first record, `end-2.png` for the second.
fn numbered(path: &Path, number: usize) -> PathBuf {
    if number == 1 {
        return path.to_owned();
    }
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    path.with_file_name(format!("{stem}-{number}"))
        .with_added_extension(path.extension().unwrap_or_default())
}

fn save(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    std::fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::testing::play_out;
    use crate::rules::GameKind;

    #[test]
    fn each_record_gets_its_own_gif() {
        let text = &GameKind::ALL[..2]
            .iter()
            .map(|game| Record::of(&play_out(game.default_rules(), 0, 2, |_| {})).to_string())
            .collect::<String>();
        let folder = tempfile::tempdir().unwrap();
        let at = |name| folder.path().join(name);
        std::fs::write(at("two.pgn"), text).unwrap();
        let gif = Some(at("game.gif"));
        run(&Args { file: at("two.pgn"), json: false, png: None, frames: None, gif }).unwrap();

        let games = record::records(text).map(|record| record.replay().unwrap());
        let expected = games.map(|game| game_gif(&game, Look::default(), usize::MAX));
        let written = ["game.gif", "game-2.gif"].map(|name| std::fs::read(at(name)).unwrap());
        assert!(expected.eq(written));
    }
}
