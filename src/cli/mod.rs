//! The command line, with a file for each subcommand.

mod analyse;
mod backup;
mod copy_db;
mod doctor;
mod engine;
mod help;
mod perft;
mod replay;
mod restore;
mod sandbox;
mod serve;
mod terminal;
mod tune;
mod versus;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::settings::Settings;

const EXAMPLES: &str = "\
Examples:
  qipan sandbox                       Try the bot in your browser, with no token
  qipan doctor                        Check the settings, and get the invite link
  qipan                               Run the bot, with DISCORD_TOKEN from .env
  qipan replay game.pgn --png end.png Check a record and draw its final position
  qipan backup qipan-copy.db          Copy the database while the bot runs
  qipan restore qipan-copy.db         Put that copy back, with the bot stopped

Settings come from the environment or from .env in this folder: DISCORD_TOKEN, DATABASE_URL,
DISCORD_GUILD_ID, DISCORD_API_URL, QIPAN_SHARDS, QIPAN_HTTP, QIPAN_MEMBER_RATE, QIPAN_BACKUPS and
RUST_LOG.";

#[derive(Parser)]
#[command(name = "qipan", version, about, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the bot (the default)
    Serve,
    Sandbox(sandbox::Args),
    /// Check the settings, the database and the token, and print the invite link
    Doctor,
    Backup(backup::Args),
    Restore(restore::Args),
    CopyDb(copy_db::Args),
    Replay(replay::Args),
    Perft(perft::Args),
    Analyse(analyse::Args),
    Engine(engine::Args),
    Match(versus::Args),
    Tune(tune::Args),
    /// Print a completion script for a shell
    #[command(
        after_help = "Example:\n  qipan completions bash > ~/.local/share/bash-completion/completions/qipan"
    )]
    Completions {
        shell: clap_complete::Shell,
    },
}

/// Runs the `qipan` command with this process's arguments.
pub fn run() -> ExitCode {
    let outcome = match Cli::parse().command.unwrap_or(Command::Serve) {
        Command::Serve => serve::run(),
        Command::Sandbox(args) => sandbox::run(&args),
        Command::Doctor => doctor::run(),
        Command::Backup(args) => backup::run(&args),
        Command::Restore(args) => restore::run(&args),
        Command::CopyDb(args) => copy_db::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Perft(args) => perft::run(&args),
        Command::Analyse(args) => analyse::run(&args),
        Command::Engine(args) => engine::run(&args),
        Command::Match(args) => versus::run(&args),
        Command::Tune(args) => tune::run(&args),
        Command::Completions { shell } => completions(shell),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // The reader closed the pipe, as `| head` does, which is no failure.
        Err(error)
            if error
                .downcast_ref()
                .is_some_and(|error: &std::io::Error| error.kind() == ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            terminal::complain(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

/// For a subcommand that keeps no log.
fn load_settings() -> anyhow::Result<Settings> {
    let settings = Settings::load()?;
    for warning in &settings.warnings {
        let _ = writeln!(std::io::stderr(), "warning: {warning}");
    }
    Ok(settings)
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<()> {
    // Writing straight to a closed pipe would panic inside clap.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "qipan", &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}
