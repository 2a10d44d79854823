//! The picture of a Banqi position.

use super::{Figure, tray};
use crate::games::banqi::rules::{Piece, Position, Variant};
use crate::render::Look;
use crate::render::arrow::Role;
use crate::render::art::Art;
use crate::render::canvas::Canvas;
use crate::render::grid::{GUTTER, Grid, MARGIN};
use crate::render::palette::Ink;
use crate::render::{Scene, marks};
use crate::rules::Square;

pub const GRID: Grid =
    Grid { origin: (GUTTER, MARGIN), cell: 92, files: 8, ranks: 4, flipped: false };
const PIECE: i32 = 78;
const VICTIM: i32 = 38;
const NAME_EM: i32 = 36;

pub fn piece_art(variant: Variant, piece: Piece, look: Look) -> Art {
    if look.hides_badges {
        return Figure::Bare(piece, look.pieces).into();
    }
    Figure::Face(piece, variant.rank(piece.kind), look.pieces).into()
}

pub fn warm_up(variant: Variant) {
    for piece in Piece::all() {
        for size in [PIECE, VICTIM] {
            piece_art(variant, piece, Look::default()).sprite(size);
        }
    }
}

pub fn paint(position: &Position, scene: &Scene) -> Canvas {
    let area = GRID.area();
    let tray_top = area.bottom() + GUTTER;
    let mut canvas = Canvas::new(area.right() + MARGIN, tray_top + tray::HEIGHT + MARGIN);
    let look = scene.look;
    let is_occupied = |square| position.is_face_down(square) || position.piece_at(square).is_some();
    let targets = || scene.targets.iter().copied().filter(|&square| GRID.contains(square));

    GRID.paint(&mut canvas, |_| Ink::Board);
    GRID.paint_coordinates(&mut canvas);
    marks::paint_under(&mut canvas, GRID, scene);
    if let Some(square) = scene.picked.or(position.chain_square()) {
        marks::frame(&mut canvas, GRID, square, Ink::Move, Ink::Picked);
    }
    for square in targets().filter(|&square| is_occupied(square)) {
        marks::frame(&mut canvas, GRID, square, Ink::Capture, Ink::Threat);
    }

    GRID.squares().for_each(|square| paint_piece(&mut canvas, position, square, look));
    for (effect, role) in marks::by_turn(scene.last) {
        for &(square, letter) in &effect.captured {
            if let Some(piece) = Piece::from_letter(letter) {
                paint_victim(&mut canvas, piece_art(position.variant(), piece, look), square, role);
            }
        }
    }
    marks::paint_over(&mut canvas, GRID, scene, is_occupied);
    for square in targets() {
        if position.piece_at(square).is_some() {
            let inside = GRID.inside(square);
            marks::capture_label(&mut canvas, GRID, square, (inside.x + 17, inside.y + 11));
        } else if !position.is_face_down(square) {
            marks::move_label(&mut canvas, GRID, square);
        }
    }

    canvas.mark_still(area.bottom() + 2..tray_top);
    tray::paint(&mut canvas, position, tray_top, look);
    canvas
}

fn paint_piece(canvas: &mut Canvas, position: &Position, square: Square, look: Look) {
    let (x, y) = GRID.centre(square);
    if let Some(piece) = position.piece_at(square) {
        canvas.stamp(piece_art(position.variant(), piece, look), PIECE, (x, y));
    } else if position.is_face_down(square) {
        canvas.stamp(Figure::Back.into(), PIECE, (x, y));
        canvas.write(&square.to_string(), NAME_EM, Ink::White, (x, y - 1));
    }
}

/// A captured piece, small and crossed, in the corner of the square where it fell.
///
/// Each turn has its own corner, so that a recapture shows both victims.
fn paint_victim(canvas: &mut Canvas, art: Art, square: Square, role: Role) {
    let (x, y) = GRID.centre(square);
    let (size, centre, cross) = match role {
        Role::Earlier => (VICTIM - 6, (x - 33, y - 33), (x - 40, y - 13)),
        _ => (VICTIM, (x + 32, y - 32), (x + 9, y - 42)),
    };
    canvas.stamp(Art::Disc(Ink::Capture), size + 6, centre);
    canvas.stamp(art, size, centre);
    canvas.stamp(Art::Verdict(false), size - 16, cross);
}
