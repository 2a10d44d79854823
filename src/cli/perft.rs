//! `qipan perft`.

use std::io::Write;

use super::{help, terminal};
use crate::rules::{Counting, GameKind, Position, Rules, perft};

/// Count the step sequences of a given length, to check the rules against other programs
#[derive(clap::Args)]
#[command(after_help = help::PERFT)]
pub struct Args {
    #[arg(long, help = help::games(), value_name = "G")]
    game: GameKind,
    /// A rules string [default: the game's default]
    #[arg(long, value_name = "R")]
    rules: Option<String>,
    /// Where to count from [default: the start]
    #[arg(long, value_name = "P")]
    position: Option<String>,
    /// Play the last steps too, as a search would, instead of only counting them
    #[arg(long)]
    no_bulk: bool,
    /// How many steps
    #[arg(value_parser = clap::value_parser!(u8).range(..=40))]
    depth: u8,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let rules = Rules::parse(args.game, args.rules.as_deref().unwrap_or_default())?;
    let position = args
        .position
        .as_ref()
        .map_or(Ok(Position::start(rules)), |text| Position::parse(rules, text))?;
    let counting = if args.no_bulk { Counting::EveryLeaf } else { Counting::Bulk };
    let bar = terminal::progress_bar(1);
    let nodes = perft(&position, args.depth, counting, |done, total| {
        bar.set_length(total);
        bar.set_position(done);
    });
    drop(bar);
    Ok(writeln!(std::io::stdout(), "{nodes}")?)
}
