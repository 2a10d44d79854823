use std::fmt;

use crate::words::Arg;

/// A square of any board. Files and ranks count from zero, and `a1` is the bottom left corner.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    file: u8,
    rank: u8,
}

impl Square {
    pub const fn new(file: u8, rank: u8) -> Self {
        Self { file, rank }
    }

    pub const fn file(self) -> u8 {
        self.file
    }

    pub const fn rank(self) -> u8 {
        self.rank
    }

    pub const fn file_letter(self) -> char {
        (b'a' + self.file) as char
    }

    pub fn parse(text: &str) -> Option<Self> {
        Self::split_off(text).and_then(|(square, rest)| rest.is_empty().then_some(square))
    }

    /// The square that `text` starts with, and what follows it.
    pub(super) fn split_off(text: &str) -> Option<(Self, &str)> {
        let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
        let digits = text.bytes().skip(1).take_while(u8::is_ascii_digit).count();
        let (number, rest) = text[1..].split_at(digits);
        let rank = number.parse::<u8>().ok()?.checked_sub(1)?;
        Some((Self::new(letter.to_ascii_lowercase() - b'a', rank), rest))
    }

    /// How many files and how many ranks lie between two squares.
    pub const fn gap(self, other: Self) -> (u8, u8) {
        (self.file.abs_diff(other.file), self.rank.abs_diff(other.rank))
    }

    /// The squares strictly between two that share a rank or a file, nearest first.
    pub fn between(self, to: Self) -> Option<impl Iterator<Item = Self>> {
        let (files, ranks) = self.gap(to);
        let towards = |from: u8, to: u8, by: u8| match from.cmp(&to) {
            std::cmp::Ordering::Less => from + by,
            std::cmp::Ordering::Equal => from,
            std::cmp::Ordering::Greater => from - by,
        };
        let at =
            move |by| Self::new(towards(self.file, to.file, by), towards(self.rank, to.rank, by));
        (files == 0 || ranks == 0).then(|| (1..files.max(ranks)).map(at))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), u16::from(self.rank) + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<Square> for Arg {
    fn from(square: Square) -> Self {
        Self::Text(square.to_string())
    }
}
