//! The pictures of Hasami Shogi.

mod board;
mod guide;
mod stones;
#[cfg(test)]
mod tests;

pub use self::stones::Figure;
use self::stones::stone;
use super::rules::{Colour, Position};
use crate::render::art::Art;
use crate::render::canvas::{Canvas, Point};
use crate::render::palette::Ink;
use crate::render::{Painter, Pieces, Scene};
use crate::rules::Side;

impl Painter for Position {
    fn paint(&self, scene: &Scene) -> Canvas {
        board::paint(self, scene)
    }

    fn paint_guide(&self, _: Pieces) -> Canvas {
        guide::paint(self.variant())
    }
}

pub fn side_emblem(side: Side, _: Pieces) -> Art {
    stone(if side == Side::White { Colour::White } else { Colour::Black })
}

pub fn paint_emblem(canvas: &mut Canvas, (x, y): Point, _: Pieces) -> Ink {
    canvas.stamp(stone(Colour::Black), 64, (x - 33, y + 6));
    canvas.stamp(stone(Colour::White), 64, (x + 33, y + 6));
    Ink::Move
}
