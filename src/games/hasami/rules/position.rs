//! The state of a Hasami game as bitboards, and who has won it.

use super::bits::{STRIDE, index};
use super::{Bits, Preset, Variant};
use crate::rules::{Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    Black,
    White,
}

impl Colour {
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    #[must_use]
    pub const fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub const fn side(self) -> Side {
        [Side::Black, Side::White][self as usize]
    }

    pub const fn letter(self) -> char {
        ['b', 'w'][self as usize]
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::BOTH.into_iter().find(|colour| colour.letter() == letter)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Win {
    FiveInARow,
    TooFewForFive,
    LastStone,
    FiveCaptured,
    LeadOfThree,
    Blockade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) stones: [Bits; 2],
    pub(super) turn: Colour,
    pub(super) variant: Variant,
}

/// Hashes only the placement, to be quick: every replayed step hashes its position.
impl std::hash::Hash for Position {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.stones.hash(state);
    }
}

impl Position {
    pub fn start(variant: Variant) -> Self {
        let empty = Self { stones: [Bits::NONE; 2], turn: Colour::Black, variant };
        Self { stones: Colour::BOTH.map(|colour| empty.home(colour)), ..empty }
    }

    pub const fn variant(&self) -> Variant {
        self.variant
    }

    pub const fn size(&self) -> u8 {
        self.variant.size
    }

    pub const fn turn(&self) -> Colour {
        self.turn
    }

    pub const fn stones(&self, colour: Colour) -> Bits {
        self.stones[colour as usize]
    }

    pub fn stone_at(&self, square: Square) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|colour| self.stones(*colour).contains(square))
    }

    /// How many stones this colour has lost.
    pub fn captured_count(&self, colour: Colour) -> u8 {
        self.variant.stones_each() - self.stones(colour).count() as u8
    }

    pub(super) fn empty(&self) -> Bits {
        Bits::ranks(self.size(), 0..self.size()) & !(self.stones[0] | self.stones[1])
    }

    fn home(&self, colour: Colour) -> Bits {
        let (size, rows) = (self.size(), self.variant.home_rows());
        match colour {
            Colour::Black => Bits::ranks(size, 0..rows),
            Colour::White => Bits::ranks(size, size - rows..size),
        }
    }

    /// The position after a listed move.
    #[must_use]
    pub fn after(mut self, from: Square, to: Square) -> Self {
        let (own, enemy) = (self.turn as usize, self.turn.other() as usize);
        self.stones[own].remove(index(from));
        self.stones[own].insert(index(to));
        self.stones[enemy] = self.stones[enemy] & !self.captured_by(to);
        self.turn = self.turn.other();
        self
    }

    /// The winner by the preset's goal. A blockade is checked separately, since that costs more.
    pub fn decided(&self) -> Option<(Colour, Win)> {
        [self.turn.other(), self.turn].into_iter().find_map(|colour| {
            let left = self.stones(colour.other()).count();
            let win = match self.variant.preset {
                Preset::Dai | Preset::Balanced if !self.fives(colour).is_empty() => Win::FiveInARow,
                Preset::Dai | Preset::Balanced if left < 5 => Win::TooFewForFive,
                Preset::Capture if left <= 1 => Win::LastStone,
                Preset::Japan if self.captured_count(colour.other()) >= 5 => Win::FiveCaptured,
                Preset::Japan if colour == self.turn && self.stones(colour).count() >= left + 3 => {
                    Win::LeadOfThree
                }
                _ => return None,
            };
            Some((colour, win))
        })
    }

    /// The stones that won the game by standing in a row.
    pub fn winning_line(&self) -> Vec<Square> {
        match self.decided() {
            Some((winner, Win::FiveInARow)) => self.fives(winner).squares().collect(),
            _ => Vec::new(),
        }
    }

    #[inline]
    fn fives(&self, colour: Colour) -> Bits {
        let abroad = self.stones(colour) & !self.home(colour);
        let along = |direction: i32| {
            let pairs = abroad & abroad.shifted(-direction);
            let starts = (pairs & pairs.shifted(-2 * direction)).shifted(-direction) & abroad;
            if starts.is_empty() {
                return starts;
            }
            (0..4).fold(starts, |line, _| line | line.shifted(direction))
        };
        let mut fives = along(STRIDE);
        if self.variant.horizontal {
            fives = fives | along(1);
        }
        if self.variant.diagonal {
            fives = fives | along(STRIDE - 1) | along(STRIDE + 1);
        }
        fives
    }
}
