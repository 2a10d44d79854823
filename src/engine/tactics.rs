//! What each game can prove and explain about a position, for hints and puzzles.

use super::puzzle::{Goal, Theme};
use crate::rules::{Played, Step};
use crate::words::Phrase;

/// What a step does about a threat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defence {
    Stops,
    Fails,
    /// It depends on what is revealed, or on the rest of the turn.
    Unclear,
}

pub trait Tactics {
    /// The opponent's gravest threat, and what a legal step does about it.
    fn threat(&self, step: Step) -> Option<(Phrase, Defence)>;

    /// What else a legal step does for its player, and any capture that it allows.
    fn purpose(&self, step: Step) -> Vec<Phrase>;

    /// The only way to a goal, with the best defence between its steps, and its theme. There is none
    /// if there are several ways, or if the proof takes more than `nodes`.
    fn solve(&self, goal: Goal, nodes: u64) -> Option<(Vec<Played>, Theme)>;

    /// Counts what a flip may turn up, by what it then wins or loses. With it comes its worth, to
    /// compare flips by.
    fn flip_odds(&self, _step: Step) -> Option<(i32, Phrase)> {
        None
    }
}
