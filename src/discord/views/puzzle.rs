//! A puzzle, as its solver sees it.

use super::common::Viewer;
use super::learning::exercise;
use super::scene::{Picture, disc};
use crate::club::{Attempt, Focus, Puzzle, Solved};
use crate::discord::control::{Action, Control, Daily};
use crate::discord::message::{Message, Style};
use crate::rules::Seat;
use crate::words::{Phrase, phrase};

pub(super) fn title(puzzle: &Puzzle) -> Phrase {
    let (daily, rules) = (puzzle.is_daily, puzzle.game.rules());
    phrase!("puzzle-title", daily = daily, game = rules.game().name(), rules = rules.name())
}

/// `None` once it is finished.
pub(super) fn task(puzzle: &Puzzle) -> Option<Phrase> {
    let turns = puzzle.turns_left();
    let side = puzzle.game.side_of(Seat::First).filter(|_| turns > 0)?;
    Some(phrase!("puzzle-task", disc = disc(side), side = side.name(), turns = turns))
}

fn outcome(puzzle: &Puzzle, attempt: &Attempt) -> Option<Phrase> {
    if let Some(solved) = puzzle.solved {
        return Some(phrase!("puzzle-solved-in", tries = solved.tries));
    }
    let is_finished = puzzle.turns_left() == 0;
    Some(match attempt {
        Attempt::Right if is_finished => phrase!("puzzle-solved"),
        Attempt::Right => phrase!("puzzle-right"),
        Attempt::Wrong(step) => phrase!("puzzle-wrong", step = *step),
        Attempt::GivenUp(line) => {
            let line: Vec<_> = line.iter().map(|step| phrase!("plain", text = *step)).collect();
            phrase!("puzzle-answer", line = line)
        }
        Attempt::None if is_finished => {
            let steps = puzzle.game.steps().iter();
            let line: Vec<_> = steps.map(|played| phrase!("plain", text = played.step)).collect();
            phrase!("puzzle-finished", line = line)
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

pub fn puzzle(puzzle: &Puzzle, attempt: &Attempt, focus: Focus, viewer: Viewer) -> Message {
    let (game, key, last) = (puzzle.game.rules().game(), puzzle.key, puzzle.game.last_two_turns());
    let picture = Picture { last, focus, ..Picture::of(&puzzle.game, viewer) };
    let mut text = vec![title(puzzle)];
    text.extend(outcome(puzzle, attempt));
    text.extend((puzzle.streak > 0).then(|| phrase!("puzzle-streak", days = puzzle.streak)));
    let Some(task) = task(puzzle) else {
        let is_named = puzzle.solved.and_then(|solved| solved.is_named);
        let naming = is_named.map(|named| phrase!("daily-naming", named = named));
        text.extend(naming.map(|naming| phrase!("small-print", text = naming)));
        return exercise(picture, text, None, onwards(puzzle));
    };
    text.push(task);
    let control = |action| Control::Puzzle { game, key, action };
    let give_up = (control(Action::GiveUp), phrase!("button-show-answer"), Style::Plain);
    exercise(picture, text, Some(&control), vec![give_up])
}
