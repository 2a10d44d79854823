//! Taps on a puzzle or a lesson.

use crate::club::{Attempt, Focus, Lesson, PuzzleKey, Result};
use crate::discord::context::RequestContext;
use crate::discord::control::{Action, unknown};
use crate::discord::message::Message;
use crate::discord::views;
use crate::rules::{Game, GameKind};

/// Where an action turns the buttons. A piece that cannot move is not picked.
fn focus(game: &Game, action: Action) -> Focus {
    let can_move =
        |focus: &Focus| focus.pick().is_none_or(|pick| !game.targets(pick.square).is_empty());
    action.focus().filter(can_move).unwrap_or_default()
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
        _ if action.focus().is_some() => (club.puzzle(caller, game, key).await?, Attempt::None),
        _ => return Err(unknown()),
    };
    let focus = focus(&puzzle.game, action);
    request.draw(move |viewer| views::puzzle(&puzzle, &attempt, focus, viewer)).await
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
    let focus = focus(&lesson.game, action);
    let has_members = !request.is_direct();
    request
        .draw(move |viewer| views::lesson(&lesson, index, &attempt, focus, viewer, has_members))
        .await
}
