//! A puzzle, as its solver sees it.

use super::common::Viewer;
use super::learning::exercise;
use super::scene::{Picture, disc};
use crate::club::{Attempt, Focus, Puzzle};
use crate::discord::control::{Action, Control};
use crate::discord::message::{Message, Style};
use crate::rules::Seat;
use crate::words::phrase;

pub fn puzzle(puzzle: &Puzzle, attempt: &Attempt, focus: Focus, viewer: Viewer) -> Message {
    let (rules, key, turns) = (puzzle.game.rules(), puzzle.key, puzzle.turns_left());
    let (game, last) = (rules.game(), puzzle.game.last_two_turns());
    let picture = Picture { last, focus, ..Picture::of(&puzzle.game, viewer) };
    let mut text = vec![phrase!(
        "puzzle-title",
        daily = puzzle.is_daily,
        game = game.name(),
        rules = rules.name()
    )];
    match attempt {
        Attempt::Right if turns == 0 => text.push(phrase!("puzzle-solved")),
        Attempt::Right => text.push(phrase!("puzzle-right")),
        Attempt::Wrong(step) => text.push(phrase!("puzzle-wrong", step = *step)),
        Attempt::GivenUp(line) => {
            let line: Vec<_> = line.iter().map(|step| phrase!("plain", text = *step)).collect();
            text.push(phrase!("puzzle-answer", line = line));
        }
        Attempt::None => {}
    }
    text.extend((puzzle.streak > 0).then(|| phrase!("puzzle-streak", days = puzzle.streak)));
    let Some(side) = puzzle.game.side_of(Seat::First).filter(|_| turns > 0) else {
        let another = (Control::NextPuzzle(game), phrase!("button-another-puzzle"), Style::Success);
        return exercise(picture, text, None, vec![another]);
    };
    text.push(phrase!("puzzle-task", disc = disc(side), side = side.name(), turns = turns));
    let control = |action| Control::Puzzle { game, key, action };
    let give_up = (control(Action::GiveUp), phrase!("button-show-answer"), Style::Plain);
    exercise(picture, text, Some(&control), vec![give_up])
}
