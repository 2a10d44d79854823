//! The rules of Banqi.

mod describe;
mod moves;
mod notation;
mod piece;
mod position;
mod refusal;
#[cfg(test)]
mod tests;
mod variant;

pub use moves::{along_lines, diagonals, neighbours};
pub use piece::{Colour, Kind, Piece};
pub use position::Position;
pub use variant::{Blind, Preset, Variant};

use crate::rules::perft::Tree;
use crate::rules::{Board, Effect, HiddenSet, Played, Rules, Side, Square, Step};
use crate::words::{Phrase, phrase};

/// Files and ranks.
pub const SHAPE: (u8, u8) = (8, 4);

pub const HIDDEN_SET: HiddenSet = HiddenSet {
    letters: || Piece::all().flat_map(|it| vec![it.letter(); it.kind.count().into()]).collect(),
    index,
};

/// A square's place in a bitboard and in a layout: a1 to h1, then on to h4.
pub const fn index(square: Square) -> usize {
    (square.rank() * 8 + square.file()) as usize & 31
}

pub const fn bit(square: Square) -> u32 {
    1 << index(square)
}

pub fn squares(mut bits: u32) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
        bits &= bits - 1;
        Some(Square::new(index % 8, index / 8))
    })
}

impl Board for Position {
    fn rules(&self) -> Rules {
        Rules::Banqi(self.variant())
    }

    fn sides(&self) -> Option<[Side; 2]> {
        self.turn().map(|turn| [turn.side(), turn.other().side()])
    }

    fn winner(&self) -> Option<(Side, Phrase)> {
        if let Some(loser) = self.wiped_out() {
            let reason = phrase!("banqi-verdict-no-pieces", loser = loser.side().name());
            return Some((loser.other().side(), reason));
        }
        let [loser, winner] = self.sides().filter(|_| !self.has_step())?;
        Some((winner, phrase!("verdict-no-step", loser = loser.name())))
    }

    fn steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        self.each_step(|step| steps.push(step));
        steps
    }

    fn check(&self, step: Step) -> Result<(), Phrase> {
        refusal::check(self, step)
    }

    fn play(&mut self, Played { step, revealed }: Played) -> Result<Effect, Phrase> {
        let from_pool = |letter| {
            Piece::from_letter(letter)
                .filter(|piece| self.face_down_count(*piece) > 0)
                .ok_or_else(|| phrase!("banqi-not-in-pool", letter = letter))
        };
        let found = revealed.map(from_pool).transpose()?;
        let before = *self;
        *self = before.after(step, found);
        let mut effect = Effect { step, mover: None, revealed, moved: false, captured: Vec::new() };
        if let Step::Move { from, to } = step {
            effect.mover = before.piece_at(from).map(Piece::letter);
            let has_left = self.piece_at(from).is_none();
            effect.moved = has_left && self.piece_at(to) == before.piece_at(from);
            let (square, victim) = if effect.moved {
                (to, found.or(before.piece_at(to)))
            } else {
                (from, before.piece_at(from).filter(|_| has_left))
            };
            effect.captured.extend(victim.map(|piece| (square, piece.letter())));
        }
        Ok(effect)
    }

    fn captures(&self, step: Step) -> usize {
        usize::from(matches!(step, Step::Move { to, .. } if self.piece_at(to).is_some()))
    }

    fn reveals(&self, step: Step) -> Option<Square> {
        match step {
            Step::Flip(square) | Step::Move { to: square, .. } => {
                self.is_face_down(square).then_some(square)
            }
            Step::Stop => None,
        }
    }

    fn mid_turn(&self) -> bool {
        self.chain_square().is_some()
    }

    fn threatens_from(&self, square: Square) -> bool {
        self.piece_at(square)
            .is_some_and(|piece| self.attacks(piece, square) & !self.face_down() != 0)
    }
}

impl Position {
    fn each_outcome(&self, step: Step, visit: &mut impl FnMut(&Self)) {
        match self.reveals(step) {
            None => visit(&self.after(step, None)),
            Some(_) => self.pool().for_each(|(piece, _)| visit(&self.after(step, Some(piece)))),
        }
    }
}

impl Tree for Position {
    fn each_child(&self, mut visit: impl FnMut(&Self)) {
        if self.wiped_out().is_some() {
            return;
        }
        self.each_mover(|piece, from, walks, attacks| {
            for to in squares(walks) {
                let mut child = *self;
                child.walk(piece, bit(from) | bit(to));
                visit(&child);
            }
            squares(attacks).for_each(|to| self.each_outcome(Step::Move { from, to }, &mut visit));
        });
        self.each_flip_or_stop(|step| self.each_outcome(step, &mut visit));
    }

    fn count_children(&self) -> u64 {
        let (mut children, outcomes) = (0, self.pool().count() as u64);
        if self.wiped_out().is_none() {
            self.each_step(|step| children += self.reveals(step).map_or(1, |_| outcomes));
        }
        children
    }
}
