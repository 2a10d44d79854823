//! `qipan backup`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;

use super::{load_settings, serve, terminal};

/// Copy the database, consistently, even while the bot runs
#[derive(clap::Args)]
#[command(after_help = "Example:\n  qipan backup qipan-$(date +%F).db")]
pub struct Args {
    /// The copy to make; it must not exist yet
    file: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (source, target) = (load_settings()?.database, args.file.display());
    let games = serve::block_on(async {
        let _spinner = terminal::spinner("Copying");
        crate::store::backup(&source, &args.file)
            .await
            .with_context(|| format!("cannot back {source} up to {target}"))
    })?;
    Ok(writeln!(std::io::stdout(), "Copied {source} to {target} and checked it. Games: {games}")?)
}
