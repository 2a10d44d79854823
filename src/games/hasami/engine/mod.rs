//! The computer's play of Hasami Shogi.

mod board;
pub mod evaluate;
mod features;
mod goals;
mod hint;
pub mod puzzle;
mod search;
mod set;
#[cfg(test)]
mod tests;

use self::board::{Board, Geometry};
use self::search::Search;
use self::set::SquareSet;
use super::rules::Position;
use crate::engine::root::iterative_deepening;
use crate::engine::{Analysis, SearchContext, SearchRequest, SearchResult};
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

    fn features(&self, add: impl FnMut(usize)) {
        features::features(&Board::<3>::new(self, 0), &Geometry::new(self.variant()), add);
    }
}
