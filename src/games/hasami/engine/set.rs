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

    pub const fn fits(size: u8) -> bool {
        (size as i32) < Self::STRIDE
    }

    pub const fn index(square: Square) -> i32 {
        square.rank() as i32 * Self::STRIDE + square.file() as i32
    }

    pub const fn square(index: i32) -> Square {
        Square::new((index % Self::STRIDE) as u8, (index / Self::STRIDE) as u8)
    }

    #[inline]
    pub fn only(index: i32) -> Self {
        Self(std::array::from_fn(|word| u128::from(index >> 7 == word as i32) << (index & 127)))
    }

    pub fn of(squares: impl Iterator<Item = Square>) -> Self {
        squares.fold(Self::NONE, |set, square| set | Self::only(Self::index(square)))
    }

    /// False for any index off the board, even a negative one.
    #[inline]
    pub fn has(&self, index: i32) -> bool {
        self.0.get((index >> 7) as usize).is_some_and(|word| word >> (index & 127) & 1 == 1)
    }

    #[inline]
    pub fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline]
    pub fn count(self) -> usize {
        if self.any() { self.0.iter().map(|word| word.count_ones() as usize).sum() } else { 0 }
    }

    /// Every square moved by less than 128 places, towards higher indices if `by` is positive.
    #[inline]
    pub fn shifted(self, by: i32) -> Self {
        let word = |at: usize| self.0.get(at).copied().unwrap_or(0);
        Self(std::array::from_fn(|at| match by {
            0 => word(at),
            1.. => word(at) << by | word(at.wrapping_sub(1)) >> (128 - by),
            _ => word(at) >> -by | word(at + 1) << (128 + by),
        }))
    }

    /// The union of what `each` gives for the four directions. Unrolled, so shifts are constant.
    #[inline]
    pub fn all_directions(mut each: impl FnMut(i32) -> Self) -> Self {
        each(1) | each(-1) | each(Self::STRIDE) | each(-Self::STRIDE)
    }

    #[inline]
    pub fn neighbours(self) -> Self {
        Self::all_directions(|direction| self.shifted(direction))
    }

    /// The unbroken runs of `through` that start next to these squares.
    #[inline]
    pub fn runs(self, direction: i32, through: Self) -> Self {
        let (mut runs, mut front) = (Self::NONE, self.shifted(direction) & through);
        while front.any() {
            runs = runs | front;
            front = front.shifted(direction) & through;
        }
        runs
    }

    /// The same as [`Self::runs`], and quicker where runs are long.
    #[inline]
    pub fn long_runs(self, direction: i32, mut through: Self) -> Self {
        if W > 1 {
            return self.runs(direction, through);
        }
        let mut runs = self.shifted(direction) & through;
        for by in [1, 2, 4, 8].map(|squares| squares * direction) {
            runs = runs | runs.shifted(by) & through;
            through = through & through.shifted(by);
        }
        runs
    }

    /// Five squares in a line towards higher indices, as the low bits of a number.
    #[inline]
    pub fn five(&self, start: i32, direction: i32) -> usize {
        let place = |place| {
            let has = match W {
                1 => (self.0[0] >> start) as u64 >> (place * direction) & 1 == 1,
                _ => self.has(start + place * direction),
            };
            usize::from(has) << place
        };
        place(0) | place(1) | place(2) | place(3) | place(4)
    }

    #[inline]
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

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|at| self.0[at].$method(other.0[at])))
            }
        }
    )+};
}
word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const W: usize> Not for SquareSet<W> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
