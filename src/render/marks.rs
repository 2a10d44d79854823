//! The marks that both games share: the last steps, the picked piece and its targets.

use super::art::Art;
use super::canvas::{Canvas, Point, Rect, text_width};
use super::grid::Grid;
use super::palette::Ink;
use crate::rules::{Effect, Square, Step};

/// The arrow of a step. Its shaft goes under the pieces and its head over them.
#[derive(Clone, Copy)]
pub struct Arrow {
    grid: Grid,
    tail: Point,
    tip: Point,
}

impl Arrow {
    pub fn new(grid: Grid, from: Square, to: Square) -> Option<Self> {
        let drawable = from != to && grid.contains(from) && grid.contains(to);
        drawable.then(|| Self { grid, tail: grid.centre(from), tip: grid.centre(to) })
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

    pub fn paint_shaft(self, canvas: &mut Canvas) {
        let (width, stop) = (self.grid.part(12), self.grid.part(66));
        let ((x0, y0), (x1, y1)) = (self.tail, self.short_of_tip(stop));
        if x0 == x1 || y0 == y1 {
            let line = Rect::new(x0.min(x1), y0.min(y1), (x1 - x0).abs(), (y1 - y0).abs());
            canvas.fill(line.grown(width / 2), Ink::Arrow);
        } else {
            for distance in (stop..self.length() as i32).step_by(2 * width as usize) {
                canvas.stamp(Art::Disc(Ink::Arrow), width, self.short_of_tip(distance));
            }
        }
        canvas.stamp(Art::Disc(Ink::Arrow), self.grid.part(22), self.tail);
    }

    pub fn paint_head(self, canvas: &mut Canvas, is_occupied: impl Fn(Square) -> bool) {
        let (x, y) = self.vector();
        // Rounded, to keep the number of sprites small.
        let angle = (y.atan2(x).to_degrees() / 15.0).round() as i16 * 15;
        let beneath = self.grid.square_at(self.short_of_tip(self.grid.part(76)));
        if beneath.is_some_and(is_occupied) {
            let centre = self.short_of_tip(self.grid.part(52));
            canvas.stamp(Art::Pointer(angle), self.grid.part(34), centre);
        } else {
            let centre = self.short_of_tip(self.grid.part(64));
            canvas.stamp(Art::Arrowhead(angle), self.grid.part(36), centre);
        }
    }
}

pub fn arrows(grid: Grid, last: &[Effect]) -> impl Iterator<Item = Arrow> {
    last.iter().filter_map(move |effect| match effect.step {
        Step::Move { from, to } => Arrow::new(grid, from, to),
        Step::Flip(_) | Step::Stop => None,
    })
}

/// Tints every square that the last steps began or ended on.
pub fn tint_last(canvas: &mut Canvas, grid: Grid, last: &[Effect]) {
    for effect in last {
        match effect.step {
            Step::Flip(square) => grid.tint(canvas, square, Ink::Trail),
            Step::Move { from, to } => {
                grid.tint(canvas, from, Ink::Trail);
                grid.tint(canvas, to, Ink::Trail);
            }
            Step::Stop => {}
        }
    }
}

/// Tints a square and gives it a border, which still shows where the tint's hue does not.
pub fn frame(canvas: &mut Canvas, grid: Grid, square: Square, border: Ink, tint: Ink) {
    if grid.contains(square) {
        canvas.fill(grid.inside(square).grown(1), border);
        canvas.fill(grid.inside(square).grown(-3), tint);
    }
}

/// Names a square that the picked piece can move to, on a round blue label.
pub fn move_label(canvas: &mut Canvas, grid: Grid, square: Square) {
    let (name, em) = (square.to_string(), grid.part(46).min(34));
    let height = (em * 8 / 5) & !1;
    let rect = label_rect(&name, em, height, grid.centre(square));
    canvas.fill_rounded(rect, height / 2, Ink::Move);
    canvas.write(&name, em, Ink::White, rect.centre());
}

/// Names a square where the picked piece captures, on a square red label.
pub fn capture_label(canvas: &mut Canvas, grid: Grid, square: Square, centre: Point) {
    let (name, em) = (square.to_string(), grid.part(46).min(28));
    let rect = label_rect(&name, em, (em * 8 / 7) & !1, centre);
    canvas.fill_rounded(rect, 4, Ink::Capture);
    canvas.write(&name, em, Ink::White, rect.centre());
}

fn label_rect(name: &str, em: i32, height: i32, (x, y): Point) -> Rect {
    let width = height.max((text_width(name, em) + em / 3) & !1);
    Rect::new(x - width / 2, y - height / 2, width, height)
}
