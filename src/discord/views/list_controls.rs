//! On a large board: the pieces that can move, or the picked one's targets, in the order in which
//! they lie in the picture. Buttons where four rows hold them, and otherwise menus.

use std::cmp::Reverse;

use super::scene::Picture;
use crate::club::Pick;
use crate::discord::control::{Action, Control};
use crate::discord::message::{
    BUTTONS_PER_ROW, Button, MAX_ROWS, MenuOption, OPTIONS_PER_MENU, Row, Style,
};
use crate::rules::{Square, Step};
use crate::words::{Language, Phrase, phrase};

/// The last row is kept for Back, More and the like.
const ROWS: usize = MAX_ROWS - 1;
const PER_PAGE: usize = ROWS * OPTIONS_PER_MENU;

/// A piece or a target, before it is laid out as a button or a menu's option.
struct Choice {
    square: Square,
    action: Action,
    label: String,
    style: Style,
}

fn pieces(picture: Picture<'_>) -> Vec<Choice> {
    let origin = |step| if let Step::Move { from, .. } = step { Some(from) } else { None };
    let mut squares: Vec<_> = picture.game.legal().into_iter().filter_map(origin).collect();
    squares.sort_unstable();
    squares.dedup();
    let choice = |square: Square| Choice {
        square,
        action: Action::Pick(Pick { square, page: 0 }),
        label: square.to_string(),
        style: Style::Primary,
    };
    squares.into_iter().map(choice).collect()
}

fn targets(Picture { game, viewer, .. }: Picture<'_>, from: Square) -> Vec<Choice> {
    let choice = |to: Square| {
        let step = Step::Move { from, to };
        let captures = game.position().captures(step);
        Choice {
            square: to,
            action: Action::Step(step),
            label: viewer.language.say(&phrase!("label-target", square = to, captures = captures)),
            style: if captures > 0 { Style::Danger } else { Style::Primary },
        }
    };
    game.targets(from).into_iter().map(choice).collect()
}

/// The rows, and a button for the next page if the targets need several.
pub fn lay_out(
    picture: Picture<'_>,
    control: &dyn Fn(Action) -> Control,
) -> (Vec<Row>, Option<(Action, Phrase)>) {
    let pick = picture.focus.pick();
    let (mut choices, prompt) = match pick {
        Some(pick) => (targets(picture, pick.square), phrase!("menu-target")),
        None => (pieces(picture), phrase!("menu-piece")),
    };
    choices.sort_unstable_by_key(|choice| (Reverse(choice.square.rank()), choice.square.file()));
    if picture.is_flipped() {
        choices.reverse();
    }
    let pages = choices.len().div_ceil(PER_PAGE).max(1);
    let page = pick.map_or(0, |pick| usize::from(pick.page) % pages);
    let next_page = pick.filter(|_| pages > 1).map(|pick| {
        let next = Pick { page: ((page + 1) % pages) as u8, ..pick };
        (Action::Pick(next), phrase!("button-more-targets", page = page + 1, pages = pages))
    });
    let shown = choices.chunks(PER_PAGE).nth(page).unwrap_or_default();
    let rows = if shown.len() <= ROWS * BUTTONS_PER_ROW {
        button_rows(shown, control)
    } else {
        menus(shown, &prompt, picture.viewer.language, control)
    };
    (rows, next_page)
}

/// Each rank starts a row, if there are rows enough.
fn button_rows(choices: &[Choice], control: &dyn Fn(Action) -> Control) -> Vec<Row> {
    let ranks = choices.chunk_by(|left, right| left.square.rank() == right.square.rank());
    let mut rows: Vec<_> = ranks.flat_map(|rank| rank.chunks(BUTTONS_PER_ROW)).collect();
    if rows.len() > ROWS {
        rows = choices.chunks(BUTTONS_PER_ROW).collect();
    }
    let button =
        |choice: &Choice| Button::new(control(choice.action), choice.label.clone(), choice.style);
    rows.into_iter().map(|row| Row::Buttons(row.iter().map(button).collect())).collect()
}

fn menus(
    choices: &[Choice],
    prompt: &Phrase,
    language: Language,
    control: &dyn Fn(Action) -> Control,
) -> Vec<Row> {
    let count = choices.len().div_ceil(OPTIONS_PER_MENU);
    let option = |choice: &Choice| MenuOption {
        label: choice.label.clone(),
        value: choice.action.to_string(),
        description: None,
    };
    let menu = |(part, index): (&[Choice], u8)| {
        let (first, last) = (part[0].square, part[part.len() - 1].square);
        let span = phrase!("menu-span", prompt = prompt.clone(), first = first, last = last);
        Row::Menu {
            control: control(Action::Menu(index)),
            placeholder: language.say(if count == 1 { prompt } else { &span }),
            options: part.iter().map(option).collect(),
        }
    };
    choices.chunks(choices.len().div_ceil(count)).zip(0..).map(menu).collect()
}
