//! A board of squares: where each lies on the canvas, its lines and its coordinates.

use super::canvas::{Canvas, Point, Rect};
use super::palette::Ink;
use crate::rules::Square;

/// The room that the coordinates need, to the left of a board and below it.
pub const GUTTER: i32 = 54;
/// The blank space around a picture.
pub const MARGIN: i32 = 18;
const FRAME: i32 = 4;

#[derive(Clone, Copy)]
pub struct Grid {
    /// The top left corner.
    pub origin: Point,
    /// The side of a square, in pixels.
    pub cell: i32,
    pub files: u8,
    pub ranks: u8,
    /// Turned half round, so that a1 is at the top right.
    pub flipped: bool,
}

impl Grid {
    pub fn area(self) -> Rect {
        let (width, height) = (i32::from(self.files), i32::from(self.ranks));
        Rect::new(self.origin.0, self.origin.1, width * self.cell, height * self.cell)
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.ranks)
            .flat_map(move |rank| (0..self.files).map(move |file| Square::new(file, rank)))
    }

    pub fn contains(self, square: Square) -> bool {
        square.file() < self.files && square.rank() < self.ranks
    }

    /// A file and rank as a column from the left and a row from the top, or the other way round.
    fn view(self, (across, along): Point) -> Point {
        if self.flipped {
            (i32::from(self.files) - 1 - across, along)
        } else {
            (across, i32::from(self.ranks) - 1 - along)
        }
    }

    /// The inside of a square, without the lines around it.
    pub fn inside(self, square: Square) -> Rect {
        let (column, row) = self.view((square.file().into(), square.rank().into()));
        let (x, y) = (self.origin.0 + column * self.cell, self.origin.1 + row * self.cell);
        Rect::new(x, y, self.cell, self.cell).grown(-1)
    }

    pub fn centre(self, square: Square) -> Point {
        self.inside(square).centre()
    }

    pub fn square_at(self, (x, y): Point) -> Option<Square> {
        let cells = |pixels: i32| pixels.div_euclid(self.cell);
        let (file, rank) = self.view((cells(x - self.origin.0), cells(y - self.origin.1)));
        let (file, rank) = (u8::try_from(file).ok()?, u8::try_from(rank).ok()?);
        (file < self.files && rank < self.ranks).then(|| Square::new(file, rank))
    }

    /// `percent` of a square's side, made even so that it centres on whole pixels.
    pub fn part(self, percent: i32) -> i32 {
        (self.cell * percent / 100) & !1
    }

    /// Draws the empty board, with the squares of each rank in that rank's ink.
    pub fn paint(self, canvas: &mut Canvas, ink_of_rank: impl Fn(u8) -> Ink) {
        canvas.fill_rounded(self.area().grown(FRAME), 2 * FRAME, Ink::Line);
        for rank in 0..self.ranks {
            for file in 0..self.files {
                let first_row = Rect { height: 1, ..self.inside(Square::new(file, rank)) };
                canvas.fill(first_row, ink_of_rank(rank));
            }
            let first = self.inside(Square::new(0, rank));
            canvas.repeat_first_row(Rect { y: first.y, height: first.height, ..self.area() });
        }
    }

    pub fn tint(self, canvas: &mut Canvas, square: Square, ink: Ink) {
        if self.contains(square) {
            canvas.fill(self.inside(square), ink);
        }
    }

    pub fn paint_coordinates(self, canvas: &mut Canvas) {
        let em = self.part(if self.ranks < 10 { 54 } else { 64 }).min(36);
        let (left, below) = (self.origin.0 - GUTTER / 2 - 1, self.area().bottom() + GUTTER / 2 - 3);
        for file in 0..self.files {
            let square = Square::new(file, 0);
            let (x, _) = self.centre(square);
            canvas.write(&square.file_letter().to_string(), em, Ink::Text, (x, below));
        }
        for rank in 0..self.ranks {
            let (_, y) = self.centre(Square::new(0, rank));
            canvas.write(&(rank + 1).to_string(), em, Ink::Text, (left, y));
        }
    }
}
