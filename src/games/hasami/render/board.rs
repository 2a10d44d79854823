//! The picture of a Hasami Shogi position.

use super::stone;
use crate::games::hasami::rules::{Colour, Position};
use crate::render::arrow::Role;
use crate::render::art::Art;
use crate::render::canvas::{Canvas, Rect};
use crate::render::grid::{GUTTER, Grid, MARGIN};
use crate::render::palette::Ink;
use crate::render::{Scene, marks};
use crate::rules::{Board, Square, Step};

const TRAY_WIDTH: i32 = 132;
const TRAY_GAP: i32 = 18;

/// Twelve board sizes share four sizes of square, and so four sets of sprites.
pub fn grid(size: u8) -> Grid {
    let cell = match size {
        ..=8 => 76,
        9..=10 => 68,
        11..=14 => 56,
        _ => 46,
    };
    Grid { origin: (GUTTER, MARGIN), cell, files: size, ranks: size, flipped: false }
}

pub fn paint(position: &Position, scene: &Scene) -> Canvas {
    let (size, home_rows) = (position.size(), position.variant().home_rows());
    let grid = Grid { flipped: scene.flipped, ..grid(size) };
    let area = grid.area();
    let tray = Rect::new(area.right() + TRAY_GAP, area.y - 4, TRAY_WIDTH, area.height + 8);
    let mut canvas = Canvas::new(tray.right() + MARGIN - 4, area.bottom() + GUTTER);

    let is_home = |rank| rank < home_rows || rank + home_rows >= size;
    grid.paint(&mut canvas, |rank| if is_home(rank) { Ink::Home } else { Ink::Board });
    grid.paint_coordinates(&mut canvas);
    marks::paint_under(&mut canvas, grid, scene);
    for (effect, role) in marks::by_turn(scene.last) {
        let size = grid.part(if role == Role::Latest { 50 } else { 32 });
        for &(square, _) in &effect.captured {
            canvas.stamp(Art::Cross(Ink::Capture), size, grid.centre(square));
        }
    }
    for square in position.winning_line() {
        marks::frame(&mut canvas, grid, square, Ink::JadeSide, Ink::Win);
    }
    if let Some(square) = scene.picked {
        marks::frame(&mut canvas, grid, square, Ink::Move, Ink::Picked);
    }

    for square in grid.squares() {
        if let Some(colour) = position.stone_at(square) {
            canvas.stamp(stone(colour), grid.part(84), grid.centre(square));
        }
    }
    marks::paint_over(&mut canvas, grid, scene, |square| position.stone_at(square).is_some());
    if scene.names_movable {
        name_movable(&mut canvas, grid, position, scene.picked.filter(|&it| grid.contains(it)));
    }
    for &target in scene.targets.iter().filter(|&&square| grid.contains(square)) {
        if scene.picked.is_some_and(|from| captures(position, from, target)) {
            marks::frame(&mut canvas, grid, target, Ink::Capture, Ink::Threat);
            marks::capture_label(&mut canvas, grid, target, grid.centre(target));
        } else {
            marks::move_label(&mut canvas, grid, target);
        }
    }

    // Captured stones are shown at their captor's end of the board.
    let upper = Rect { height: tray.height / 2 - 5, ..tray };
    let lower = Rect { y: tray.bottom() - upper.height, ..upper };
    let (far, near) = if scene.flipped { (lower, upper) } else { (upper, lower) };
    for (colour, panel) in [(Colour::Black, far), (Colour::White, near)] {
        paint_captured(&mut canvas, panel, colour, position.captured_count(colour).into());
    }
    canvas
}

/// Writes on each stone that can move the label of its button. Once one is picked, on that alone.
fn name_movable(canvas: &mut Canvas, grid: Grid, position: &Position, picked: Option<Square>) {
    let origin = |step| if let Step::Move { from, .. } = step { Some(from) } else { None };
    let mut movable: Vec<_> = position.steps().into_iter().filter_map(origin).collect();
    movable.dedup();
    let ink = if position.turn() == Colour::Black { Ink::White } else { Ink::Slate };
    for square in movable.into_iter().filter(|square| picked.is_none_or(|it| it == *square)) {
        let name = square.to_string();
        let em = grid.part(if name.len() > 2 { 40 } else { 50 });
        canvas.write(&name, em, ink, grid.centre(square));
    }
}

fn captures(position: &Position, from: Square, to: Square) -> bool {
    let enemy = position.turn().other();
    position.stone_at(from) == Some(position.turn())
        && position.stone_at(to).is_none()
        && position.after(from, to).stones(enemy) != position.stones(enemy)
}

/// The number of captured stones of one colour, and under it the stones themselves.
fn paint_captured(canvas: &mut Canvas, panel: Rect, colour: Colour, count: i32) {
    const HEADING: i32 = 72;
    const PITCH: i32 = 28;
    const COLUMNS: i32 = 4;

    canvas.fill_rounded(panel, 10, Ink::Panel);
    let (icon, y) = (panel.x + 34, panel.y + HEADING / 2);
    canvas.stamp(stone(colour), 44, (icon, y));
    canvas.stamp(Art::Verdict(false), 22, (icon + 15, y + 15));
    canvas.write(&count.to_string(), 42, Ink::Text, (panel.right() - 36, y));

    let left = panel.centre().0 - (COLUMNS - 1) * PITCH / 2;
    let room = (panel.height - HEADING) / PITCH * COLUMNS;
    for index in 0..count.min(room) {
        let (x, y) = (index % COLUMNS * PITCH, index / COLUMNS * PITCH + PITCH / 2);
        canvas.stamp(stone(colour), PITCH - 2, (left + x, panel.y + HEADING + y));
    }
}
