//! The pictures of Banqi.

mod board;
mod guide;
mod pictograms;
mod pieces;
#[cfg(test)]
mod tests;
pub(super) mod tiles;
mod tray;

pub use self::board::GRID;
pub use self::pieces::Figure;
use super::rules::{Colour, Kind, Piece, Position};
use crate::render::art::Art;
use crate::render::canvas::{Canvas, Point};
use crate::render::palette::Ink;
use crate::render::{Look, Painter, Pieces, Scene, Tile};
use crate::rules::{Side, Square};

impl Painter for Position {
    fn paint(&self, scene: &Scene) -> Canvas {
        board::paint(self, scene)
    }

    fn paint_guide(&self, style: Pieces) -> Canvas {
        guide::paint(self.variant(), style)
    }

    fn warm_up(&self) {
        board::warm_up(self.variant());
    }

    fn tile(&self, square: Square, look: Look) -> Option<Tile> {
        Some(tiles::at(self, square, look))
    }

    fn tiles(&self, look: Look) -> Vec<Tile> {
        tiles::all(self.variant(), look)
    }
}

pub fn side_emblem(side: Side, style: Pieces) -> Art {
    let colour = if side == Side::Red { Colour::Red } else { Colour::Black };
    Figure::Bare(Piece { colour, kind: Kind::General }, style).into()
}

pub fn paint_emblem(canvas: &mut Canvas, centre: Point, style: Pieces) -> Ink {
    canvas.stamp(side_emblem(Side::Red, style), 88, centre);
    Ink::Capture
}
