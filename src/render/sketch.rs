//! Where sprites are drawn: in flat inks at four times the size, then reduced to smooth the edges.

use image::{GrayImage, Luma};
use imageproc::drawing::{draw_filled_circle_mut, draw_polygon_mut};
use imageproc::point::Point;
use strum::VariantArray;

use super::font;
use super::palette::{self, FULL, INKS, Ink};
use super::sprite::{Edge, Sprite};

const ZOOM: u32 = 4;
const SAMPLES: u8 = (ZOOM * ZOOM) as u8;
const CLEAR: u8 = INKS as u8;

/// A place in a sketch, as a fraction of its size from the centre: the sides are at ±0.5.
pub type Spot = (f32, f32);

pub struct Sketch {
    image: GrayImage,
    /// Samples in one unit of length.
    unit: f32,
}

impl Sketch {
    /// A blank sketch whose unit is `size` pixels, with a margin for what overhangs.
    pub fn new(size: i32) -> Self {
        let width = (size as u32 * 5 / 8 + 1) * 2 * ZOOM;
        Self {
            image: GrayImage::from_pixel(width, width, Luma([CLEAR])),
            unit: size as f32 * ZOOM as f32,
        }
    }

    fn locate(&self, (x, y): Spot) -> (i32, i32) {
        let middle = self.image.width() as i32 / 2;
        (middle + (x * self.unit).round() as i32, middle + (y * self.unit).round() as i32)
    }

    pub fn disc(&mut self, centre: Spot, radius: f32, ink: Ink) {
        let (centre, radius) = (self.locate(centre), (radius * self.unit).round() as i32);
        draw_filled_circle_mut(&mut self.image, centre, radius, Luma([ink.index()]));
    }

    pub fn polygon(&mut self, corners: &[Spot], ink: Ink) {
        let mut points: Vec<Point<i32>> = corners
            .iter()
            .map(|&corner| self.locate(corner))
            .map(|(x, y)| Point::new(x, y))
            .collect();
        // imageproc panics on a closed outline, which rounding can make of an open one.
        while points.last().is_some_and(|last| *last == points[0]) {
            points.pop();
        }
        if !points.is_empty() {
            draw_polygon_mut(&mut self.image, &points, Luma([ink.index()]));
        }
    }

    /// A line through `path`, with round ends and joints.
    pub fn stroke(&mut self, path: &[Spot], width: f32, ink: Ink) {
        for &spot in path {
            self.disc(spot, width / 2.0, ink);
        }
        for (&(x0, y0), &(x1, y1)) in path.iter().zip(path.iter().skip(1)) {
            let scale = width / 2.0 / (x1 - x0).hypot(y1 - y0);
            let (dx, dy) = ((y0 - y1) * scale, (x1 - x0) * scale);
            let sides =
                [(x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy)];
            self.polygon(&sides, ink);
        }
    }

    /// Part of a circle, clockwise between two angles in degrees from three o'clock.
    pub fn arc(&mut self, centre: Spot, radius: f32, (from, to): (i32, i32), width: f32, ink: Ink) {
        let path: Vec<Spot> = (from..=to)
            .step_by(5)
            .map(|degrees| (degrees as f32).to_radians().sin_cos())
            .map(|(sin, cos)| (centre.0 + radius * cos, centre.1 + radius * sin))
            .collect();
        self.stroke(&path, width, ink);
    }

    pub fn character(&mut self, character: char, centre: Spot, em: f32, ink: Ink) {
        let (x, y) = self.locate(centre);
        font::rasterise(character, em * self.unit, |dx, dy| {
            if let Some(pixel) = self.image.get_pixel_mut_checked((x + dx) as u32, (y + dy) as u32)
            {
                *pixel = Luma([ink.index()]);
            }
        });
    }

    pub fn finish(self) -> Sprite {
        let side = self.image.width() / ZOOM;
        let mut sprite = Sprite::default();
        for (row, column) in (0..side).flat_map(|row| (0..side).map(move |column| (row, column))) {
            let mut counts = self.count_samples(column, row);
            let coverage = level(SAMPLES - counts[INKS], SAMPLES);
            if coverage == 0 {
                continue;
            }
            let (x, y) = (column as i16 - side as i16 / 2, row as i16 - side as i16 / 2);
            let (main, main_count) = take_commonest(&mut counts);
            if coverage < FULL {
                sprite.edges.push(Edge { x, y, ink: main, level: coverage });
            } else {
                let (other, count) = take_commonest(&mut counts);
                let share = level(count, main_count + count);
                sprite.push(x, y, palette::blend(main.index(), other, share));
            }
        }
        sprite.shrink_to_fit();
        sprite
    }

    /// How many of one pixel's samples hold each ink, and last, how many are clear.
    fn count_samples(&self, column: u32, row: u32) -> [u8; INKS + 1] {
        let mut counts = [0; INKS + 1];
        for y in row * ZOOM..(row + 1) * ZOOM {
            let start = (y * self.image.width() + column * ZOOM) as usize;
            for &sample in &self.image.as_raw()[start..start + ZOOM as usize] {
                counts[usize::from(sample)] += 1;
            }
        }
        counts
    }
}

fn level(part: u8, whole: u8) -> u8 {
    (part * FULL + whole / 2) / whole
}

fn take_commonest(counts: &mut [u8; INKS + 1]) -> (Ink, u8) {
    let index = (0..INKS).max_by_key(|&index| counts[index]).unwrap_or_default();
    (Ink::VARIANTS[index], std::mem::take(&mut counts[index]))
}
