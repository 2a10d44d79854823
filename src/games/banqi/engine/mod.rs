//! The computer's play of Banqi.

#![expect(clippy::inline_always, reason = "see `Simd::run`")]

mod board;
pub mod ending;
mod evaluate;
mod features;
mod hint;
mod levels;
mod material;
mod ordering;
pub mod puzzle;
mod search;
mod tablebase;
#[cfg(test)]
mod tests;

use self::board::{Board, CaptureRules};
pub use self::features::FEATURES;
pub use self::levels::levels;
use self::search::Search;
pub use self::tablebase::EndingCache;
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
        iterative_deepening(&mut Search::new(request.game, self, context), request)
    }

    fn reason(&self, step: Step) -> Option<Phrase> {
        hint::reason(self, step)
    }

    fn features(&self, list: &mut Features) {
        let (board, rules) = (Board::new(self, 0), CaptureRules::new(self.variant()));
        let summary = material::features(&board, &rules, list);
        features::placement(&board, &rules, &summary, list);
    }
}
