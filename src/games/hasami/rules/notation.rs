//! A Hasami position as text: `<board> <side>`.

use std::fmt;

use super::bits::index;
use super::{Bits, Colour, Position, Variant};
use crate::rules::grid;
use crate::words::{Phrase, phrase, quoted};

impl Position {
    pub fn parse(variant: Variant, text: &str) -> Result<Self, Phrase> {
        let [board, side] = text.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(phrase!("hasami-position-fields"));
        };
        let mut stones = [Bits::NONE; 2];
        grid::read(board, variant.shape(), |square, letter| {
            let unknown =
                || phrase!("position-unknown-letter", typed = quoted(&letter.to_string()));
            stones[Colour::from_letter(letter).ok_or_else(unknown)? as usize].insert(index(square));
            Ok(())
        })?;
        let most = variant.stones_each();
        for colour in Colour::BOTH {
            if stones[colour as usize].count() > most.into() {
                return Err(phrase!("position-too-many", letter = colour.letter(), most = most));
            }
        }
        let turn = side.parse().ok().and_then(Colour::from_letter);
        let turn = turn.ok_or_else(|| phrase!("hasami-position-side", typed = quoted(side)))?;
        Ok(Self { stones, turn, variant })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        grid::write(f, self.variant.shape(), |square| self.stone_at(square).map(Colour::letter))?;
        write!(f, " {}", self.turn.letter())
    }
}
