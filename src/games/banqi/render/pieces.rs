//! The look of the Banqi pieces.

use super::pictograms;
use crate::games::banqi::rules::{Colour, Piece};
use crate::render::Pieces;
use crate::render::palette::Ink;
use crate::render::sketch::{Sketch, Spot};

/// Below this size, in pixels, a piece enlarges its badge.
const SMALL: i32 = 70;
/// The middle of a piece's top, a little high so that the rim looks like thickness.
const TOP: Spot = (0.0, -0.015);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Figure {
    /// A face-up piece with a badge for its rank, or for its jump when it has none.
    Face(Piece, Option<u8>, Pieces),
    /// The same for a button, where it is shown so small that the badge must be larger still.
    Tile(Piece, Option<u8>, Pieces),
    /// A face-up piece without a badge.
    Bare(Piece, Pieces),
    /// A face-down piece.
    Back,
    EmptySquare,
    GreaterThan,
}

impl Figure {
    pub(crate) fn draw(self, sketch: &mut Sketch, size: i32) {
        match self {
            Self::Face(piece, rank, style) => face(sketch, piece, rank, style, size),
            Self::Tile(piece, rank, style) => {
                draw_disc_and_symbol(sketch, piece, style, (-0.07, -0.09));
                badge(sketch, piece.colour, rank, (0.31, 0.31), 0.3);
            }
            Self::EmptySquare => sketch.disc((0.05, 0.05), 0.07, Ink::Faint),
            Self::Bare(piece, style) => draw_disc_and_symbol(sketch, piece, style, TOP),
            Self::Back => puck(sketch, Ink::Jade, Ink::JadeSide),
            Self::GreaterThan => {
                sketch.stroke(&[(-0.2, -0.36), (0.2, 0.0), (-0.2, 0.36)], 0.2, Ink::Text);
            }
        }
    }
}

fn puck(sketch: &mut Sketch, top: Ink, rim: Ink) {
    sketch.disc((0.0, 0.005), 0.5, rim);
    sketch.disc(TOP, 0.45, top);
}

fn face(sketch: &mut Sketch, piece: Piece, rank: Option<u8>, style: Pieces, size: i32) {
    draw_disc_and_symbol(sketch, piece, style, (-0.035, -0.055));
    let radius = if size < SMALL { 0.27 } else { 0.23 };
    badge(sketch, piece.colour, rank, (0.33, 0.32), radius);
}

/// Red is dark on light and black is light on dark, so they differ without colour vision too.
fn draw_disc_and_symbol(sketch: &mut Sketch, piece: Piece, style: Pieces, centre: Spot) {
    let (top, rim, script) = match piece.colour {
        Colour::Red => (Ink::Ivory, Ink::Red, Ink::Red),
        Colour::Black => (Ink::Slate, Ink::SlateSide, Ink::Ivory),
    };
    puck(sketch, top, rim);
    match style {
        Pieces::Characters => sketch.character(piece.glyph(), centre, 0.6, script),
        Pieces::Pictograms => pictograms::draw(sketch, piece.kind, centre, 0.56, script, top),
        Pieces::Letters => {
            sketch.character(piece.letter().to_ascii_uppercase(), centre, 0.62, script);
        }
    }
}

fn badge(sketch: &mut Sketch, colour: Colour, rank: Option<u8>, centre: Spot, radius: f32) {
    let (rim, ground, figure) = match colour {
        Colour::Red => (Ink::Red, Ink::Red, Ink::White),
        Colour::Black => (Ink::SlateSide, Ink::Ivory, Ink::Slate),
    };
    sketch.disc(centre, radius, rim);
    sketch.disc(centre, radius * 0.89, ground);
    if let Some(digit) = rank.and_then(|rank| char::from_digit(rank.into(), 10)) {
        sketch.character(digit, centre, radius * 1.62, figure);
    } else {
        // The jumping cannon: an arrow that arches over a dot.
        let at = |x: f32, y: f32| (centre.0 + x * radius, centre.1 + y * radius);
        sketch.arc(at(-0.06, 0.06), radius * 0.5, (155, 360), radius * 0.21, figure);
        sketch.polygon(&[at(0.12, 0.02), at(0.78, 0.02), at(0.43, 0.52)], figure);
        sketch.disc(at(-0.08, 0.3), radius * 0.17, figure);
    }
}
