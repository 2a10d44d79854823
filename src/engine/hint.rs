//! A good step, with the threat that it faces and a reason that is checked against the position.

use std::time::Duration;

use super::ordinary::Scale;
use super::score::FORCED;
use super::{Defence, Engine, SearchRequest};
use crate::rules::{Game, Played, Position, Step};
use crate::words::{Phrase, phrase};

/// With less than this, between ordinary players, a hint says that the game is as good as lost.
const HOPELESS: f32 = 0.05;

impl Engine {
    /// The top level's step and why it is good. There is none once the game is over.
    pub fn hint(&mut self, game: &Game, time: Duration) -> Option<(Step, Phrase)> {
        let (steps, position) = (game.legal(), game.position());
        let result = self.solve_or_search(SearchRequest::best_of(game, &steps, time))?;
        let step = result.step;
        if wins_at_once(game, step) {
            return Some((step, phrase!("hint-wins")));
        }
        let all_known = steps.iter().all(|step| position.reveals(*step).is_none());
        let scale = Scale::after(game.rules(), game.steps().len());
        let chances = result.solved.unwrap_or(scale.chances(result.score));
        let threat = position.tactics().threat(step);
        let parries = matches!(threat, Some((_, Defence::Stops)));
        let mut sentences = Vec::from_iter(threat.map(tell_threat));
        if result.score < -FORCED || result.solved.is_some_and(|it| it < 0.5) {
            sentences.push(phrase!("hint-lost"));
        } else if steps.len() == 1 {
            sentences.push(phrase!("hint-only-step"));
        } else if all_known && (result.score > FORCED || result.solved.is_some_and(|it| it > 0.5)) {
            sentences.push(phrase!("hint-forces-win"));
        } else {
            let purpose = position.tactics().purpose(step);
            let is_explained = parries || !purpose.is_empty();
            sentences.extend(purpose);
            if chances < HOPELESS {
                sentences.push(phrase!("hint-nearly-lost"));
            } else if !is_explained {
                let percent = (chances * 100.0).round() as u8;
                sentences.push(phrase!("hint-best-chances", percent = percent));
            }
        }
        Some((step, paragraph(sentences)?))
    }
}

fn tell_threat((threat, defence): (Phrase, Defence)) -> Phrase {
    let defence = match defence {
        Defence::Stops => "stops",
        Defence::Fails => "fails",
        Defence::Unclear => "unclear",
    };
    phrase!("hint-threat", threat = threat, defence = defence)
}

fn paragraph(sentences: impl IntoIterator<Item = Phrase>) -> Option<Phrase> {
    sentences.into_iter().reduce(|first, next| phrase!("hint-then", first = first, next = next))
}

/// What a legal step does for its player, if that can be seen on the board.
pub fn reason(position: &Position, step: Step) -> Option<Phrase> {
    let tactics = position.tactics();
    paragraph(tactics.threat(step).map(tell_threat).into_iter().chain(tactics.purpose(step)))
}

fn wins_at_once(game: &Game, step: Step) -> bool {
    let mut after = game.clone();
    after.play(Played { step, revealed: None }).is_ok()
        && after.verdict().and_then(|verdict| after.seat_of(verdict.winner?))
            == Some(game.to_move())
}
