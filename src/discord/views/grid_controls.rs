//! Half of a small board as buttons that lie as in the picture, and a column beside them.

use crate::club::{Focus, Pick};
use crate::discord::control::{Action, Control};
use crate::discord::message::{Button, Row, Style};
use crate::rules::{Effect, Game, Seat, Square, Step};

/// The board's files and ranks.
type Shape = (u8, u8);

/// What a square's button does and how it looks.
pub type Offered = (Action, Style);

const fn half_of((files, _): Shape, square: Square) -> u8 {
    square.file() / (files / 2)
}

fn where_last_played(game: &Game, shape: Shape, seat: Seat) -> u8 {
    let square = game.last_turn_of(seat).iter().rev().find_map(Effect::square);
    square.map_or(0, |square| half_of(shape, square))
}

/// Captures, and attacks on face-down pieces, are red.
pub fn move_style(game: &Game, step: Step) -> Style {
    let position = game.position();
    let attacks = position.captures(step) > 0 || position.reveals(step).is_some();
    if attacks { Style::Danger } else { Style::Primary }
}

/// Each square that a turn can start on. Flips are green, like the backs of the pieces.
fn starts(legal: &[Step]) -> Vec<(Square, Offered)> {
    let start = |step: &Step| match *step {
        Step::Flip(square) => Some((square, (Action::Step(*step), Style::Success))),
        Step::Move { from, .. } => {
            Some((from, (Action::Pick(Pick { square: from, page: 0 }), Style::Primary)))
        }
        Step::Stop => None,
    };
    legal.iter().filter_map(start).collect()
}

/// The moves that most deserve one tap: captures, then those of the piece that the player moved
/// last, since a chase or a flight goes on with it. No search chooses them, which would be a hint.
fn shortcuts(game: &Game, legal: Vec<Step>) -> impl Iterator<Item = Step> {
    let latest = game.last_turn_of(game.to_move()).iter().rfind(|effect| effect.moved);
    let rank = |step: Step| match (step, latest.map(|effect| effect.step)) {
        _ if game.position().captures(step) > 0 => Some(0),
        (Step::Move { from, to }, Some(Step::Move { from: came_from, to: stands_on }))
            if from == stands_on =>
        {
            Some(if to == came_from { 2 } else { 1 })
        }
        _ => None,
    };
    let mut ranked: Vec<_> =
        legal.into_iter().filter_map(|step| Some((rank(step)?, step))).collect();
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, step)| step)
}

/// `side` fills the fifth column from the top, as far as it goes.
fn rows(
    (files, ranks): Shape,
    half: u8,
    square_button: impl Fn(Square) -> Button,
    side: Vec<Button>,
) -> Vec<Row> {
    let (width, mut side) = (files / 2, side.into_iter());
    let row = |rank| {
        let squares = (half * width..(half + 1) * width).map(|file| Square::new(file, rank));
        Row::Buttons(squares.map(&square_button).chain(side.next()).collect())
    };
    (0..ranks).rev().map(row).collect()
}

fn square_button(
    square: Square,
    offered: Option<Offered>,
    control: &dyn Fn(Action) -> Control,
) -> Button {
    let (action, style) = offered.unwrap_or((Action::Square(square), Style::Plain));
    let disabled = matches!(action, Action::Square(_));
    Button { disabled, ..Button::new(control(action), square.to_string(), style) }
}

fn other_half_button(
    (files, _): Shape,
    half: u8,
    disabled: bool,
    control: &dyn Fn(Action) -> Control,
) -> Button {
    let (other, width) = (1 - half, files / 2);
    let [first, last] =
        [0, width - 1].map(|file| Square::new(other * width + file, 0).file_letter());
    let label =
        if other == 0 { format!("◀ {first}–{last}") } else { format!("{first}–{last} ▶") };
    Button { disabled, ..Button::new(control(Action::Page(other)), label, Style::Plain) }
}

/// The rows, and which half they show.
pub fn lay_out(
    game: &Game,
    shape: Shape,
    focus: Focus,
    control: &dyn Fn(Action) -> Control,
) -> (Vec<Row>, u8) {
    let wanted = match focus {
        Focus::Piece(pick) => return picked(game, shape, pick.square, control),
        Focus::Page(page) => page.min(1),
        Focus::Start => where_last_played(game, shape, game.to_move()),
    };
    let legal = game.legal();
    let starts = starts(&legal);
    let offers_nothing = |half| starts.iter().all(|(square, _)| half_of(shape, *square) != half);
    let half = if offers_nothing(wanted) { 1 - wanted } else { wanted };

    let shortcut = |step: Step| {
        Button::new(control(Action::Step(step)), step.to_string(), move_style(game, step))
    };
    let turn = other_half_button(shape, half, offers_nothing(1 - half), control);
    let side = std::iter::once(turn).chain(shortcuts(game, legal).map(shortcut)).collect();

    let offered =
        |square| starts.iter().find(|(own, _)| *own == square).map(|(_, offered)| *offered);
    (rows(shape, half, |square| square_button(square, offered(square), control), side), half)
}

/// Only the piece's targets are enabled. Those in the other half are in the fifth column.
fn picked(
    game: &Game,
    shape: Shape,
    from: Square,
    control: &dyn Fn(Action) -> Control,
) -> (Vec<Row>, u8) {
    let (half, targets) = (half_of(shape, from), game.targets(from));
    let button = |to: Square| {
        let step = Step::Move { from, to };
        let offered = match to {
            _ if to == from => Some((Action::Square(from), Style::Primary)),
            _ => targets.contains(&to).then(|| (Action::Step(step), move_style(game, step))),
        };
        square_button(to, offered, control)
    };
    let beyond = targets.iter().rev().copied().filter(|to| half_of(shape, *to) != half);
    let side = beyond.map(button).collect();
    (rows(shape, half, button, side), half)
}

pub fn disabled(
    game: &Game,
    shape: Shape,
    seat: Seat,
    control: &dyn Fn(Action) -> Control,
) -> Vec<Row> {
    let half = where_last_played(game, shape, seat);
    let side = vec![other_half_button(shape, half, true, control)];
    rows(shape, half, |square| square_button(square, None, control), side)
}
