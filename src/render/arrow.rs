//! The arrow of a step.

use super::art::Art;
use super::canvas::{Canvas, Point, Rect};
use super::grid::Grid;
use super::palette::Ink;
use crate::rules::Square;

/// Why a step is marked. Each differs from the others in shape as well as in colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Earlier,
    Latest,
    Advice,
}

impl Role {
    pub const fn ink(self) -> Ink {
        match self {
            Self::Earlier => Ink::OldArrow,
            Self::Latest => Ink::Arrow,
            Self::Advice => Ink::Advice,
        }
    }
}

/// Its shaft goes under the pieces and its head over them.
#[derive(Clone, Copy)]
pub struct Arrow {
    grid: Grid,
    role: Role,
    tail: Point,
    tip: Point,
}

impl Arrow {
    pub fn new(grid: Grid, role: Role, from: Square, to: Square) -> Option<Self> {
        let drawable = from != to && grid.contains(from) && grid.contains(to);
        drawable.then(|| Self { grid, role, tail: grid.centre(from), tip: grid.centre(to) })
    }

    fn vector(self) -> (f32, f32) {
        ((self.tip.0 - self.tail.0) as f32, (self.tip.1 - self.tail.1) as f32)
    }

    fn length(self) -> f32 {
        let (x, y) = self.vector();
        x.hypot(y)
    }

    /// The point on the arrow that is `distance` pixels short of the target's centre.
    fn short_of_tip(self, distance: i32) -> Point {
        let ((x, y), share) = (self.vector(), distance as f32 / self.length());
        (self.tip.0 - (x * share).round() as i32, self.tip.1 - (y * share).round() as i32)
    }

    /// `percent` of a square's side, or less for an earlier step.
    fn weight(self, percent: i32) -> i32 {
        self.grid.part(if self.role == Role::Earlier { percent * 3 / 4 } else { percent })
    }

    pub fn paint_shaft(self, canvas: &mut Canvas) {
        let width = self.grid.part(if self.role == Role::Earlier { 6 } else { 12 });
        let (ink, stop) = (self.role.ink(), self.grid.part(66));
        let ((x0, y0), (x1, y1)) = (self.tail, self.short_of_tip(stop));
        if self.role != Role::Advice && (x0 == x1 || y0 == y1) {
            let line = Rect::new(x0.min(x1), y0.min(y1), (x1 - x0).abs(), (y1 - y0).abs());
            canvas.fill(line.grown(width / 2), ink);
        } else {
            for distance in (stop..self.length() as i32).step_by(2 * width as usize) {
                canvas.stamp(Art::Disc(ink), width + 2, self.short_of_tip(distance));
            }
        }
        canvas.stamp(Art::Disc(ink), self.weight(22), self.tail);
    }

    pub fn paint_head(self, canvas: &mut Canvas, is_occupied: impl Fn(Square) -> bool) {
        let (x, y) = self.vector();
        // Rounded, to keep the number of sprites small.
        let angle = (y.atan2(x).to_degrees() / 15.0).round() as i16 * 15;
        let beneath = self.grid.square_at(self.short_of_tip(self.grid.part(76)));
        if beneath.is_some_and(is_occupied) {
            let centre = self.short_of_tip(self.grid.part(52));
            canvas.stamp(Art::Pointer(angle, self.role.ink()), self.weight(36), centre);
        } else {
            let centre = self.short_of_tip(self.grid.part(64));
            canvas.stamp(Art::Arrowhead(angle, self.role.ink()), self.weight(36), centre);
        }
    }
}
