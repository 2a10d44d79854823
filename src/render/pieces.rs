//! The look of the Banqi pieces and the Hasami stones.

use super::look::Pieces;
use super::palette::Ink;
use super::pictograms;
use super::sketch::{Sketch, Spot};
use crate::rules::{banqi, hasami};

/// Below this size, in pixels, a piece enlarges its badge.
const SMALL: i32 = 70;
/// The middle of a piece's top, a little high so that the rim looks like thickness.
const TOP: Spot = (0.0, -0.015);

fn puck(sketch: &mut Sketch, top: Ink, rim: Ink) {
    sketch.disc((0.0, 0.005), 0.5, rim);
    sketch.disc(TOP, 0.45, top);
}

pub fn face(sketch: &mut Sketch, piece: banqi::Piece, rank: Option<u8>, style: Pieces, size: i32) {
    engrave(sketch, piece, style, (-0.035, -0.055));
    let radius = if size < SMALL { 0.27 } else { 0.23 };
    badge(sketch, piece.colour, rank, (0.33, 0.32), radius);
}

pub fn emblem(sketch: &mut Sketch, colour: banqi::Colour, style: Pieces) {
    engrave(sketch, banqi::Piece { colour, kind: banqi::Kind::General }, style, TOP);
}

/// Red is dark on light and black is light on dark, so they differ without colour vision too.
fn engrave(sketch: &mut Sketch, piece: banqi::Piece, style: Pieces, centre: Spot) {
    let (top, rim, script) = match piece.colour {
        banqi::Colour::Red => (Ink::Ivory, Ink::Red, Ink::Red),
        banqi::Colour::Black => (Ink::Slate, Ink::SlateSide, Ink::Ivory),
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

fn badge(sketch: &mut Sketch, colour: banqi::Colour, rank: Option<u8>, centre: Spot, radius: f32) {
    let (rim, ground, figure) = match colour {
        banqi::Colour::Red => (Ink::Red, Ink::Red, Ink::White),
        banqi::Colour::Black => (Ink::SlateSide, Ink::Ivory, Ink::Slate),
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

pub fn back(sketch: &mut Sketch) {
    puck(sketch, Ink::Jade, Ink::JadeSide);
}

pub fn stone(sketch: &mut Sketch, colour: hasami::Colour) {
    let (top, rim, sheen) = match colour {
        hasami::Colour::Black => (Ink::Slate, Ink::SlateSide, Ink::SlateSheen),
        hasami::Colour::White => (Ink::Ivory, Ink::IvorySide, Ink::White),
    };
    sketch.disc((0.0, 0.0), 0.5, rim);
    sketch.disc((-0.008, -0.016), 0.46, top);
    sketch.arc((0.0, 0.0), 0.35, (200, 255), 0.07, sheen);
}
