//! The pad: a button for every square, showing what stands on it.
//!
//! A row holds five buttons at most, so the picture is turned a quarter clockwise: each file is a
//! row. The rows and buttons together are all that Components V2 allows.

use super::grid_controls::{Offered, move_style};
use crate::club::{MemberId, Pick, Table};
use crate::discord::control::{Action, Control};
use crate::discord::message::{Button, Emoji, Message, Row, Style};
use crate::render::Look;
use crate::rules::{Effect, Square, Step};

/// Every square stays enabled while the game runs, since any tap on a stale pad redraws it. One
/// that offers nothing has an action that the rules will refuse, with their reason.
fn offered(
    table: &Table,
    is_to_move: bool,
    legal: &[Step],
    picked: Option<Square>,
    square: Square,
) -> Offered {
    let game = table.game();
    let can_move =
        legal.iter().any(|step| matches!(step, Step::Move { from, .. } if *from == square));
    let pick = Action::Pick(Pick { square, page: 0 });
    match picked {
        Some(from) if from == square => {
            let stops = game.position().mid_turn();
            (if stops { Action::Step(Step::Stop) } else { Action::Unpick }, Style::Success)
        }
        Some(_) if can_move => (pick, Style::Plain),
        Some(from) => {
            let step = Step::Move { from, to: square };
            let style = if legal.contains(&step) { move_style(game, step) } else { Style::Plain };
            (Action::Step(step), style)
        }
        None => {
            let flip = Step::Flip(square);
            let was_played = game.last_turn().iter().rev().find_map(Effect::square) == Some(square);
            let style = match (is_to_move && can_move, was_played) {
                (true, _) => Style::Primary,
                (_, true) => Style::Success,
                _ => Style::Plain,
            };
            (if legal.contains(&flip) { Action::Step(flip) } else { pick }, style)
        }
    }
}

/// Without `emojis`, the buttons have labels.
pub fn pad(
    table: &Table,
    member: MemberId,
    picked: Option<Square>,
    (look, emojis): (Look, &[Emoji]),
) -> Message {
    let (game, key, revision) = (table.game(), table.key, table.revision);
    let (position, legal) = (game.position(), game.legal());
    let is_to_move = table.player_to_move() == member && !table.is_over();
    let in_chain = game.last_turn().last().filter(|_| is_to_move && position.mid_turn());
    let picked = in_chain.and_then(Effect::square).or(picked);
    let button = |square| {
        let tile = position.painter().tile(square, look)?;
        let piece = (game.rules().game().description().pad_label)(position, square);
        let label = piece.map_or(tile.label, |piece| table.language.say(&piece));
        let (action, colour) = offered(table, is_to_move, &legal, picked, square);
        Some(Button {
            emoji: emojis.iter().find(|emoji| emoji.name == tile.name).cloned(),
            disabled: table.is_over(),
            ..Button::new(Control::Pad { key, revision, action }, label, colour)
        })
    };
    let (files, ranks) = game.rules().game().button_grid().unwrap_or_default();
    let row = |file| {
        Row::Buttons((0..ranks).filter_map(|rank| button(Square::new(file, rank))).collect())
    };
    Message { rows: (0..files).map(row).collect(), is_v2: true, ..Message::default() }
}
