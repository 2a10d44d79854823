//! Sets of squares, as narrow as the board allows.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use crate::rules::Square;

/// `SquareSet<1>` holds boards of up to 10 by 10, and `SquareSet<3>` all the others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SquareSet<const W: usize>([u128; W]);

impl<const W: usize> SquareSet<W> {
    pub const NONE: Self = Self([0; W]);
    /// One more than the widest board: the spare column stops a line from wrapping round.
    pub const STRIDE: i32 = if W == 1 { 11 } else { 20 };

    /// Along a rank, along a file, and the two diagonals.
    pub const LINES: [i32; 4] = [1, Self::STRIDE, Self::STRIDE - 1, Self::STRIDE + 1];

    pub const fn fits(size: u8) -> bool {
        (size as i32) < Self::STRIDE
    }

    pub const fn index(square: Square) -> i32 {
        square.rank() as i32 * Self::STRIDE + square.file() as i32
    }

    pub const fn square(index: i32) -> Square {
        Square::new((index % Self::STRIDE) as u8, (index / Self::STRIDE) as u8)
    }

    #[inline(always)]
    pub fn only(index: i32) -> Self {
        Self(std::array::from_fn(|word| u128::from(index >> 7 == word as i32) << (index & 127)))
    }

    pub fn of(squares: impl Iterator<Item = Square>) -> Self {
        squares.fold(Self::NONE, |set, square| set | Self::only(Self::index(square)))
    }

    /// False for any index off the board, even a negative one.
    #[inline(always)]
    pub fn has(&self, index: i32) -> bool {
        self.0.get((index >> 7) as usize).is_some_and(|word| word >> (index & 127) & 1 == 1)
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Every square moved by less than 128 places, towards higher indices if `by` is positive.
    #[inline(always)]
    pub fn shifted(self, by: i32) -> Self {
        let word = |at: usize| self.0.get(at).copied().unwrap_or(0);
        let mut shifted = Self::NONE;
        for at in 0..W {
            shifted.0[at] = match by {
                0 => word(at),
                1.. => word(at) << by | word(at.wrapping_sub(1)) >> (128 - by),
                _ => word(at) >> -by | word(at + 1) << (128 + by),
            };
        }
        shifted
    }

    /// The union of what `each` gives for the four directions. Unrolled, so shifts are constant.
    #[inline(always)]
    pub fn all_directions(mut each: impl FnMut(i32) -> Self) -> Self {
        each(1) | each(-1) | each(Self::STRIDE) | each(-Self::STRIDE)
    }

    #[inline(always)]
    pub fn neighbours(self) -> Self {
        self.shifted(1)
            | self.shifted(-1)
            | self.shifted(Self::STRIDE)
            | self.shifted(-Self::STRIDE)
    }

    /// The unbroken runs of `through` that start next to these squares.
    #[inline(always)]
    pub fn runs(self, direction: i32, through: Self) -> Self {
        let (mut runs, mut front) = (Self::NONE, self.shifted(direction) & through);
        while front.any() {
            runs = runs | front;
            front = front.shifted(direction) & through;
        }
        runs
    }

    /// The same as [`Self::runs`], and quicker where runs are long.
    #[inline(always)]
    pub fn long_runs(self, direction: i32, mut through: Self) -> Self {
        let mut runs = self.shifted(direction) & through;
        for doubling in 0..3 {
            runs = runs | runs.shifted(direction << doubling) & through;
            through = through & through.shifted(direction << doubling);
        }
        // Eight squares are covered. Two more rounds cover 24, and small boards need only nine.
        for _ in 0..if W == 1 { 1 } else { 2 } {
            runs = runs | runs.shifted(4 * direction).shifted(4 * direction) & through;
        }
        runs
    }

    /// How many of five squares, in a line towards higher indices, are in the set.
    #[inline(always)]
    pub fn count_in_five(&self, start: i32, direction: i32) -> usize {
        let (word, place) = (start as usize / 128 % W, start % 128);
        let above = self.0.get(word + 1).map_or(0, |next| next << 1 << (127 - place));
        let five = (0..5).fold(0_u128, |five, at| five | 1 << (at * direction));
        ((self.0[word] >> place | above) & five).count_ones() as usize
    }

    #[inline(always)]
    pub fn indices(mut self) -> impl Iterator<Item = i32> {
        std::iter::from_fn(move || {
            let at = self.0.iter().position(|word| *word != 0)?;
            let index = at as i32 * 128 + self.0[at].trailing_zeros() as i32;
            self.0[at] &= self.0[at] - 1;
            Some(index)
        })
    }
}

macro_rules! word_by_word {
    ($($name:ident $method:ident),+) => {$(
        impl<const W: usize> $name for SquareSet<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|at| self.0[at].$method(other.0[at])))
            }
        }
    )+};
}
word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const W: usize> Not for SquareSet<W> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
