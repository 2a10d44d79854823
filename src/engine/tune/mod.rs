//! Makes the weights in `assets/engine` from self-play alone.
//!
//! A round plays some games with the present weights, then fits the weights to the latest
//! two fifths of all games so far. The first round counts material instead. Seeds come from the count
//! of games, so a run may stop between rounds and go on later with the same result.

mod fit;
mod selfplay;

use self::fit::{Sample, Trainer};
use super::network::{Features, Network};
use super::{Analysis, Engine, SearchLimits};
use crate::rules::{GameKind, Rules};

/// A network, and the game that it evaluates.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    game: GameKind,
    network: Network,
}

impl Weights {
    /// There are none if the game's evaluation is not learned.
    pub fn untrained(game: GameKind) -> Option<Self> {
        Some(Self { game, network: fit::untrained(game.description().features?) })
    }

    pub fn from_bytes(game: GameKind, bytes: &[u8]) -> Option<Self> {
        Some(Self { game, network: Network::from_bytes(bytes, game.description().features?)? })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.network.to_bytes()
    }

    pub(super) fn for_game(&self, game: GameKind) -> Option<&Network> {
        (self.game == game).then_some(&self.network)
    }
}

pub struct Tuner {
    /// The games take these rules in turn.
    rules: Vec<Rules>,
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
    /// How many samples are learned from for each new one. Many more would overfit, because the
    /// positions of one game have much in common.
    const DRAWS_PER_NEW_SAMPLE: usize = 6;
    /// The rate of learning, until there are so many samples. Then it falls with their square root.
    const RATE: (f32, f32) = (0.002, 300_000.0);

    /// With no `rules`, it plays the game's default.
    pub fn new(mut rules: Vec<Rules>, weights: Weights) -> Self {
        if rules.is_empty() {
            rules.push(weights.game.default_rules());
        }
        Self { rules, weights, samples: Vec::new(), games: Vec::new() }
    }

    pub const fn games(&self) -> usize {
        self.games.len()
    }

    fn next_rules(&self) -> Rules {
        self.rules[self.games() % self.rules.len()]
    }

    /// Adds a game of an earlier round. False if the line is no game. One that does not begin with
    /// its rules was played under those whose turn it is.
    pub fn add_game(&mut self, line: &str) -> bool {
        let (rules, steps) = match line.split_once(' ').filter(|(first, _)| !first.contains(':')) {
            Some((rules, steps)) => (Rules::parse(self.weights.game, rules).ok(), steps),
            None => (Some(self.next_rules()), line),
        };
        let Some(labelled) = rules.and_then(|it| selfplay::label(it, steps)) else { return false };
        self.games.push(self.samples.len());
        let mut features = Features::default();
        for (position, target) in labelled {
            features.clear();
            position.features(&mut features);
            if !features.list().is_empty() {
                self.samples.push(Sample { features: features.list().into(), target });
            }
        }
        true
    }

    pub fn round(&mut self, games: usize, nodes: u64, mut after_game: impl FnMut()) -> Round {
        let mut engine = Engine::with_weights(self.weights.clone());
        let limits = SearchLimits { naive: self.games.is_empty(), ..SearchLimits::nodes(nodes) };
        let known = self.samples.len();
        let play = |_| {
            let rules = self.next_rules();
            let steps = selfplay::play(&mut engine, rules, limits, self.games() as u64);
            let line = format!("{rules} {steps}");
            self.add_game(&line);
            after_game();
            line
        };
        let games = (0..games).map(play).collect();
        Round { games, error: self.fit_from(known) }
    }

    /// Fits the weights as if all the games were new.
    pub fn refit(&mut self) -> f32 {
        self.fit_from(0)
    }

    /// Returns the error on the samples from `first_new` on, as it was before.
    fn fit_from(&mut self, first_new: usize) -> f32 {
        let recent =
            &self.samples[self.games.get(self.games() * 3 / 5).map_or(0, |start| *start)..];
        let (fresh, mut trainer) =
            (&self.samples[first_new..], Trainer::new(&self.weights.network));
        let error = trainer.error(fresh);
        let rate = Self::RATE.0 * (Self::RATE.1 / self.samples.len() as f32).sqrt().min(1.0);
        trainer.fit(recent, fresh.len() * Self::DRAWS_PER_NEW_SAMPLE, rate, self.games() as u64);
        self.weights.network = trainer.network();
        error
    }
}
