//! A small picture in palette indices, with a transparent background.

use super::palette::Ink;

/// Opaque pixels side by side. Offsets are from the sprite's centre.
pub struct Run {
    pub x: i16,
    pub y: i16,
    pub len: u16,
}

/// A pixel of the outline, to be blended with whatever lies beneath.
pub struct Edge {
    pub x: i16,
    pub y: i16,
    pub ink: Ink,
    pub level: u8,
}

#[derive(Default)]
pub struct Sprite {
    pub runs: Vec<Run>,
    /// The pixels of all the runs, end to end.
    pub pixels: Vec<u8>,
    pub edges: Vec<Edge>,
}

impl Sprite {
    /// Adds an opaque pixel. Pixels must arrive in reading order.
    pub fn push(&mut self, x: i16, y: i16, index: u8) {
        match self.runs.last_mut() {
            Some(run) if run.y == y && run.x + run.len as i16 == x => run.len += 1,
            _ => self.runs.push(Run { x, y, len: 1 }),
        }
        self.pixels.push(index);
    }

    pub fn shrink_to_fit(&mut self) {
        self.runs.shrink_to_fit();
        self.pixels.shrink_to_fit();
        self.edges.shrink_to_fit();
    }
}
