//! A good step, with a reason that is checked against the position.

use std::time::Duration;

use super::score::FORCED;
use super::{Analysis, Engine, SearchRequest};
use crate::rules::{Game, Played, Position, Step};
use crate::words::{Phrase, phrase};

impl Engine {
    /// The top level's step and why it is good. There is none once the game is over.
    pub fn hint(&mut self, game: &Game, time: Duration) -> Option<(Step, Phrase)> {
        let steps = game.legal();
        let result = self.solve_or_search(SearchRequest::best_of(game, &steps, time))?;
        let step = result.step;
        let all_known = steps.iter().all(|step| game.position().reveals(*step).is_none());
        let reason = if wins_at_once(game, step) {
            phrase!("hint-wins")
        } else if steps.len() == 1 {
            phrase!("hint-only-step")
        } else if all_known && (result.score > FORCED || result.solved.is_some_and(|it| it > 0.5)) {
            phrase!("hint-forces-win")
        } else {
            let percent = (result.chances() * 100.0).round() as u8;
            reason(game.position(), step)
                .unwrap_or_else(|| phrase!("hint-best-chances", percent = percent))
        };
        Some((step, reason))
    }
}

/// What a legal step does for its player, if that can be seen on the board.
pub fn reason(position: &Position, step: Step) -> Option<Phrase> {
    position.reason(step)
}

fn wins_at_once(game: &Game, step: Step) -> bool {
    let mut after = game.clone();
    after.play(Played { step, revealed: None }).is_ok()
        && after.verdict().and_then(|verdict| after.seat_of(verdict.winner?))
            == Some(game.to_move())
}
