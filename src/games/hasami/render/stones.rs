//! The look of the stones.

use crate::games::hasami::rules::Colour;
use crate::render::art::Art;
use crate::render::palette::Ink;
use crate::render::sketch::Sketch;

/// A stone, which is this game's only sprite.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Figure(Colour);

pub fn stone(colour: Colour) -> Art {
    Figure(colour).into()
}

impl Figure {
    pub(crate) fn draw(self, sketch: &mut Sketch, _size: i32) {
        let (top, rim, sheen) = match self.0 {
            Colour::Black => (Ink::Slate, Ink::SlateSide, Ink::SlateSheen),
            Colour::White => (Ink::Ivory, Ink::IvorySide, Ink::White),
        };
        sketch.disc((0.0, 0.0), 0.5, rim);
        sketch.disc((-0.008, -0.016), 0.46, top);
        sketch.arc((0.0, 0.0), 0.35, (200, 255), 0.07, sheen);
    }
}
