//! What a game's search is given.

use std::time::Duration;

use super::Simd;
use super::clock::Clock;
use super::level::{BlindSpots, SearchLimits};
use super::network::Network;
use super::transposition::TranspositionTable;
use crate::rules::{Game, Step};

#[derive(Clone, Copy)]
pub struct SearchRequest<'a> {
    pub game: &'a Game,
    /// The steps to choose from. Of equals, the first is taken.
    pub steps: &'a [Step],
    pub limits: SearchLimits,
    pub time: Duration,
    /// Decides which moves a weak level misses in this search.
    pub seed: u64,
    /// A step whose score is wanted even if it is not the best.
    pub compare: Option<Step>,
}

impl<'a> SearchRequest<'a> {
    pub(super) const fn best_of(game: &'a Game, steps: &'a [Step], time: Duration) -> Self {
        Self { game, steps, limits: SearchLimits::FULL, time, seed: 0, compare: None }
    }
}

/// The state and settings of one search.
pub struct SearchContext<'a> {
    pub table: &'a mut TranspositionTable,
    /// Mixed into the table's keys, so that entries made under other conditions are not found.
    pub salt: u64,
    pub clock: Clock,
    pub simd: Simd,
    pub blind_spots: BlindSpots,
    /// It stops at a small depth, so it has time to try every move.
    pub is_shallow: bool,
    pub(super) naive: bool,
    pub(super) trial: Option<&'a Network>,
}

impl<'a> SearchContext<'a> {
    /// The network to evaluate with, or none where the level only counts material.
    pub fn network(&self, built_in: impl FnOnce() -> &'a Network) -> Option<&'a Network> {
        (!self.naive).then(|| self.trial.unwrap_or_else(built_in))
    }
}
