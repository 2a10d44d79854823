//! Positions with one proven way to win.

pub mod proof;

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::rules::{GameKind, Position, Step};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub position: Position,
    /// The solver's steps and the defender's in turn, ending with the solver's win.
    pub line: Vec<Step>,
}

/// A win in two or three turns. The same seed gives the same puzzle.
pub fn puzzle(game: GameKind, seed: u64) -> Puzzle {
    let attempt = |seed| (game.description().puzzle)(&mut StdRng::seed_from_u64(seed));
    // The composers give up after a bounded effort, which hardly any seed exhausts.
    attempt(seed).or_else(|| attempt(0)).expect("seed 0 has a puzzle, as a test shows")
}
