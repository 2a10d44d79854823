//! The computer's play of Hasami Shogi.

mod board;
pub mod evaluate;
mod features;
mod goals;
mod hint;
pub mod puzzle;
mod search;
mod set;

use self::board::{Board, Field};
use self::search::Search;
use self::set::Set;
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
        if Set::<1>::fits(self.size()) {
            deepen(&mut Search::<1>::new(request.game, self, context), request)
        } else {
            deepen(&mut Search::<3>::new(request.game, self, context), request)
        }
    }

    fn reason(&self, step: Step) -> Option<Phrase> {
        hint::reason(self, step)
    }

    fn features(&self, add: impl FnMut(usize)) {
        features::features(&Board::<3>::new(self, 0), &Field::new(self.variant()), add);
    }
}
