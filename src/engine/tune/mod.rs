//! Makes the weights in `assets/engine` from self-play alone.
//!
//! A round plays some games with the present weights, then fits the weights to the later two
//! thirds of all games so far. Seeds come from the count of games, so a run may stop between
//! rounds and go on later with the same result.

mod fit;
mod selfplay;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use self::fit::{Learner, Sample};
use super::hasami::board::Field;
use super::network::{Network, UNIT};
use super::{Engine, banqi, hasami};
use crate::rules::{Position, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Weights {
    Banqi(banqi::evaluate::Weights),
    Hasami(hasami::evaluate::Weights),
}

impl Weights {
    /// Weights that count material, as a beginner does.
    pub fn untrained(rules: Rules) -> Self {
        match rules {
            Rules::Banqi(variant) => Self::Banqi(untrained_banqi(variant)),
            Rules::Hasami(_) => Self::Hasami(untrained_hasami()),
        }
    }

    pub fn from_bytes(rules: Rules, bytes: &[u8]) -> Option<Self> {
        match rules {
            Rules::Banqi(_) => {
                Network::from_bytes(bytes, banqi::features::FEATURES).map(Self::Banqi)
            }
            Rules::Hasami(_) => {
                Network::from_bytes(bytes, hasami::features::FEATURES).map(Self::Hasami)
            }
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let (Self::Banqi(network) | Self::Hasami(network)) = self;
        network.to_bytes()
    }
}

/// The linear lane is empty, and the others hold a little noise, so that they learn apart.
fn blank<const N: usize>(features: usize) -> Network<N> {
    let mut rng = StdRng::seed_from_u64(0);
    let noise =
        |_| std::array::from_fn(|lane| if lane == 0 { 0 } else { rng.random_range(-24..=24) });
    let output = std::array::from_fn(|lane| match lane {
        0 => UNIT as i16 / 2,
        _ => UNIT as i16 / if lane % 2 == 0 { 4 } else { -4 },
    });
    Network { output, rows: (0..features).map(noise).collect() }
}

fn untrained_banqi(variant: crate::rules::banqi::Variant) -> banqi::evaluate::Weights {
    let mut network = blank(banqi::features::FEATURES);
    let values = banqi::evaluate::plain_values(&banqi::board::Powers::new(variant));
    for (kind, value) in values.into_iter().enumerate().take(7) {
        network.rows[banqi::features::ALIVE.at([0, kind])][0] = 2 * value as i16;
        network.rows[banqi::features::ALIVE.at([1, kind])][0] = -2 * value as i16;
    }
    network
}

fn untrained_hasami() -> hasami::evaluate::Weights {
    use hasami::features::{COURSES, FEATURES, LEAD, STRETCH};
    let mut network = blank(FEATURES);
    for (side, sign) in [(0, 1), (1, -1)] {
        network.rows[LEAD.at([side])][0] = sign * 1000;
        for (course, stones) in (0..COURSES).flat_map(|course| (0..3).map(move |it| (course, it))) {
            network.rows[STRETCH.at([side, course, stones, 0])][0] = sign * (300 << stones);
        }
    }
    network
}

fn features(position: &Position) -> Box<[u16]> {
    let mut features = Vec::new();
    match position {
        Position::Banqi(at) => {
            let board = banqi::board::Board::new(at, 0);
            let powers = banqi::board::Powers::new(at.variant());
            let mut add = |feature| features.push(feature as u16);
            let census = banqi::features::material(&board, &powers, &mut add);
            banqi::features::placement(&board, &powers, &census, add);
        }
        Position::Hasami(at) => {
            let (board, field) = (hasami::board::Board::<3>::new(at, 0), Field::new(at.variant()));
            hasami::features::features(&board, &field, |feature| features.push(feature as u16));
        }
    }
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
    /// A line for each game, which [`Tuner::remember`] reads.
    pub games: Vec<String>,
    /// How far the weights were from these games' labels before they had seen them.
    pub error: f32,
}

impl Tuner {
    /// How many samples are learned from for each new one.
    const REHEARSALS: usize = 30;
    const RATE: f32 = 0.01;

    pub const fn new(rules: Rules, weights: Weights) -> Self {
        Self { rules, weights, samples: Vec::new(), games: Vec::new() }
    }

    pub const fn games(&self) -> usize {
        self.games.len()
    }

    /// Takes in a game of an earlier round. False if the line is no game under these rules.
    pub fn remember(&mut self, line: &str) -> bool {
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
            self.remember(&line);
            after_game();
            line
        };
        let games = (0..games).map(play).collect();
        let recent = &self.samples[self.games.get(self.games() / 3).map_or(0, |start| *start)..];
        let (fresh, seed) = (&self.samples[known..], self.games() as u64);
        let (Weights::Banqi(network) | Weights::Hasami(network)) = &mut self.weights;
        let mut learner = Learner::new(network);
        let error = learner.error(fresh);
        let mut rng = StdRng::seed_from_u64(seed);
        learner.fit(recent, fresh.len() * Self::REHEARSALS, Self::RATE, &mut rng);
        *network = learner.network();
        Round { games, error }
    }
}
