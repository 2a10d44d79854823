//! `qipan restore`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;

use super::{load_settings, serve, terminal};
use crate::store::{Location, Restored, restore};

const HELP: &str = "\
Example:
  qipan restore backups/qipan-daily-2026-03-14.db

A SQLite database is replaced, and kept under another name. A PostgreSQL one must be empty.";

/// Put a backup in the place of the database, and keep what it replaces; stop the bot first
#[derive(clap::Args)]
#[command(after_help = HELP)]
pub struct Args {
    /// The backup, which is checked first and left as it is
    file: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (file, database) = (args.file.display(), load_settings()?.database.absolute());
    let Restored { games, kept } = serve::block_on(async {
        let _spinner = terminal::spinner("Restoring");
        let restored = restore(&args.file, &database).await;
        restored.with_context(|| format!("cannot restore {file} to {database}"))
    })?;
    let mut out = std::io::stdout();
    writeln!(out, "Checked {file} and restored it to {database}. Games: {games}")?;
    match (kept, &database) {
        (Some(kept), _) => writeln!(out, "What it replaced is kept as {}", Location::File(kept))?,
        (None, Location::File(_)) => writeln!(
            out,
            "No database was there. If the bot keeps its own elsewhere, run this again with the \
             bot's DATABASE_URL."
        )?,
        (None, Location::Postgres(_)) => {}
    }
    Ok(())
}
