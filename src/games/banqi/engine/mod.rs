//! The computer's play of Banqi.

#![expect(clippy::inline_always, reason = "see `Simd::run`")]

mod board;
pub mod ending;
mod evaluate;
mod features;
mod flips;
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
pub use self::levels::{conversion, levels};
use self::search::Search;
pub use self::tablebase::EndingCache;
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

    fn flip_odds(&self, step: Step) -> Option<(i32, Phrase)> {
        flips::odds(self, step)
    }
}

impl Analysis for Position {
    fn search(
        &self,
        request: SearchRequest<'_>,
        context: SearchContext<'_>,
    ) -> Option<SearchResult> {
        iterative_deepening(&mut Search::new(request.game, self, context), request)
    }

    fn features(&self, list: &mut Features) {
        let (board, rules) = (Board::new(self, 0), CaptureRules::new(self.variant()));
        let summary = material::features(&board, &rules, list);
        features::placement(&board, &rules, &summary, list);
    }
}
