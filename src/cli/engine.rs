//! `qipan engine`, and the options that the computer's commands share.

use std::time::Duration;

use anyhow::Context;

use super::help;
use crate::engine::Level;
use crate::engine::arena::Protocols;
use crate::rules::GameKind;

#[derive(clap::Args)]
#[command(about = help::ENGINE_ABOUT, after_help = help::ENGINE)]
pub struct Args {
    /// The time for each move [default: a fortieth of the time left, or a second]
    #[arg(long, value_name = "N", value_parser = millis)]
    millis: Option<Duration>,
    /// From 1, the gentlest, to 8
    #[arg(long, value_name = "L", default_value = "8", value_parser = level)]
    level: Level,
}

pub fn level(typed: &str) -> Result<Level, &'static str> {
    typed.parse().ok().and_then(Level::new).ok_or("a level is a number from 1 to 8")
}

pub fn millis(typed: &str) -> Result<Duration, &'static str> {
    let millis = typed.parse().ok().filter(|millis| (1..=86_400_000).contains(millis));
    millis.map(Duration::from_millis).ok_or("give milliseconds, from 1 to 86400000")
}

/// The games that have protocols for outside engines.
pub fn games_with_protocols() -> impl Iterator<Item = (GameKind, Protocols)> {
    GameKind::ALL.into_iter().filter_map(|game| Some((game, game.description().protocols?)))
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (_, protocols) = games_with_protocols().next().context("no game has a protocol")?;
    (protocols.serve)(args.level, args.millis)
}
