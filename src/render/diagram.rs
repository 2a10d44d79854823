//! Small boards for the rules pictures, each showing one case and whether the rules allow it.

use super::arrow::{Arrow, Role};
use super::art::Art;
use super::canvas::Canvas;
use super::grid::Grid;
use super::palette::Ink;
use crate::rules::Square;

pub const WIDTH: i32 = 840;
/// The space above each diagram, with room for the verdict that overhangs it.
const GAP: i32 = 42;
const BADGE: i32 = 44;

/// A square of a diagram, as its column from the left and its row from the top.
pub type Place = (u8, u8);

pub struct Diagram {
    /// The rows from the top, with a position's letter for each piece and `.` for an empty square.
    pub rows: &'static [&'static str],
    /// A diagram without a step shows whether its pieces form a win.
    pub step: Option<(Place, Place)>,
    pub captured: &'static [Place],
    pub allowed: bool,
}

/// Diagrams of one height, laid out in centred lines.
pub struct Section {
    pub diagrams: Vec<Diagram>,
    pub columns: usize,
    /// The side of a square, in pixels.
    pub cell: i32,
    /// How many ranks at the bottom are tinted as a home area.
    pub home_rows: u8,
    /// Captured pieces get a cross, which hides their faces.
    pub crosses_victims: bool,
}

/// Draws `sections` on a new canvas, below a blank heading `top` pixels high.
pub fn paint(top: i32, sections: &[Section], art: impl Fn(char) -> Option<Art>) -> Canvas {
    let mut placed = Vec::new();
    let mut bottom = top;
    for section in sections {
        let slot = (WIDTH - 24) / section.columns as i32;
        for line in section.diagrams.chunks(section.columns) {
            let (first, y) = ((WIDTH - (line.len() as i32 - 1) * slot) / 2, bottom + GAP);
            for (diagram, middle) in line.iter().zip((first..).step_by(slot as usize)) {
                let (files, ranks) = (diagram.rows[0].len() as u8, diagram.rows.len() as u8);
                let origin = (middle - i32::from(files) * section.cell / 2, y);
                let grid = Grid { origin, cell: section.cell, files, ranks, flipped: false };
                placed.push((diagram, grid, section));
                bottom = grid.area().bottom();
            }
        }
    }

    let mut canvas = Canvas::new(WIDTH, bottom + GAP * 2 / 3);
    for (diagram, grid, section) in placed {
        grid.paint(
            &mut canvas,
            |rank| if rank < section.home_rows { Ink::Home } else { Ink::Board },
        );
        diagram.paint(&mut canvas, grid, section.crosses_victims, &art);
    }
    canvas
}

impl Diagram {
    fn paint(
        &self,
        canvas: &mut Canvas,
        grid: Grid,
        crosses_victims: bool,
        art: impl Fn(char) -> Option<Art>,
    ) {
        let square = |(column, row): Place| Square::new(column, grid.ranks - 1 - row);
        let art_at = |square: Square| {
            let row = self.rows[usize::from(grid.ranks - 1 - square.rank())];
            row.chars().nth(square.file().into()).and_then(&art)
        };
        let arrow = self
            .step
            .and_then(|(from, to)| Arrow::new(grid, Role::Latest, square(from), square(to)));

        for &place in self.captured {
            grid.tint(canvas, square(place), Ink::Threat);
        }
        if let Some(arrow) = arrow {
            arrow.paint_shaft(canvas);
        }
        for (square, art) in grid.squares().filter_map(|square| Some((square, art_at(square)?))) {
            if self.allowed && self.step.is_none() {
                grid.tint(canvas, square, Ink::Win);
            }
            canvas.stamp(art, grid.part(84), grid.centre(square));
        }
        if crosses_victims {
            for victim in self.captured.iter().map(|&place| square(place)) {
                canvas.stamp(Art::Cross(Ink::Red), grid.part(50), grid.centre(victim));
            }
        }
        if let Some(arrow) = arrow {
            arrow.paint_head(canvas, |square| art_at(square).is_some());
        }
        let corner = (grid.area().right() - 2, grid.area().y - 8);
        canvas.stamp(Art::Disc(Ink::Paper), BADGE + 6, corner);
        canvas.stamp(Art::Verdict(self.allowed), BADGE, corner);
    }
}
