//! `qipan match`.

mod ledger;
mod mgtp;
mod process;
mod uci;

use std::fmt;
use std::io::Write;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::{Duration, Instant};

use anyhow::ensure;

use self::ledger::Ledger;
use super::{engine, terminal};
use crate::engine::Level;
use crate::engine::arena::{Computer, Player, play_pair};
use crate::rules::{GameKind, Rules};

/// What outside engines play, unless `--rules` says otherwise.
const TOURNAMENT_RULES: &str = "taiwanese,quiet=40,repetition=draw";

const EXAMPLES: &str = "\
Examples:
  qipan match 5 4 --game hasami
  qipan match 8 'mgtp:qipan engine --level 7' --games 20
  qipan match 8 uci:./other-engine --games 400 --records match.pgn --seconds 600

Each deal, or each random opening of Hasami, is played from both sides. A command line is split
at its spaces, and no shell reads it.";

/// Play a match between levels or outside engines, and report Elo with its interval
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The player that the result is about: a level from 1 to 8, mgtp:COMMAND or uci:COMMAND
    player: Entrant,
    /// Its opponent, given in the same way
    opponent: Entrant,
    /// banqi or hasami
    #[arg(long, value_name = "G", default_value = "banqi")]
    game: GameKind,
    /// A rules string [default: the game's default; with an outside engine, taiwanese,quiet=40,repetition=draw]
    #[arg(long, value_name = "R")]
    rules: Option<String>,
    /// How many games, counting those already in --records; an odd number is rounded up
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The time for each move
    #[arg(long, value_name = "N", default_value = "100", value_parser = engine::millis)]
    millis: Duration,
    /// The number of the first deal
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u32,
    /// Add the games to this file, and go on from those that it holds
    #[arg(long, value_name = "F")]
    records: Option<PathBuf>,
    /// Start no new pair of games after this long
    #[arg(long, value_name = "N")]
    seconds: Option<u64>,
}

#[derive(Clone)]
enum Entrant {
    Level(Level),
    Mgtp(String),
    Uci(String),
}

impl FromStr for Entrant {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        match typed.split_once(':') {
            Some(("mgtp", command)) => Ok(Self::Mgtp(command.trim().to_owned())),
            Some(("uci", command)) => Ok(Self::Uci(command.trim().to_owned())),
            _ => engine::level(typed)
                .map(Self::Level)
                .or(Err("a player is a level from 1 to 8, mgtp:COMMAND or uci:COMMAND")),
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => write!(f, "level {}", level.get()),
            Self::Mgtp(command) | Self::Uci(command) => f.write_str(command),
        }
    }
}

impl Entrant {
    const fn is_outside(&self) -> bool {
        !matches!(self, Self::Level(_))
    }

    fn start(&self, time: Duration) -> anyhow::Result<Box<dyn Player>> {
        Ok(match self {
            Self::Level(level) => Box::new(Computer::new(*level, time)),
            Self::Mgtp(command) => Box::new(mgtp::Mgtp::start(command, time)?),
            Self::Uci(command) => Box::new(uci::Uci::start(command, time)?),
        })
    }
}

fn rules(args: &Args) -> anyhow::Result<Rules> {
    if !args.player.is_outside() && !args.opponent.is_outside() {
        return Ok(Rules::parse(args.game, args.rules.as_deref().unwrap_or_default())?);
    }
    ensure!(args.game == GameKind::Banqi, "outside engines play Banqi only");
    let rules = Rules::parse(args.game, args.rules.as_deref().unwrap_or(TOURNAMENT_RULES))?;
    let speakable = matches!(rules, Rules::Banqi(it) if !it.chain && it.blind == crate::rules::banqi::Blind::No);
    ensure!(speakable, "the engines' protocols have no way to say a chain or a blind attack");
    Ok(rules)
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (started, rules) = (Instant::now(), rules(args)?);
    let names = [args.player.to_string(), args.opponent.to_string()];
    let mut ledger = Ledger::open(args.records.as_deref(), rules, names, args.millis)?;
    let in_time = || args.seconds.is_none_or(|seconds| started.elapsed().as_secs() < seconds);
    if ledger.tally.games() < args.games {
        let mut player = args.player.start(args.millis)?;
        let mut opponent = args.opponent.start(args.millis)?;
        let bar = terminal::progress_bar((args.games - ledger.tally.games()).into());
        while ledger.tally.games() < args.games && in_time() {
            let seed = ledger.unplayed_seed(args.seed.into());
            ledger.add(seed, &play_pair(rules, seed, &mut *player, &mut *opponent)?)?;
            bar.inc(2);
            bar.set_message(format!("{:.1}%", ledger.tally.score() * 100.0));
        }
    }
    let (mut out, millis) = (std::io::stdout(), args.millis.as_millis());
    writeln!(
        out,
        "{} against {}, {} {rules}, {millis} ms a move",
        args.player,
        args.opponent,
        args.game.id()
    )?;
    Ok(writeln!(out, "{}", ledger.tally)?)
}
