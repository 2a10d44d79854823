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

use self::board::{Board, Powers};
use self::search::Search;
pub use self::tablebase::EndingCache;
use super::rules::Position;
use crate::engine::root::deepen;
use crate::engine::{Analysis, SearchContext, SearchRequest, SearchResult};
use crate::rules::Step;
use crate::words::Phrase;

impl Analysis for Position {
    fn search(
        &self,
        request: SearchRequest<'_>,
        context: SearchContext<'_>,
    ) -> Option<SearchResult> {
        deepen(&mut Search::new(request.game, self, context), request)
    }

    fn reason(&self, step: Step) -> Option<Phrase> {
        hint::reason(self, step)
    }

    fn features(&self, mut add: impl FnMut(usize)) {
        let (board, powers) = (Board::new(self, 0), Powers::new(self.variant()));
        let census = features::material(&board, &powers, &mut add);
        features::placement(&board, &powers, &census, add);
    }
}
