use strum::{IntoStaticStr, VariantArray};

use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    Red,
    Black,
}

impl Colour {
    pub const BOTH: [Self; 2] = [Self::Red, Self::Black];

    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Red => Self::Black,
            Self::Black => Self::Red,
        }
    }

    pub const fn side(self) -> Side {
        match self {
            Self::Red => Side::Red,
            Self::Black => Side::Black,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    General,
    Advisor,
    Elephant,
    Chariot,
    Horse,
    Cannon,
    Soldier,
}

impl Kind {
    pub const ALL: [Self; 7] = *Self::VARIANTS.as_array().unwrap();

    /// How many each colour has in the set.
    pub const fn count(self) -> u8 {
        match self {
            Self::General => 1,
            Self::Soldier => 5,
            _ => 2,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub colour: Colour,
    pub kind: Kind,
}

const LETTERS: &[u8; 14] = b"KAERHCPkaerhcp";
const GLYPHS: [char; 14] =
    ['帥', '仕', '相', '俥', '傌', '炮', '兵', '將', '士', '象', '車', '馬', '包', '卒'];

impl Piece {
    /// The fourteen different pieces, in the order of a position's pool.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LETTERS.len()).map(Self::from_index)
    }

    const fn from_index(index: usize) -> Self {
        Self { colour: Colour::BOTH[index / 7], kind: Kind::ALL[index % 7] }
    }

    pub const fn index(self) -> usize {
        self.colour as usize * 7 + self.kind as usize
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        LETTERS.iter().position(|known| char::from(*known) == letter).map(Self::from_index)
    }

    pub const fn letter(self) -> char {
        LETTERS[self.index()] as char
    }

    pub const fn glyph(self) -> char {
        GLYPHS[self.index()]
    }
}
