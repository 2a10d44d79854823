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

use self::board::{Board, Geometry};
pub use self::features::FEATURES;
pub use self::levels::levels;
use self::search::Search;
use self::set::SquareSet;
use super::rules::Position;
use crate::engine::root::iterative_deepening;
use crate::engine::{Analysis, Features, SearchContext, SearchRequest, SearchResult};
use crate::rules::Step;
use crate::words::Phrase;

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

    fn reason(&self, step: Step) -> Option<Phrase> {
        hint::reason(self, step)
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
