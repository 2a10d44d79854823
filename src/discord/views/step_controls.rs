//! The controls that offer every legal step, in any message that is played on.

use super::common::buttons;
use super::scene::Picture;
use super::{grid_controls, list_controls};
use crate::discord::control::{Action, Control};
use crate::discord::message::{Button, Row, Style};
use crate::rules::{Game, Seat, Step};
use crate::words::phrase;

/// Up to four rows, and the buttons that belong at the start of the last row.
pub fn lay_out(
    picture: Picture<'_>,
    control: &dyn Fn(Action) -> Control,
) -> (Vec<Row>, Vec<Button>) {
    let (game, language) = (picture.game, picture.viewer.language);
    let (rows, back, next_page) = if let Some(shape) = game.rules().game().button_grid() {
        let (rows, half) = grid_controls::lay_out(game, shape, picture.focus, control);
        (rows, Action::Page(half), None)
    } else {
        let (rows, next_page) = list_controls::lay_out(picture, control);
        (rows, Action::Unpick, next_page)
    };
    let stop = Action::Step(Step::Stop);
    let extras = [
        picture.focus.pick().map(|_| (back, phrase!("button-back"))),
        next_page,
        game.check(Step::Stop).is_ok().then(|| (stop, game.position().label(Step::Stop))),
    ];
    let part = |(action, label)| (control(action), label, Style::Plain);
    (rows, buttons(language, extras.into_iter().flatten().map(part)))
}

/// What a player has while they wait, so that the message keeps its height from turn to turn.
pub fn while_waiting(game: &Game, seat: Seat, control: &dyn Fn(Action) -> Control) -> Vec<Row> {
    let shape = game.rules().game().button_grid();
    shape.map_or_else(Vec::new, |shape| grid_controls::disabled(game, shape, seat, control))
}
