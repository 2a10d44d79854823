//! `qipan match`.

mod results;

use std::fmt;
use std::io::Write;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::{Duration, Instant};

use anyhow::Context;

use self::results::MatchResults;
use super::{engine, help, terminal};
use crate::engine::arena::{Client, Computer, Player, play_pair};
use crate::engine::{Level, other_build};
use crate::rules::{GameKind, Rules};

/// Play a match between levels, other builds or outside engines, and report Elo with its interval
#[derive(clap::Args)]
#[command(after_help = help::MATCH)]
pub struct Args {
    #[arg(help = format!("The player that the result is about: {}", player_forms()))]
    player: Entrant,
    /// Its opponent, given in the same way
    opponent: Entrant,
    #[arg(long, help = help::games(), value_name = "G", default_value = GameKind::default().id())]
    game: GameKind,
    #[arg(long, help = rules_help(), value_name = "R")]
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

fn clients() -> impl Iterator<Item = &'static Client> {
    let of_games = engine::games_with_protocols().flat_map(|(_, protocols)| protocols.clients);
    std::iter::once(&other_build::CLIENT).chain(of_games)
}

fn player_forms() -> String {
    let outside = clients().map(|client| format!("{}:COMMAND", client.name));
    help::alternatives(std::iter::once("a level from 1 to 8".to_owned()).chain(outside))
}

fn rules_help() -> String {
    let defaults = engine::games_with_protocols().map(|(_, it)| it.default_rules.to_owned());
    let defaults = help::alternatives(defaults);
    format!("A rules string [default: the game's default; with an outside engine, {defaults}]")
}

#[derive(Clone)]
enum Entrant {
    Level(Level),
    Outside { protocol: &'static str, command: String },
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        if let Some((protocol, command)) = typed.split_once(':')
            && let Some(client) = clients().find(|client| client.name == protocol)
        {
            return Ok(Self::Outside { protocol: client.name, command: command.trim().to_owned() });
        }
        engine::level(typed).map(Self::Level).map_err(|_| format!("a player is {}", player_forms()))
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => write!(f, "level {}", level.get()),
            Self::Outside { command, .. } => f.write_str(command),
        }
    }
}

impl Entrant {
    /// It speaks one of a game's protocols, which cannot express every rule.
    fn is_outside(&self) -> bool {
        matches!(self, Self::Outside { protocol, .. } if *protocol != other_build::CLIENT.name)
    }

    fn start(&self, game: GameKind, time: Duration) -> anyhow::Result<Box<dyn Player>> {
        Ok(match self {
            Self::Level(level) => Box::new(Computer::new(*level, time)),
            Self::Outside { protocol, command } => {
                let of_game = game.description().protocols.iter().flat_map(|it| it.clients);
                let mut clients = of_game.chain([&other_build::CLIENT]);
                let client = clients.find(|client| client.name == *protocol);
                (client
                    .with_context(|| format!("{} has no protocol {protocol}", game.id()))?
                    .start)(command, time)?
            }
        })
    }
}

fn rules(args: &Args) -> anyhow::Result<Rules> {
    if !args.player.is_outside() && !args.opponent.is_outside() {
        return Ok(Rules::parse(args.game, args.rules.as_deref().unwrap_or_default())?);
    }
    let protocols = args.game.description().protocols.with_context(|| {
        let games = engine::games_with_protocols().map(|(game, _)| game.name().to_string());
        format!("outside engines play {} only", help::alternatives(games))
    })?;
    let rules = Rules::parse(args.game, args.rules.as_deref().unwrap_or(protocols.default_rules))?;
    (protocols.check_rules)(rules)?;
    Ok(rules)
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let (started, rules) = (Instant::now(), rules(args)?);
    let names = [args.player.to_string(), args.opponent.to_string()];
    let mut results = MatchResults::open(args.records.as_deref(), rules, names, args.millis)?;
    let in_time = || args.seconds.is_none_or(|seconds| started.elapsed().as_secs() < seconds);
    if results.tally.games() < args.games {
        let mut player = args.player.start(args.game, args.millis)?;
        let mut opponent = args.opponent.start(args.game, args.millis)?;
        let bar = terminal::progress_bar((args.games - results.tally.games()).into());
        while results.tally.games() < args.games && in_time() {
            let seed = results.unplayed_seed(args.seed.into());
            results.add(seed, &play_pair(rules, seed, &mut *player, &mut *opponent)?)?;
            bar.inc(2);
            bar.set_message(format!("{:.1}%", results.tally.score() * 100.0));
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
    Ok(writeln!(out, "{}", results.tally)?)
}
