//! The picture being composed, one palette index for each pixel.

use std::ops::Range;

use super::art::Art;
use super::font;
use super::palette::{self, Ink};

/// A pixel's position, from the top left corner.
pub type Point = (i32, i32);

#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub const fn grown(self, by: i32) -> Self {
        Self::new(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)
    }

    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn centre(self) -> Point {
        (self.x + self.width / 2, self.y + self.height / 2)
    }
}

/// A run of pixels that crosses an edge is not drawn.
pub struct Canvas {
    width: i32,
    height: i32,
    /// Each row starts with a zero, PNG's "no filter", so that encoding needs no copy.
    scanlines: Vec<u8>,
    still: Vec<Range<usize>>,
}

impl Canvas {
    /// A canvas filled with the background, [`Ink::Paper`].
    pub fn new(width: i32, height: i32) -> Self {
        const { assert!(Ink::Paper.index() == 0) };
        let scanlines = vec![0; ((width + 1) * height) as usize];
        Self { width, height, scanlines, still: Vec::new() }
    }

    pub fn size(&self) -> (u32, u32) {
        (self.width as u32, self.height as u32)
    }

    pub fn scanlines(&self) -> &[u8] {
        &self.scanlines
    }

    /// The pixels, a row at a time.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.scanlines.chunks_exact(self.width as usize + 1).map(|scanline| &scanline[1..])
    }

    /// Marks `rows` as unchanging during a game, so that the encoder caches them compressed.
    ///
    /// Mark from the top down. A wrong mark costs time, and never changes the picture.
    pub fn mark_still(&mut self, rows: Range<i32>) {
        let offset = |row: i32| (row.clamp(0, self.height) * (self.width + 1)) as usize;
        let start = offset(rows.start).max(self.still.last().map_or(0, |band| band.end));
        self.still.push(start..offset(rows.end).max(start));
    }

    /// The parts of the scanlines that were marked as still, in order.
    pub fn still(&self) -> &[Range<usize>] {
        &self.still
    }

    /// `len` pixels from a point rightwards, if they are all on the canvas.
    fn span(&mut self, (x, y): Point, len: i32) -> Option<&mut [u8]> {
        let inside = x >= 0 && len >= 0 && x + len <= self.width && (0..self.height).contains(&y);
        let start = (y * (self.width + 1) + 1 + x) as usize;
        inside.then(|| &mut self.scanlines[start..start + len as usize])
    }

    pub fn fill(&mut self, rect: Rect, ink: Ink) {
        for y in rect.y..rect.bottom() {
            if let Some(span) = self.span((rect.x, y), rect.width) {
                span.fill(ink.index());
            }
        }
    }

    /// Makes every row of `rect` the same as its first.
    pub fn repeat_first_row(&mut self, rect: Rect) {
        let Some(first) = self.span((rect.x, rect.y), rect.width).map(|span| span.to_vec()) else {
            return;
        };
        for y in rect.y + 1..rect.bottom() {
            if let Some(span) = self.span((rect.x, y), rect.width) {
                span.copy_from_slice(&first);
            }
        }
    }

    pub fn fill_rounded(&mut self, rect: Rect, radius: i32, ink: Ink) {
        let inner = rect.grown(-radius);
        for y in [inner.y, inner.bottom()] {
            for x in [inner.x, inner.right()] {
                self.stamp(Art::Disc(ink), 2 * radius, (x, y));
            }
        }
        self.fill(Rect { x: rect.x, width: rect.width, ..inner }, ink);
        for y in [rect.y, inner.bottom()] {
            self.fill(Rect { y, height: radius, ..inner }, ink);
        }
    }

    /// Draws `art`, `size` pixels across, around `centre`.
    pub fn stamp(&mut self, art: Art, size: i32, centre: Point) {
        let sprite = art.sprite(size);
        let place = |x: i16, y: i16| (centre.0 + i32::from(x), centre.1 + i32::from(y));
        let mut pixels = sprite.pixels.as_slice();
        for run in &sprite.runs {
            let (source, rest) = pixels.split_at(run.len.into());
            pixels = rest;
            if let Some(span) = self.span(place(run.x, run.y), run.len.into()) {
                span.copy_from_slice(source);
            }
        }
        for edge in &sprite.edges {
            self.blend(place(edge.x, edge.y), edge.ink, edge.level);
        }
    }

    /// Blends `ink` into one pixel. `level` is the coverage, from 0 to [`palette::FULL`].
    pub fn blend(&mut self, point: Point, ink: Ink, level: u8) {
        if let Some([pixel]) = self.span(point, 1) {
            *pixel = palette::blend(*pixel, ink, level);
        }
    }

    /// Writes a few letters and digits around `centre`.
    pub fn write(&mut self, text: &str, em: i32, ink: Ink, centre: Point) {
        let mut x = centre.0 as f32 - text_width(text, em) as f32 / 2.0;
        for character in text.chars() {
            let advance = font::advance(character, em as f32);
            let middle = (x + advance / 2.0).round() as i32;
            self.stamp(Art::Character(character, ink), em, (middle, centre.1));
            x += advance;
        }
    }
}

pub fn text_width(text: &str, em: i32) -> i32 {
    text.chars().map(|character| font::advance(character, em as f32)).sum::<f32>() as i32
}
