//! `qipan copy-db`.

use std::io::Write;

use anyhow::{Context, anyhow};

use super::{load_settings, serve, terminal};
use crate::store::{Location, move_to_postgres};

/// Copy the SQLite database into an empty PostgreSQL one, and compare the two; stop the bot first
#[derive(clap::Args)]
#[command(after_help = "Example:\n  qipan copy-db postgres://qipan:password@localhost/qipan")]
pub struct Args {
    /// The address of the PostgreSQL database
    url: String,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let source = load_settings()?.database;
    // Not left to clap, whose error would repeat the password.
    let target: Location =
        args.url.parse().map_err(|why| anyhow!("the address is not valid: {why}"))?;
    let rows = serve::block_on(async {
        let bar = terminal::progress_bar(1);
        let progress = |done, total| {
            bar.set_length(total);
            bar.set_position(done);
        };
        let moved = move_to_postgres(&source, &target, &progress).await;
        moved.with_context(|| format!("cannot copy {source} to {target}"))
    })?;
    Ok(writeln!(
        std::io::stdout(),
        "Copied {rows} rows from {source} to {target}, and they match.\n\
         Set DATABASE_URL to the new address, then start the bot."
    )?)
}
