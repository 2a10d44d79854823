//! A puzzle, as its solver sees it.

use super::common::Viewer;
use super::learning::{exercise, rules_button};
use super::scene::{Picture, disc};
use crate::club::{Attempt, Focus, Puzzle, PuzzleKey, Solved};
use crate::discord::control::{Action, Control, Daily};
use crate::discord::message::{Button, Message, Row, Style};
use crate::engine::puzzle::{Goal, compare_flips, flip_odds};
use crate::rules::Seat;
use crate::words::{Language, Phrase, phrase};

pub(super) fn title(puzzle: &Puzzle) -> Phrase {
    let (daily, rules) = (puzzle.is_daily, puzzle.game.rules());
    phrase!("puzzle-title", daily = daily, game = rules.game().name(), rules = rules.name())
}

/// `None` once it is finished.
pub(super) fn task(puzzle: &Puzzle) -> Option<Phrase> {
    let side = puzzle.game.side_of(Seat::First).filter(|_| !puzzle.is_finished())?;
    let goal = puzzle.goal.task(puzzle.turns_left());
    Some(phrase!("puzzle-task", disc = disc(side), side = side.name(), goal = goal))
}

/// Its theme and rating, the member's own rating, and their streak.
fn standing(puzzle: &Puzzle) -> Vec<Phrase> {
    let ratings = || {
        let (theme, rating, solver) = (puzzle.theme?.name(), puzzle.rating?, puzzle.solver?);
        let gain = solver.gain.map(|gain| format!(" ({gain:+})")).unwrap_or_default();
        let own = format!("{}{gain}", solver.rating);
        Some(phrase!("puzzle-ratings", theme = theme, rating = rating, own = own))
    };
    let streak = (puzzle.streak > 0).then(|| phrase!("puzzle-streak", days = puzzle.streak));
    ratings().into_iter().chain(streak).collect()
}

fn written_answer(puzzle: &Puzzle) -> Vec<Phrase> {
    puzzle.game.steps().iter().map(|played| phrase!("plain", text = played.step)).collect()
}

fn outcome(puzzle: &Puzzle, attempt: Attempt) -> Option<Phrase> {
    if let Some(solved) = puzzle.solved {
        return Some(phrase!("puzzle-solved-in", tries = solved.tries));
    }
    Some(match attempt {
        Attempt::Right if puzzle.is_finished() => phrase!("puzzle-solved"),
        Attempt::Right => phrase!("puzzle-right"),
        Attempt::Wrong(step) => phrase!("puzzle-wrong", step = step, goal = puzzle.goal.id()),
        Attempt::GivenUp(_) => phrase!("puzzle-answer", line = written_answer(puzzle)),
        Attempt::None if puzzle.is_finished() => {
            phrase!("puzzle-finished", line = written_answer(puzzle))
        }
        Attempt::None => return None,
    })
}

/// What a member can do once it is finished.
fn onwards(puzzle: &Puzzle) -> Vec<(Control, Phrase, Style)> {
    let game = puzzle.game.rules().game();
    let another = |style| (Control::NextPuzzle(game), phrase!("button-another-puzzle"), style);
    let Some(Solved { day, may_share, is_named: Some(is_named), .. }) = puzzle.solved else {
        return vec![another(Style::Success)];
    };
    let rename = Control::Daily(Daily::Name { game, day, is_named: !is_named });
    let rename = (rename, phrase!("button-daily-naming", named = is_named), Style::Plain);
    if !may_share {
        return vec![another(Style::Success), rename];
    }
    let share = Control::Daily(Daily::Share { game, day });
    vec![(share, phrase!("button-share-solution"), Style::Success), another(Style::Plain), rename]
}

/// Previous and Next through the answer, if the puzzle is stored.
fn stepping(puzzle: &Puzzle, at: usize, language: Language) -> Option<Row> {
    let (game, key, steps) = (puzzle.game.rules().game(), puzzle.key, puzzle.game.steps().len());
    let button = |to: usize, label: Phrase, style| Button {
        disabled: to == at,
        ..Button::new(
            Control::Puzzle { game, key, action: Action::At(to as u8) },
            language.say(&label),
            style,
        )
    };
    let onwards = if at < steps { Style::Primary } else { Style::Plain };
    (key != PuzzleKey::default()).then(|| {
        Row::Buttons(vec![
            button(at.saturating_sub(1), phrase!("button-previous-step"), Style::Plain),
            button(steps.min(at + 1), phrase!("button-next-step"), onwards),
        ])
    })
}

/// A finished puzzle, on the board after so many steps of its answer.
fn finished(puzzle: &Puzzle, attempt: Attempt, at: usize, viewer: Viewer) -> Message {
    let steps = puzzle.game.steps().len();
    let (at, then) = (at.min(steps), puzzle.game.after(at));
    let mut text = vec![title(puzzle)];
    text.extend(outcome(puzzle, attempt));
    if puzzle.goal == Goal::Flip {
        text.extend(compare_flips(puzzle.game.start()));
    }
    text.extend(standing(puzzle));
    let is_named = puzzle.solved.and_then(|solved| solved.is_named);
    let naming = is_named.map(|named| phrase!("daily-naming", named = named));
    text.extend(naming.map(|naming| phrase!("small-print", text = naming)));
    text.push(phrase!("replay-step", step = at, steps = steps));
    let mut ways = onwards(puzzle);
    ways.push(rules_button(puzzle.game.rules()));
    let mut message = exercise(Picture::of(&then, viewer), text, None, ways);
    message.rows.splice(..0, stepping(puzzle, at, viewer.language));
    message
}

pub fn answer(puzzle: &Puzzle, at: usize, viewer: Viewer) -> Message {
    finished(puzzle, Attempt::GivenUp(0), at, viewer)
}

pub fn puzzle(puzzle: &Puzzle, attempt: Attempt, focus: Focus, viewer: Viewer) -> Message {
    let Some(task) = task(puzzle) else {
        let at = if let Attempt::GivenUp(found) = attempt { found + 1 } else { usize::MAX };
        return finished(puzzle, attempt, at, viewer);
    };
    let (rules, key, last) = (puzzle.game.rules(), puzzle.key, puzzle.game.last_two_turns());
    let picture = Picture { last, focus, ..Picture::of(&puzzle.game, viewer) };
    let mut text = vec![title(puzzle)];
    text.extend(standing(puzzle).into_iter().chain(outcome(puzzle, attempt)));
    if let (Attempt::Wrong(step), Goal::Flip) = (attempt, puzzle.goal) {
        text.extend(flip_odds(puzzle.game.start(), step));
    }
    text.push(task);
    let control = |action| Control::Puzzle { game: rules.game(), key, action };
    let give_up = (control(Action::GiveUp), phrase!("button-show-answer"), Style::Plain);
    exercise(picture, text, Some(&control), vec![give_up, rules_button(rules)])
}
