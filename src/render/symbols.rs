//! The look of crosses, ticks, stars and arrowheads.

use super::palette::Ink;
use super::sketch::{Sketch, Spot};

pub fn cross(sketch: &mut Sketch, reach: f32, ink: Ink) {
    for slant in [reach, -reach] {
        sketch.stroke(&[(-reach, -slant), (reach, slant)], reach * 0.66, ink);
    }
}

pub fn verdict(sketch: &mut Sketch, allowed: bool) {
    if allowed {
        sketch.disc((0.0, 0.0), 0.5, Ink::Jade);
        sketch.stroke(&[(-0.23, 0.02), (-0.07, 0.19), (0.23, -0.17)], 0.13, Ink::White);
    } else {
        sketch.disc((0.0, 0.0), 0.5, Ink::Capture);
        cross(sketch, 0.19, Ink::OnMark);
    }
}

pub fn star(sketch: &mut Sketch) {
    sketch.disc((0.0, 0.0), 0.5, Ink::Advice);
    let points = (0..5).flat_map(|point| turned([(0.0, -0.38), (0.1, -0.14)], point * 72));
    sketch.polygon(&points.collect::<Vec<_>>(), Ink::OnMark);
}

/// Turns a shape clockwise by `degrees`.
fn turned<const N: usize>(shape: [Spot; N], degrees: i16) -> [Spot; N] {
    let (sin, cos) = f32::from(degrees).to_radians().sin_cos();
    shape.map(|(x, y)| (x * cos - y * sin, x * sin + y * cos))
}

pub fn arrowhead(sketch: &mut Sketch, degrees: i16, ink: Ink) {
    let outline = turned([(0.42, 0.0), (-0.26, 0.42), (-0.26, -0.42), (0.42, 0.0)], degrees);
    sketch.polygon(&outline[..3], ink);
    sketch.stroke(&outline, 0.12, ink);
}

pub fn pointer(sketch: &mut Sketch, degrees: i16, ink: Ink) {
    sketch.disc((0.0, 0.0), 0.5, ink);
    sketch.stroke(&turned([(0.03, -0.24), (0.27, 0.0), (0.03, 0.24)], degrees), 0.14, Ink::OnMark);
    sketch.stroke(&turned([(-0.27, 0.0), (0.25, 0.0)], degrees), 0.14, Ink::OnMark);
}
