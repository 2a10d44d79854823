//! The tray under a Banqi board: every kind of piece, strongest first, and where its copies are.

use super::board::piece_art;
use crate::games::banqi::rules::{Colour, Piece, Position};
use crate::render::Look;
use crate::render::art::Art;
use crate::render::canvas::{Canvas, Point, Rect};
use crate::render::grid::MARGIN;
use crate::render::palette::Ink;

const PIECE: i32 = 54;
/// The upper part of a card, which holds the piece.
const HEAD: i32 = 62;
const CARD_HEIGHT: i32 = HEAD + 30;
const CARD_WIDTH: i32 = 99;
const GAP: i32 = 6;
pub const HEIGHT: i32 = 2 * CARD_HEIGHT + GAP;
const TOKEN: i32 = 24;
const TOKEN_PITCH: i32 = 26;

pub fn paint(canvas: &mut Canvas, position: &Position, top: i32, look: Look) {
    for (colour, y) in [(Colour::Red, top), (Colour::Black, top + CARD_HEIGHT + GAP)] {
        let mut x = MARGIN;
        for kind in position.variant().strongest_first() {
            let width = CARD_WIDTH.max(i32::from(kind.count()) * TOKEN_PITCH + 12);
            let card = Rect::new(x, y, width, CARD_HEIGHT);
            paint_card(canvas, position, Piece { colour, kind }, card, look);
            x = card.right() + GAP;
        }
        canvas.mark_still(y..y + HEAD);
    }
}

/// A piece, and a token for each copy: first the face-down, then those in play, then the captured.
fn paint_card(canvas: &mut Canvas, position: &Position, piece: Piece, card: Rect, look: Look) {
    let (middle, _) = card.centre();
    canvas.fill_rounded(card, 10, Ink::Panel);
    canvas.stamp(
        piece_art(position.variant(), piece, look),
        PIECE,
        (middle - 2, card.y + HEAD / 2 - 1),
    );

    let copies = piece.kind.count();
    let first_captured = copies.saturating_sub(position.captured_count(piece));
    let first = middle - (i32::from(copies) - 1) * TOKEN_PITCH / 2;
    for copy in 0..copies {
        let centre = (first + i32::from(copy) * TOKEN_PITCH, card.y + HEAD + TOKEN / 2 + 2);
        if copy < position.face_down_count(piece) {
            paint_face_down(canvas, centre);
        } else if copy < first_captured {
            canvas.stamp(Art::Disc(Ink::Faint), 10, centre);
        } else {
            canvas.stamp(Art::Cross(Ink::Capture), TOKEN - 2, centre);
        }
    }
}

fn paint_face_down(canvas: &mut Canvas, centre: Point) {
    canvas.stamp(Art::Disc(Ink::Jade), TOKEN, centre);
    canvas.stamp(Art::Character('?', Ink::White), TOKEN - 4, centre);
}
