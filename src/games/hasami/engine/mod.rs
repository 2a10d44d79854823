//! The computer's play of Hasami Shogi.

#![expect(clippy::inline_always, reason = "see `Simd::run`")]

mod board;
mod evaluate;
mod features;
mod goals;
mod hint;
mod levels;
mod lines;
mod ordering;
mod patterns;
pub mod puzzle;
mod search;
mod set;
#[cfg(test)]
mod tests;
mod tree;

use self::board::{Board, Geometry};
pub use self::features::FEATURES;
pub use self::levels::{conversion, levels};
use self::search::Search;
use self::set::SquareSet;
use super::rules::Position;
use crate::engine::puzzle::{Goal, Theme};
use crate::engine::root::iterative_deepening;
use crate::engine::{
    Analysis, Defence, Features, SearchContext, SearchRequest, SearchResult, Tactics,
};
use crate::rules::{Played, Step};
use crate::words::Phrase;

impl Tactics for Position {
    fn threat(&self, step: Step) -> Option<(Phrase, Defence)> {
        hint::threat(self, step)
    }

    fn purpose(&self, step: Step) -> Vec<Phrase> {
        hint::purpose(self, step)
    }

    fn solve(&self, goal: Goal, nodes: u64) -> Option<(Vec<Played>, Theme)> {
        puzzle::solve(self, goal, nodes)
    }
}

impl Analysis for Position {
    fn search(
        &self,
        request: SearchRequest<'_>,
        context: SearchContext<'_>,
    ) -> Option<SearchResult> {
        if SquareSet::<1>::fits(self.size()) {
            iterative_deepening(&mut Search::<1>::new(request.game, self, context), request)
        } else {
            iterative_deepening(&mut Search::<3>::new(request.game, self, context), request)
        }
    }

    fn features(&self, features: &mut Features) {
        if SquareSet::<1>::fits(self.size()) {
            features_if_calm::<1>(self, features);
        } else {
            features_if_calm::<3>(self, features);
        }
    }
}

fn features_if_calm<const W: usize>(position: &Position, features: &mut Features) {
    let (board, geometry) = (Board::<W>::new(position, 0), Geometry::new(position.variant()));
    if [board, board.passed()].iter().all(|view| view.winning_move(&geometry).is_none()) {
        evaluate::list_features(&board, &geometry, features);
    }
}
