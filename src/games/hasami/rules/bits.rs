//! A set of squares on a board of up to 19 by 19.

use std::ops::{BitAnd, BitOr, Not};

use crate::rules::Square;

/// One more than the widest board: the spare column stops a line from wrapping round the edge.
pub const STRIDE: i32 = 20;
pub const DIRECTIONS: [i32; 4] = [1, -1, STRIDE, -STRIDE];
const WORDS: usize = 6;

pub const fn index(square: Square) -> i32 {
    square.rank() as i32 * STRIDE + square.file() as i32
}

pub const fn square(index: i32) -> Square {
    Square::new((index % STRIDE) as u8, (index / STRIDE) as u8)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bits([u64; WORDS]);

/// `LOWEST_RANKS[size][n]` holds the lowest `n` ranks of a board of that size.
static LOWEST_RANKS: [[Bits; 20]; 20] = {
    let mut table = [[Bits::NONE; 20]; 20];
    let mut cell = 0;
    while cell < 20 * 19 {
        let (size, rank) = (cell / 19, cell % 19);
        table[size][rank + 1] = table[size][rank];
        let mut file = 0;
        while file < size {
            table[size][rank + 1].insert(index(Square::new(file as u8, rank as u8)));
            file += 1;
        }
        cell += 1;
    }
    table
};

impl Bits {
    pub const NONE: Self = Self([0; WORDS]);

    /// These whole ranks of a board of this size.
    pub fn ranks(size: u8, ranks: std::ops::Range<u8>) -> Self {
        let lowest = &LOWEST_RANKS[usize::from(size)];
        lowest[usize::from(ranks.end)] & !lowest[usize::from(ranks.start)]
    }

    /// False for any index off the board, even a negative one.
    #[inline]
    pub(super) fn has(&self, index: i32) -> bool {
        self.0.get((index >> 6) as usize).is_some_and(|word| word >> (index & 63) & 1 == 1)
    }

    pub(super) const fn insert(&mut self, index: i32) {
        self.0[(index >> 6) as usize] |= 1 << (index & 63);
    }

    pub(super) const fn remove(&mut self, index: i32) {
        self.0[(index >> 6) as usize] &= !(1 << (index & 63));
    }

    pub fn contains(&self, square: Square) -> bool {
        self.has(index(square))
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::NONE
    }

    pub fn count(&self) -> u16 {
        self.0.iter().map(|word| word.count_ones() as u16).sum()
    }

    /// Every square moved by less than 64 places, towards higher indices if `by` is positive.
    #[inline]
    pub(super) fn shifted(self, by: i32) -> Self {
        let word = |at: usize| self.0.get(at).copied().unwrap_or(0);
        Self(std::array::from_fn(|at| {
            if by > 0 {
                word(at) << by | word(at.wrapping_sub(1)) >> (64 - by)
            } else {
                word(at) >> -by | word(at + 1) << (64 + by)
            }
        }))
    }

    /// The places one orthogonal step from any of these, on the board or off it.
    pub(super) fn neighbours(self) -> Self {
        DIRECTIONS.into_iter().fold(Self::NONE, |all, direction| all | self.shifted(direction))
    }

    pub(super) fn indices(mut self) -> impl Iterator<Item = i32> {
        let mut at = 0;
        std::iter::from_fn(move || {
            while *self.0.get(at)? == 0 {
                at += 1;
            }
            let index = at as i32 * 64 + self.0[at].trailing_zeros() as i32;
            self.0[at] &= self.0[at] - 1;
            Some(index)
        })
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.indices().map(square)
    }
}

impl From<Square> for Bits {
    fn from(square: Square) -> Self {
        let mut bits = Self::NONE;
        bits.insert(index(square));
        bits
    }
}

impl BitAnd for Bits {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & other.0[at]))
    }
}

impl BitOr for Bits {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }
}

impl Not for Bits {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
