//! The marks that all games share: the last steps, advice, the picked piece and its targets.

use super::Scene;
use super::arrow::{Arrow, Role};
use super::art::Art;
use super::canvas::{Canvas, Point, Rect, text_width};
use super::grid::Grid;
use super::palette::Ink;
use crate::rules::{Effect, Square, Step};

/// Each of the last steps, oldest first, and whether it belongs to the latest turn.
pub fn by_turn(last: &[Effect]) -> impl Iterator<Item = (&Effect, Role)> {
    // Two steps are one turn if the second moves the same piece again, or ends its chain.
    let carries_on = |pair: &[Effect]| match (pair[0].step, pair[1].step) {
        (Step::Move { to, .. }, Step::Move { from, .. }) => pair[0].moved && from == to,
        (_, step) => step == Step::Stop,
    };
    let latest = last.windows(2).rposition(|pair| !carries_on(pair)).map_or(0, |index| index + 1);
    let role = move |index| if index < latest { Role::Earlier } else { Role::Latest };
    last.iter().enumerate().map(move |(index, effect)| (effect, role(index)))
}

fn arrows(grid: Grid, scene: &Scene) -> impl Iterator<Item = Arrow> {
    let last = by_turn(scene.last).map(|(effect, role)| (effect.step, role));
    last.chain(scene.advice.map(|step| (step, Role::Advice))).filter_map(move |(step, role)| {
        let Step::Move { from, to } = step else { return None };
        Arrow::new(grid, role, from, to)
    })
}

/// The squares that a step begins and ends on.
fn ends(step: Step) -> impl Iterator<Item = Square> {
    let ends = match step {
        Step::Flip(square) => [None, Some(square)],
        Step::Move { from, to } => [Some(from), Some(to)],
        Step::Stop => [None, None],
    };
    ends.into_iter().flatten()
}

/// The squares of the advice. The advice to stop is about the piece that moved last.
fn advised(grid: Grid, scene: &Scene) -> impl Iterator<Item = Square> {
    let stops = scene.position.mid_turn() && scene.advice == Some(Step::Stop);
    let resting = scene.last.last().filter(|_| stops).and_then(|effect| ends(effect.step).last());
    let squares = scene.advice.into_iter().flat_map(ends).chain(resting);
    squares.filter(move |&square| grid.contains(square))
}

/// The part of the last steps and of the advice that lies under the pieces.
pub fn paint_under(canvas: &mut Canvas, grid: Grid, scene: &Scene) {
    advised(grid, scene).for_each(|square| grid.tint(canvas, square, Ink::Advised));
    for (role, tint, border) in [(Role::Earlier, Ink::OldTrail, 3), (Role::Latest, Ink::Trail, 5)] {
        let turn = by_turn(scene.last).filter(|&(_, its_role)| its_role == role);
        let squares: Vec<_> = turn.flat_map(|(effect, _)| ends(effect.step)).collect();
        for &square in &squares {
            grid.tint(canvas, square, tint);
        }
        if let Some(&end) = squares.last() {
            outline(canvas, grid, end, border, role.ink(), tint);
        }
    }
    advised(grid, scene).for_each(|square| paint_brackets(canvas, grid, square));
    arrows(grid, scene).for_each(|arrow| arrow.paint_shaft(canvas));
}

/// The part of the last steps and of the advice that lies over the pieces.
pub fn paint_over(
    canvas: &mut Canvas,
    grid: Grid,
    scene: &Scene,
    is_occupied: impl Fn(Square) -> bool,
) {
    arrows(grid, scene).for_each(|arrow| arrow.paint_head(canvas, &is_occupied));
    let Some(square) = advised(grid, scene).last() else { return };
    let ((x, y), aside) = (grid.centre(square), grid.part(32));
    match (is_occupied(square), scene.advice) {
        (false, _) => canvas.stamp(Art::Star, grid.part(58), (x, y)),
        // A capture has its arrowhead there, and no room for more.
        (true, Some(Step::Move { .. })) => {}
        (true, _) => canvas.stamp(Art::Star, grid.part(40), (x - aside, y + aside)),
    }
}

fn paint_brackets(canvas: &mut Canvas, grid: Grid, square: Square) {
    let (rect, long, thick) = (grid.inside(square).grown(1), grid.part(28), grid.part(9));
    for (width, height) in [(long, thick), (thick, long)] {
        for x in [rect.x, rect.right() - width] {
            for y in [rect.y, rect.bottom() - height] {
                canvas.fill(Rect::new(x, y, width, height), Ink::Advice);
            }
        }
    }
}

/// Tints a square and gives it a border, which still shows where the tint's hue does not.
pub fn frame(canvas: &mut Canvas, grid: Grid, square: Square, border: Ink, tint: Ink) {
    outline(canvas, grid, square, 4, border, tint);
}

fn outline(canvas: &mut Canvas, grid: Grid, square: Square, width: i32, border: Ink, tint: Ink) {
    if grid.contains(square) {
        canvas.fill(grid.inside(square).grown(1), border);
        canvas.fill(grid.inside(square).grown(1 - width), tint);
    }
}

/// Names a square that the picked piece can move to, on a round blue label.
pub fn move_label(canvas: &mut Canvas, grid: Grid, square: Square) {
    let (name, em) = (square.to_string(), grid.part(46).min(34));
    let height = (em * 8 / 5) & !1;
    let rect = label_rect(&name, em, height, grid.centre(square));
    canvas.fill_rounded(rect, height / 2, Ink::Move);
    canvas.write(&name, em, Ink::OnMark, rect.centre());
}

/// Names a square where the picked piece captures, on a square red label.
pub fn capture_label(canvas: &mut Canvas, grid: Grid, square: Square, centre: Point) {
    let (name, em) = (square.to_string(), grid.part(46).min(28));
    let rect = label_rect(&name, em, (em * 8 / 7) & !1, centre);
    canvas.fill_rounded(rect, 4, Ink::Capture);
    canvas.write(&name, em, Ink::OnMark, rect.centre());
}

fn label_rect(name: &str, em: i32, height: i32, (x, y): Point) -> Rect {
    let width = height.max((text_width(name, em) + em / 3) & !1);
    Rect::new(x - width / 2, y - height / 2, width, height)
}
