//! Plays pairs of games between two players, and turns the results into Elo.

use std::fmt;
use std::time::Duration;

use anyhow::Context;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::{Engine, Level, SearchLimits};
use crate::rules::{Game, Played, Rules, Seat, Step};

/// Without a quiet limit a game might never end. At this length it counts as drawn.
const MAX_STEPS: usize = 2000;
/// A game without a deal gets its variety from this many random steps.
const RANDOM_OPENING: usize = 2;

pub trait Player {
    /// Called for each new game before its first step.
    fn begin(&mut self, _rules: Rules) -> anyhow::Result<()> {
        Ok(())
    }

    fn step(&mut self, game: &Game, rng: &mut StdRng) -> anyhow::Result<Step>;
}

/// How a game's engines talk to each other.
#[derive(Clone, Copy)]
pub struct Protocols {
    pub clients: &'static [Client],
    /// The rules string of a match with an outside engine, unless another is given.
    pub default_rules: &'static str,
    /// Refuses rules that the protocols cannot express.
    pub check_rules: fn(Rules) -> anyhow::Result<()>,
    /// Plays as an engine on standard input and output, with a fixed time for each move or by the
    /// clock.
    pub serve: fn(Level, Option<Duration>) -> anyhow::Result<()>,
}

/// One protocol for driving an outside engine.
pub struct Client {
    pub name: &'static str,
    /// Runs a command line as a player, with this time for each move.
    pub start: fn(&str, Duration) -> anyhow::Result<Box<dyn Player>>,
}

pub struct Computer {
    engine: Engine,
    level: Level,
    time: Duration,
    nodes: u64,
}

impl Computer {
    pub fn new(level: Level, time: Duration) -> Self {
        Self { engine: Engine::new(), level, time, nodes: u64::MAX }
    }

    /// The top level with so many nodes for each step, which plays alike on every machine.
    pub fn with_nodes(nodes: u64) -> Self {
        Self { nodes, ..Self::new(Level::TOP, Duration::MAX) }
    }
}

impl Player for Computer {
    fn step(&mut self, game: &Game, rng: &mut StdRng) -> anyhow::Result<Step> {
        let limits = self.level.limits(game.rules());
        let limits = SearchLimits { nodes: limits.nodes.min(self.nodes), ..limits };
        let choice = self.engine.choose_with(game, limits, self.time, rng);
        Ok(choice.context("the game is over")?.step)
    }
}

/// One game. The seed decides the deal, or the random opening of a game that has none.
pub fn play(rules: Rules, seed: u64, seats: [&mut dyn Player; 2]) -> anyhow::Result<Game> {
    play_after(RANDOM_OPENING, rules, seed, seats)
}

/// As [`play`], with a random opening of this many steps.
pub fn play_after(
    opening: usize,
    rules: Rules,
    seed: u64,
    mut seats: [&mut dyn Player; 2],
) -> anyhow::Result<Game> {
    let mut rng = StdRng::seed_from_u64(seed);
    let (deal, mut game) = (rules.game().deal(&mut rng), Game::new(rules));
    seats.iter_mut().try_for_each(|player| player.begin(rules))?;
    while game.verdict().is_none() && game.steps().len() < MAX_STEPS {
        let step = if deal.is_none() && game.steps().len() < opening {
            *game.legal().choose(&mut rng).context("no step to open with")?
        } else {
            seats[game.to_move() as usize].step(&game, &mut rng)?
        };
        let illegal = |game: &Game| format!("a player chose {step} in {}", game.position());
        game.check(step).with_context(|| illegal(&game))?;
        let square = game.position().reveals(step);
        let revealed = square.zip(deal.as_ref()).map(|(square, deal)| deal.letter_at(square));
        game.play(Played { step, revealed })?;
    }
    Ok(game)
}

/// The same deal or opening twice, with `one` first and then with `other` first.
pub fn play_pair(
    rules: Rules,
    seed: u64,
    one: &mut dyn Player,
    other: &mut dyn Player,
) -> anyhow::Result<[Game; 2]> {
    Ok([play(rules, seed, [&mut *one, &mut *other])?, play(rules, seed, [other, one])?])
}

pub fn winner(game: &Game) -> Option<Seat> {
    game.seat_of(game.verdict()?.winner?)
}

/// One player's results.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// How many pairs brought 0, 1, 2, 3 and 4 half points.
    pairs: [u32; 5],
}

impl Tally {
    /// Counts a pair by its winners. The player sat first in the first game.
    pub fn add(&mut self, winners: [Option<Seat>; 2]) {
        let mut half_points = 0;
        for (winner, own) in winners.into_iter().zip(Seat::BOTH) {
            let (count, worth) = match winner {
                None => (&mut self.draws, 1),
                Some(seat) if seat == own => (&mut self.wins, 2),
                Some(_) => (&mut self.losses, 0),
            };
            *count += 1;
            half_points += worth;
        }
        self.pairs[half_points] += 1;
    }

    pub const fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// The share of the points, from 0 to 1.
    pub fn score(&self) -> f64 {
        f64::from(2 * self.wins + self.draws) / f64::from(2 * self.games().max(1))
    }

    /// The 95% interval of the score. The games of a pair share a deal, so pairs are the
    /// independent samples. Wilson's form stays valid for few or one-sided results.
    pub fn interval(&self) -> (f64, f64) {
        const Z: f64 = 1.96;
        let (score, pairs) = (self.score(), f64::from(self.games() / 2));
        if pairs == 0.0 {
            return (0.0, 1.0);
        }
        let square = |(count, points): (&u32, u8)| {
            f64::from(*count) * (f64::from(points) / 4.0 - score).powi(2)
        };
        let variance = self.pairs.iter().zip(0..).map(square).sum::<f64>() / pairs;
        let z_squared_by_n = Z * Z / pairs;
        let (centre, spread) = (
            score + z_squared_by_n / 2.0,
            (z_squared_by_n * variance + z_squared_by_n * z_squared_by_n / 4.0).sqrt(),
        );
        (
            ((centre - spread) / (1.0 + z_squared_by_n)).clamp(0.0, score),
            ((centre + spread) / (1.0 + z_squared_by_n)).clamp(score, 1.0),
        )
    }
}

/// The difference in rating that predicts this score.
pub fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.games() == 0 {
            return f.write_str("no games");
        }
        let (Self { wins, draws, losses, .. }, (low, high)) = (self, self.interval());
        write!(
            f,
            "{} games, +{wins} ={draws} -{losses}, {:.1}%",
            self.games(),
            self.score() * 100.0
        )?;
        write!(f, ", Elo {:+.0} (95%: {:+.0} to {:+.0})", elo(self.score()), elo(low), elo(high))
    }
}
