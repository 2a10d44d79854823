//! The computer's play of Banqi.

mod board;
pub mod ending;
pub mod evaluate;
mod features;
mod hint;
mod ordering;
pub mod puzzle;
mod search;
mod tablebase;
#[cfg(test)]
mod tests;

use self::board::{Board, CaptureRules};
use self::search::Search;
pub use self::tablebase::EndingCache;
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
        iterative_deepening(&mut Search::new(request.game, self, context), request)
    }

    fn reason(&self, step: Step) -> Option<Phrase> {
        hint::reason(self, step)
    }

    fn features(&self, mut add: impl FnMut(usize)) {
        let (board, rules) = (Board::new(self, 0), CaptureRules::new(self.variant()));
        let summary = features::material(&board, &rules, &mut add);
        features::placement(&board, &rules, &summary, add);
    }
}
