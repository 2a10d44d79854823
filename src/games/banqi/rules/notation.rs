//! A Banqi position as text: `<board> <side> <pool> [<chain square>]`.

use std::fmt;

use super::{Colour, Piece, Position, SHAPE, Variant, bit};
use crate::rules::{Square, grid};
use crate::words::{Phrase, phrase, quoted};

fn piece(letter: char) -> Result<Piece, Phrase> {
    Piece::from_letter(letter)
        .ok_or_else(|| phrase!("position-unknown-letter", typed = quoted(&letter.to_string())))
}

impl Position {
    pub fn parse(variant: Variant, text: &str) -> Result<Self, Phrase> {
        let (board, side, pool, chain) = match text.split_whitespace().collect::<Vec<_>>()[..] {
            [board, side, pool] => (board, side, pool, None),
            [board, side, pool, chain] => (board, side, pool, Some(chain)),
            _ => return Err(phrase!("banqi-position-fields")),
        };
        let mut position = Self::empty(variant);
        grid::read(board, SHAPE, |square, letter| {
            match letter {
                'X' => position.face_down |= bit(square),
                _ => position.toggle(piece(letter)?, bit(square)),
            }
            Ok(())
        })?;
        position.turn = match side {
            "r" => Some(Colour::Red),
            "b" => Some(Colour::Black),
            "-" if position.face_down != 0 => None,
            _ => return Err(phrase!("banqi-position-side", typed = quoted(side))),
        };
        position.fill_pool(if pool == "-" { "" } else { pool })?;
        position.chain = chain.map(|field| position.chain_from(field)).transpose()?;
        Ok(position)
    }

    fn fill_pool(&mut self, letters: &str) -> Result<(), Phrase> {
        let (listed, face_down) = (letters.chars().count(), self.face_down.count_ones());
        if listed != face_down as usize {
            return Err(phrase!("banqi-position-pool", listed = listed, hidden = face_down));
        }
        for letter in letters.chars() {
            self.pool[piece(letter)?.index()] += 1;
        }
        match Piece::all().find(|piece| self.alive_count(*piece) > piece.kind.count()) {
            Some(extra) => Err(phrase!(
                "position-too-many",
                letter = extra.letter(),
                most = extra.kind.count()
            )),
            None => Ok(()),
        }
    }

    fn chain_from(&self, field: &str) -> Result<Square, Phrase> {
        if !self.variant.chain {
            return Err(phrase!("banqi-position-no-chains"));
        }
        Square::parse(field)
            .filter(|square| grid::require_on_board(*square, SHAPE).is_ok())
            .filter(|square| self.turn.is_some_and(|turn| self.face_up(turn) & bit(*square) != 0))
            .ok_or_else(|| phrase!("banqi-position-chain", typed = quoted(field)))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        grid::write(f, SHAPE, |square| {
            self.piece_at(square).map(Piece::letter).or(self.is_face_down(square).then_some('X'))
        })?;
        let side = match self.turn {
            Some(Colour::Red) => 'r',
            Some(Colour::Black) => 'b',
            None => '-',
        };
        let pool: String = self
            .pool()
            .flat_map(|(piece, count)| std::iter::repeat_n(piece.letter(), count.into()))
            .collect();
        write!(f, " {side} {}", if pool.is_empty() { "-" } else { &pool })?;
        self.chain.map_or(Ok(()), |square| write!(f, " {square}"))
    }
}
