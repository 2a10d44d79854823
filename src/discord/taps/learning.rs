//! Taps on a puzzle or a lesson.

use crate::club::{Attempt, Lesson, Pick, PuzzleKey, Result};
use crate::discord::context::RequestContext;
use crate::discord::control::{Action, unknown};
use crate::discord::message::Message;
use crate::discord::views;
use crate::rules::{Game, GameKind};

/// The piece that an action touches, if it can move.
fn picked(game: &Game, action: Action) -> Option<Pick> {
    let Action::Pick(pick) = action else { return None };
    (!game.targets(pick.square).is_empty()).then_some(pick)
}

pub async fn puzzle(
    request: &RequestContext,
    (game, key): (GameKind, PuzzleKey),
    action: Action,
) -> Result<Message> {
    let (club, caller) = (request.club(), request.caller);
    let (puzzle, attempt) = match action {
        Action::Step(step) => club.try_puzzle(caller, (game, key), Some(step)).await?,
        Action::GiveUp => club.try_puzzle(caller, (game, key), None).await?,
        Action::Pick(_) | Action::Unpick => (club.puzzle(caller, game, key).await?, Attempt::None),
        _ => return Err(unknown()),
    };
    let pick = picked(&puzzle.game, action);
    request.draw(move |viewer| views::puzzle(&puzzle, &attempt, pick, viewer)).await
}

pub async fn lesson(
    request: &RequestContext,
    (game, index): (GameKind, u8),
    action: Action,
) -> Result<Message> {
    let mut lesson = Lesson::get(game, index).ok_or_else(unknown)?;
    let attempt = match action {
        Action::Step(step) if lesson.attempt(step) => Attempt::Right,
        Action::Step(step) => {
            lesson.game.check(step)?;
            Attempt::Wrong(step)
        }
        _ => Attempt::None,
    };
    let pick = picked(&lesson.game, action);
    request.draw(move |viewer| views::lesson(&lesson, index, &attempt, pick, viewer)).await
}
