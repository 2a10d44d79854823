//! Makes the weights in `assets/engine` from self-play alone.
//!
//! A round plays some games with the present weights, then fits the weights to the later two
//! thirds of all games so far. Seeds come from the count of games, so a run may stop between
//! rounds and go on later with the same result.

mod fit;
mod selfplay;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use self::fit::{Sample, Trainer};
use super::network::{Network, UNIT};
use super::{Analysis, Engine};
use crate::rules::{GameKind, Position, Rules};

/// What tuning needs to know of a game's evaluation.
#[derive(Clone, Copy)]
pub struct Training {
    /// How many inputs its network has.
    pub features: usize,
    /// Sets the linear lane of a blank network to count material.
    pub initialise: fn(Rules, &mut Network),
}

/// A network, and the game that it evaluates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    game: GameKind,
    network: Network,
}

impl Weights {
    /// Weights that count material. There are none if the game's evaluation is not learned.
    pub fn untrained(rules: Rules) -> Option<Self> {
        let Training { features, initialise } = rules.game().description().training?;
        let mut network = blank(features);
        initialise(rules, &mut network);
        Some(Self { game: rules.game(), network })
    }

    pub fn from_bytes(rules: Rules, bytes: &[u8]) -> Option<Self> {
        let network = Network::from_bytes(bytes, rules.game().description().training?.features)?;
        Some(Self { game: rules.game(), network })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.network.to_bytes()
    }

    pub(super) fn for_game(&self, game: GameKind) -> Option<&Network> {
        (self.game == game).then_some(&self.network)
    }
}

/// The linear lane is empty, and the others hold a little noise, to break their symmetry.
fn blank(features: usize) -> Network {
    let mut rng = StdRng::seed_from_u64(0);
    let noise =
        |_| std::array::from_fn(|lane| if lane == 0 { 0 } else { rng.random_range(-24..=24) });
    let output = std::array::from_fn(|lane| match lane {
        0 => UNIT as i16 / 2,
        _ => UNIT as i16 / if lane % 2 == 0 { 4 } else { -4 },
    });
    Network { output, rows: (0..features).map(noise).collect() }
}

fn features(position: &Position) -> Box<[u16]> {
    let mut features = Vec::new();
    position.features(|feature| features.push(feature as u16));
    features.into()
}

pub struct Tuner {
    rules: Rules,
    pub weights: Weights,
    samples: Vec<Sample>,
    /// Where each game's samples begin.
    games: Vec<usize>,
}

pub struct Round {
    /// A line for each game, which [`Tuner::add_game`] reads.
    pub games: Vec<String>,
    /// How far the weights were from these games' labels before they had seen them.
    pub error: f32,
}

impl Tuner {
    /// How many samples are learned from for each new one.
    const DRAWS_PER_NEW_SAMPLE: usize = 30;
    const RATE: f32 = 0.01;

    pub const fn new(rules: Rules, weights: Weights) -> Self {
        Self { rules, weights, samples: Vec::new(), games: Vec::new() }
    }

    pub const fn games(&self) -> usize {
        self.games.len()
    }

    /// Adds a game of an earlier round. False if the line is no game under these rules.
    pub fn add_game(&mut self, line: &str) -> bool {
        let Some(labelled) = selfplay::label(self.rules, line) else { return false };
        self.games.push(self.samples.len());
        let sample = |(position, target)| Sample { features: features(&position), target };
        self.samples.extend(labelled.into_iter().map(sample));
        true
    }

    pub fn round(&mut self, games: usize, nodes: u64, mut after_game: impl FnMut()) -> Round {
        let mut engine = Engine::with_weights(self.weights.clone());
        let known = self.samples.len();
        let play = |_| {
            let line = selfplay::play(&mut engine, self.rules, nodes, self.games() as u64);
            self.add_game(&line);
            after_game();
            line
        };
        let games = (0..games).map(play).collect();
        let recent = &self.samples[self.games.get(self.games() / 3).map_or(0, |start| *start)..];
        let (fresh, seed) = (&self.samples[known..], self.games() as u64);
        let network = &mut self.weights.network;
        let mut trainer = Trainer::new(network);
        let error = trainer.error(fresh);
        let mut rng = StdRng::seed_from_u64(seed);
        trainer.fit(recent, fresh.len() * Self::DRAWS_PER_NEW_SAMPLE, Self::RATE, &mut rng);
        *network = trainer.network();
        Round { games, error }
    }
}
