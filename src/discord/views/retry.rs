//! A mistake of a reviewed game, as a position to solve.

use super::common::Viewer;
use super::learning::exercise;
use super::review::fault;
use super::scene::{Picture, disc};
use crate::club::{Attempt, Focus, Retry};
use crate::discord::control::{Action, Control};
use crate::discord::message::{Message, Style};
use crate::words::{Phrase, phrase};

fn what_was_played(Retry { game, mistake, played, .. }: &Retry) -> Option<Phrase> {
    let side = game.side_of(mistake.seat)?;
    Some(phrase!(
        "retry-played",
        step = mistake.index + 1,
        disc = disc(side),
        side = side.name(),
        played = game.position().label(*played),
        fault = fault(mistake),
    ))
}

pub fn retry(retry: &Retry, focus: Focus, viewer: Viewer) -> Message {
    let Retry { key, place, count, ref game, attempt, .. } = *retry;
    let mut text = vec![phrase!("retry-title", number = place + 1, count = count)];
    text.extend(what_was_played(retry));
    let control = |place, action| Control::Retry { key, place, action };
    let Some((answer, reason)) = retry.answer.clone() else {
        if let Attempt::Wrong(step) = attempt {
            text.push(phrase!("retry-wrong", step = step, same = step == retry.played));
        }
        text.push(phrase!("retry-task"));
        let give_up = (control(place, Action::GiveUp), phrase!("button-show-answer"), Style::Plain);
        let picture = Picture { focus, ..Picture::of(game, viewer) };
        return exercise(picture, text, Some(&|action| control(place, action)), vec![give_up]);
    };
    let label = game.position().label(answer);
    text.push(phrase!("retry-answer", found = attempt == Attempt::Right, step = label));
    text.extend(reason);
    let is_last = place + 1 == count;
    text.extend(is_last.then(|| phrase!("retry-done")));
    let onwards = if is_last {
        (Control::NextPuzzle(game.rules().game()), phrase!("button-retry-puzzle"), Style::Plain)
    } else {
        (control(place + 1, Action::Show), phrase!("button-next-mistake"), Style::Success)
    };
    let picture = Picture { advice: Some(answer), last: &[], ..Picture::of(game, viewer) };
    exercise(picture, text, None, vec![onwards])
}
