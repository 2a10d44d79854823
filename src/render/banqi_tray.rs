//! The tray under a Banqi board: every kind of piece, strongest first, and where its copies are.

use super::art::Art;
use super::banqi_board::piece_art;
use super::canvas::{Canvas, Point, Rect};
use super::grid::MARGIN;
use super::palette::Ink;
use crate::rules::banqi::{Colour, Kind, Piece, Position, Variant};

const ROW: i32 = 64;
const GAP: i32 = 6;
pub const HEIGHT: i32 = 2 * ROW + GAP;
const PIECE: i32 = 50;
const TOKEN: i32 = 26;
const TOKEN_PITCH: i32 = 28;
/// The width of a card with one column of tokens. The soldiers' card has two more.
const CARD: i32 = 98;

/// Strongest first, then the cannon if it stands outside the ladder.
pub fn order(variant: Variant) -> impl Iterator<Item = Kind> {
    let unranked = Kind::ALL.into_iter().filter(move |&kind| variant.rank(kind).is_none());
    variant.ladder().iter().copied().chain(unranked)
}

pub fn paint(canvas: &mut Canvas, position: &Position, top: i32) {
    for (colour, y) in [(Colour::Red, top), (Colour::Black, top + ROW + GAP)] {
        let mut x = MARGIN;
        for kind in order(position.variant()) {
            let extra_columns = (i32::from(kind.count()) - 1) / 2;
            let card = Rect::new(x, y, CARD + extra_columns * TOKEN_PITCH, ROW);
            paint_card(canvas, position, Piece { colour, kind }, card);
            x = card.right() + GAP;
        }
    }
}

/// A piece, and a token for each copy: first the face-down, then those in play, then the captured.
fn paint_card(canvas: &mut Canvas, position: &Position, piece: Piece, card: Rect) {
    let (_, middle) = card.centre();
    canvas.fill_rounded(card, 10, Ink::Panel);
    let art = piece_art(position.variant(), piece);
    canvas.stamp(art, PIECE, (card.x + PIECE / 2 + 5, middle - 1));

    let copies = piece.kind.count();
    let first_captured = copies.saturating_sub(position.captured_count(piece));
    for copy in 0..copies {
        let (column, row) = (i32::from(copy / 2), i32::from(copy % 2));
        let alone = copy + 1 == copies && row == 0;
        let y = if alone { middle } else { middle + (2 * row - 1) * TOKEN_PITCH / 2 };
        let centre = (card.x + CARD - TOKEN / 2 - 4 + column * TOKEN_PITCH, y);
        if copy < position.face_down_count(piece) {
            paint_face_down(canvas, centre);
        } else if copy < first_captured {
            canvas.stamp(Art::Disc(Ink::Faint), 10, centre);
        } else {
            canvas.stamp(Art::Cross, TOKEN - 4, centre);
        }
    }
}

fn paint_face_down(canvas: &mut Canvas, centre: Point) {
    canvas.stamp(Art::Disc(Ink::Jade), TOKEN, centre);
    canvas.stamp(Art::Character('?', Ink::White), TOKEN - 6, centre);
}
