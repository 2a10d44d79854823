//! Taps on a puzzle, a lesson, or a mistake that is tried again.

use crate::club::{
    Attempt, Focus, Guess, Invitation, Lesson, PuzzleKey, Result, TableKey, TimeControl,
};
use crate::discord::commands::playing;
use crate::discord::context::RequestContext;
use crate::discord::control::{Action, unknown};
use crate::discord::message::Message;
use crate::discord::reply::Reply;
use crate::discord::views::{self, Onwards};
use crate::engine::Level;
use crate::rules::{Game, GameKind, Rules};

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
        Action::At(steps) => {
            let puzzle = club.puzzle(caller, game, key).await?;
            if !puzzle.is_finished() {
                return Err(unknown());
            }
            return request.draw(move |viewer| views::answer(&puzzle, steps.into(), viewer)).await;
        }
        _ if action.focus().is_some() => (club.puzzle(caller, game, key).await?, Attempt::None),
        _ => return Err(unknown()),
    };
    let focus = focus(&puzzle.game, action);
    request.draw(move |viewer| views::puzzle(&puzzle, attempt, focus, viewer)).await
}

pub async fn lesson(
    request: &RequestContext,
    (rules, topic): (Rules, u8),
    action: Action,
) -> Result<Reply> {
    let (club, caller) = (request.club(), request.caller);
    let mut lesson = Lesson::get(rules, topic).ok_or_else(unknown)?;
    // A control from before the channel's rules changed may be of a lesson that they lack.
    let action = if lesson.topic == topic { action } else { Action::Show };
    let attempt = match action {
        Action::Step(step) if lesson.attempt(step) => {
            club.note_lesson(caller.member, &lesson).await?;
            Attempt::Right
        }
        Action::Step(step) => {
            lesson.game.check(step)?;
            Attempt::Wrong(step)
        }
        _ => Attempt::None,
    };
    let onwards = match club.variant(caller, rules.game()).await? {
        (in_force, _) if in_force != rules => Onwards::Practice,
        _ if request.is_direct() => Onwards::Computer,
        _ => Onwards::Anyone,
    };
    let focus = focus(&lesson.game, action);
    let draw = move |viewer| views::lesson(&lesson, attempt, focus, viewer, onwards);
    Ok(Reply::Update(request.draw(draw).await?))
}

pub async fn practise(request: &RequestContext, rules: Rules) -> Result<Reply> {
    let invitation = Invitation {
        rules: Some(rules.spelled_out()),
        clock: Some(TimeControl::Unlimited),
        level: Level::new(1),
        ..Invitation::to(rules.game())
    };
    playing::open(request, invitation).await
}

pub async fn retry(
    request: &RequestContext,
    mistake: (TableKey, u8),
    action: Action,
) -> Result<Reply> {
    let guess = match action {
        Action::Step(step) => Some(Guess::Step(step)),
        Action::GiveUp => Some(Guess::GiveUp),
        _ => None,
    };
    let retry = request.club().retry(request.caller, mistake, guess).await?;
    let focus = focus(&retry.game, action);
    let shown = request.draw(move |viewer| views::retry(&retry, focus, viewer)).await?;
    // The first is a new message, so that the review stays.
    Ok(if action == Action::Start { Reply::Private(shown) } else { Reply::Update(shown) })
}
