//! The chart of a game's winning chances: the lead is filled in the leader's colour.

use super::art::Art;
use super::canvas::{Canvas, Rect};
use super::look::Pieces;
use super::palette::Ink;
use super::plot::{self, FOOT, Plot, WIDTH};
use crate::rules::{GameKind, Side};

pub const AREA: Rect = Rect::new(112, 76, WIDTH - 112 - 32, 380);
const EVEN: f32 = 0.5;
const MAX_MARKS: usize = 3;
const BADGE: i32 = 48;
const KEY: i32 = 72;

pub fn paint(
    game: GameKind,
    chances: &[f32],
    marked: &[usize],
    sides: [Side; 2],
    style: Pieces,
) -> Canvas {
    let last = chances.len().saturating_sub(1);
    let plot = Plot { area: AREA, first: 0, last, low: 0.0, high: 1.0 };
    let chance = |index: usize| match chances[index] {
        chance if chance.is_nan() => EVEN,
        chance => chance.clamp(0.0, 1.0),
    };
    // A mark points at the chances after its step.
    let mut marks: Vec<(usize, usize)> = (marked.iter().zip(1..=MAX_MARKS))
        .filter(|&(&step, _)| step < chances.len())
        .map(|(&step, number)| ((step + 1).min(last), number))
        .collect();
    marks.sort_unstable();

    // A long game has more steps than the line has room for.
    let stride = last / (AREA.width as usize / 2) + 1;
    let is_marked = |index| marks.iter().any(|&(after, _)| after == index || after == index + 1);
    let path: Vec<_> = (0..chances.len())
        .filter(|&index| index % stride == 0 || index == last || is_marked(index))
        .map(|index| (plot.x(index), plot.y(chance(index))))
        .collect();

    let mut canvas = Canvas::new(WIDTH, AREA.bottom() + FOOT + 10);
    canvas.fill_rounded(AREA.grown(6), 10, Ink::Board);
    for quarter in [0.25, 0.75] {
        plot.gridline(&mut canvas, quarter, Ink::Home);
    }
    plot.gridline(&mut canvas, EVEN, Ink::Line);
    plot.label(&mut canvas, EVEN, "50%");
    plot.paint_counts(&mut canvas);
    for (side, y) in sides.into_iter().zip([AREA.y + KEY / 2, AREA.bottom() - KEY / 2]) {
        canvas.stamp((game.description().side_emblem)(side, style), KEY, (AREA.x / 2, y));
    }
    fill_lead(&mut canvas, &path, plot.y(EVEN), sides);
    plot::stroke(&mut canvas, &path, 3.5, Ink::Text);
    if chances.len() == 1 {
        canvas.stamp(Art::Disc(Ink::Text), 14, plot.point(0, chance(0)));
    }

    let points: Vec<_> = marks.iter().map(|&(at, _)| plot.point(at, chance(at))).collect();
    let badges = spread(points.iter().map(|&(x, _)| x).collect());
    for ((&(x, y), badge), &(_, number)) in points.iter().zip(badges).zip(&marks) {
        let top = BADGE / 2 + 10;
        let pin = [(badge, top), (x, AREA.y - 6), (x, y)].map(|(x, y)| (x as f32, y as f32));
        plot::stroke(&mut canvas, &pin, 4.0, Ink::Advice);
        canvas.stamp(Art::Disc(Ink::Advice), BADGE, (badge, top));
        canvas.write(&number.to_string(), 36, Ink::OnMark, (badge, top));
    }
    for point in points {
        plot::ring(&mut canvas, point, Ink::Advice);
    }
    canvas
}

fn fill_lead(canvas: &mut Canvas, path: &[(f32, f32)], even: f32, sides: [Side; 2]) {
    for (&(x0, y0), &(x1, y1)) in path.iter().zip(path.iter().skip(1)) {
        for x in x0.round() as i32..x1.round() as i32 {
            let y = y0 + (y1 - y0) * ((x as f32 + 0.5 - x0) / (x1 - x0)).clamp(0.0, 1.0);
            let ink = match sides[usize::from(y > even)] {
                Side::Red => Ink::Red,
                Side::Black => Ink::Slate,
                Side::White => Ink::Ivory,
            };
            let (top, bottom) = (y.min(even).round() as i32, y.max(even).round() as i32);
            canvas.fill(Rect::new(x, top, 1, bottom - top), ink);
        }
    }
}

/// Moves badges, given from left to right, apart until none hides another.
fn spread(mut places: Vec<i32>) -> Vec<i32> {
    const PITCH: i32 = BADGE + 4;

    let mut limit = AREA.right();
    let mut free = 0;
    for place in &mut places {
        *place = free.max(*place);
        free = *place + PITCH;
    }
    for place in places.iter_mut().rev() {
        *place = limit.min(*place);
        limit = *place - PITCH;
    }
    places
}
