//! One side's windows: the stretches of five squares that would win if it filled them.

use super::board::{Board, Geometry};
use super::set::SquareSet;

/// The windows along one direction, each marked at its first square.
#[derive(Clone, Copy)]
pub struct Windows<const W: usize> {
    /// Those that hold no enemy.
    pub open: SquareSet<W>,
    /// Those that hold at least two, three and four of the side's stones.
    pub two: SquareSet<W>,
    pub three: SquareSet<W>,
    pub four: SquareSet<W>,
}

#[derive(Clone, Copy)]
pub struct Lines<const W: usize> {
    /// In the order of [`SquareSet::LINES`].
    pub windows: [Windows<W>; 4],
    /// The squares of the open windows with at least two stones, and with at least three.
    pub twos: SquareSet<W>,
    pub threes: SquareSet<W>,
    /// The squares of those with four, and of those with two in more than one direction.
    pub fours: SquareSet<W>,
    pub crossings: SquareSet<W>,
    pub has_five: bool,
}

#[inline(always)]
pub fn starts_of_five<const W: usize>(squares: SquareSet<W>, direction: i32) -> SquareSet<W> {
    let two = squares & squares.shifted(-direction);
    two & two.shifted(-2 * direction) & squares.shifted(-4 * direction)
}

/// All the squares of the windows that start at these.
#[inline(always)]
pub fn squares_of<const W: usize>(starts: SquareSet<W>, direction: i32) -> SquareSet<W> {
    let two = starts | starts.shifted(direction);
    two | two.shifted(2 * direction) | starts.shifted(4 * direction)
}

/// Adds three sets square by square: where the sum is odd, and where it is two or more.
#[inline(always)]
fn full_adder<const W: usize>([one, two, three]: [SquareSet<W>; 3]) -> [SquareSet<W>; 2] {
    [one ^ two ^ three, one & two | (one ^ two) & three]
}

impl<const W: usize> Lines<W> {
    pub const NONE: Self = {
        let none = SquareSet::NONE;
        let windows = [Windows { open: none, two: none, three: none, four: none }; 4];
        Self { windows, twos: none, threes: none, fours: none, crossings: none, has_five: false }
    };

    /// The windows of the side to move.
    pub fn of(board: &Board<W>, geometry: &Geometry<W>) -> Self {
        let mut lines = Self::NONE;
        lines.fill(board, geometry);
        lines
    }

    /// The same in place, which saves the search a copy.
    #[inline(always)]
    pub fn fill(&mut self, board: &Board<W>, geometry: &Geometry<W>) {
        // Spelled out, because a constant shift is far quicker.
        self.add::<0>(board, geometry);
        self.add::<1>(board, geometry);
        self.add::<2>(board, geometry);
        self.add::<3>(board, geometry);
    }

    #[inline(always)]
    fn add<const LINE: usize>(&mut self, board: &Board<W>, geometry: &Geometry<W>) {
        let (direction, valid) = (SquareSet::<W>::LINES[LINE], geometry.windows[board.turn][LINE]);
        if !valid.any() {
            return;
        }
        let (own, back) = (board.own, -direction);
        let [odd, pair] = full_adder([own, own.shifted(back), own.shifted(2 * back)]);
        let [odd, other_pair] = full_adder([odd, own.shifted(3 * back), own.shifted(4 * back)]);
        let (two, four) = ((pair | other_pair) & valid, pair & other_pair & valid);
        let (three, open) = (four | two & odd, !squares_of(board.enemy, back));
        self.windows[LINE] = Windows { open, two, three, four };
        let twos = squares_of(two & open, direction);
        self.crossings = self.crossings | self.twos & twos;
        self.twos = self.twos | twos;
        self.threes = self.threes | squares_of(three & open, direction);
        if (four & open).any() {
            self.fours = self.fours | squares_of(four & open, direction);
            self.has_five |= (four & odd).any();
        }
    }

    /// The squares of the windows with three stones or more that an enemy blocks.
    #[inline(always)]
    pub fn blocked(&self) -> SquareSet<W> {
        let along = |line: usize| {
            let windows = &self.windows[line];
            squares_of(windows.three & !windows.open, SquareSet::<W>::LINES[line])
        };
        along(0) | along(1) | along(2) | along(3)
    }
}
