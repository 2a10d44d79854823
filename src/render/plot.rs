//! What the charts share: scales, axes and a smooth line.

use super::art::Art;
use super::canvas::{Canvas, Point, Rect, text_width};
use super::palette::{FULL, Ink};

pub const WIDTH: i32 = 840;
/// The size of the numbers on an axis.
const EM: i32 = 28;
/// The room that the numbers under a plot need.
pub const FOOT: i32 = 50;

/// A rectangle in which counts from `first` to `last` run rightwards, and values upwards.
#[derive(Clone, Copy)]
pub struct Plot {
    pub area: Rect,
    pub first: usize,
    pub last: usize,
    pub low: f32,
    pub high: f32,
}

impl Plot {
    pub fn x(self, count: usize) -> f32 {
        let (along, span) = ((count - self.first) as f32, (self.last - self.first) as f32);
        let share = if span > 0.0 { along / span } else { 0.5 };
        self.area.x as f32 + share * self.area.width as f32
    }

    pub fn y(self, value: f32) -> f32 {
        let share = (self.high - value) / (self.high - self.low);
        self.area.y as f32 + share * self.area.height as f32
    }

    pub fn point(self, count: usize, value: f32) -> Point {
        (self.x(count).round() as i32, self.y(value).round() as i32)
    }

    /// A thin line across the plot.
    pub fn gridline(self, canvas: &mut Canvas, value: f32, ink: Ink) {
        canvas.fill(Rect { y: self.y(value).round() as i32 - 1, height: 2, ..self.area }, ink);
    }

    /// Writes `text` to the left of the plot, level with `value`.
    pub fn label(self, canvas: &mut Canvas, value: f32, text: &str) {
        let x = self.area.x - 16 - text_width(text, EM) / 2;
        canvas.write(text, EM, Ink::Text, (x, self.y(value).round() as i32));
    }

    /// Writes round counts under the plot.
    pub fn paint_counts(self, canvas: &mut Canvas) {
        let pitch = round_pitch(self.last - self.first, 6);
        for count in (self.first.next_multiple_of(pitch)..=self.last).step_by(pitch) {
            let (text, y) = (count.to_string(), self.area.bottom() + FOOT / 2 + 4);
            let x = (self.x(count) as i32).min(WIDTH - 24 - text_width(&text, EM) / 2);
            canvas.write(&text, EM, Ink::Text, (x, y));
        }
    }
}

/// The least of 1, 2, 5, 10, 20 and so on that covers `span` in at most `most` intervals.
pub fn round_pitch(span: usize, most: usize) -> usize {
    let pitches = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    pitches.into_iter().find(|pitch| span.div_ceil(*pitch) <= most).unwrap_or(span)
}

/// Highlights a point of a line.
pub fn ring(canvas: &mut Canvas, centre: Point, ink: Ink) {
    canvas.stamp(Art::Disc(ink), 24, centre);
    canvas.stamp(Art::Disc(Ink::OnMark), 12, centre);
}

/// A smooth line through `path`, which must lie on the canvas.
pub fn stroke(canvas: &mut Canvas, path: &[(f32, f32)], width: f32, ink: Ink) {
    let (columns, rows) = canvas.size();
    // Coverage is collected before blending, so that a pixel near a joint is blended once.
    let mut levels = vec![0_u8; (columns * rows) as usize];
    let around = |a: f32, b: f32, limit: u32| {
        (a.min(b) - width) as u32..((a.max(b) + width + 1.0) as u32).min(limit)
    };
    for (&(x0, y0), &(x1, y1)) in path.iter().zip(path.iter().skip(1)) {
        let (dx, dy) = (x1 - x0, y1 - y0);
        for y in around(y0, y1, rows) {
            for x in around(x0, x1, columns) {
                let (px, py) = (x as f32 + 0.5 - x0, y as f32 + 0.5 - y0);
                let along = ((px * dx + py * dy) / (dx * dx + dy * dy).max(1e-6)).clamp(0.0, 1.0);
                let cover = width / 2.0 + 0.5 - (px - along * dx).hypot(py - along * dy);
                let level = &mut levels[(y * columns + x) as usize];
                *level = (*level).max((cover.min(1.0) * f32::from(FULL)).round() as u8);
            }
        }
    }
    for (index, level) in (0..).zip(levels).filter(|&(_, level)| level > 0) {
        canvas.blend((index % columns as i32, index / columns as i32), ink, level);
    }
}
