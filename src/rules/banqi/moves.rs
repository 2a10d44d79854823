//! Lists the steps of a Banqi position.

use super::{Kind, Piece, Position, bit, squares};
use crate::rules::{Square, Step};

const FILE_A: u32 = 0x0101_0101;
const FILE_H: u32 = FILE_A << 7;

const fn sideways(bits: u32) -> u32 {
    (bits & !FILE_H) << 1 | (bits & !FILE_A) >> 1
}

const fn up_and_down(bits: u32) -> u32 {
    bits << 8 | bits >> 8
}

/// The squares one orthogonal step from any of these.
pub const fn neighbours(bits: u32) -> u32 {
    sideways(bits) | up_and_down(bits)
}

/// The first or second occupied square in each of the four directions.
fn along_lines(from: Square, occupied: u32, screens: u8) -> u32 {
    let below = bit(from) - 1;
    let mut hits = 0;
    for line in [0xff << (from.rank() * 8), FILE_A << from.file()] {
        let mut ahead = occupied & line & !below & !bit(from);
        let mut behind = (occupied & line & below).reverse_bits();
        for _ in 0..screens {
            ahead &= ahead.wrapping_sub(1);
            behind &= behind.wrapping_sub(1);
        }
        hits |= ahead & ahead.wrapping_neg() | (behind & behind.wrapping_neg()).reverse_bits();
    }
    hits
}

impl Position {
    /// The squares where a piece captures if its rank allows, and those where rank plays no part.
    #[inline]
    fn reach(&self, kind: Kind, from: Square) -> (u32, u32) {
        let next = neighbours(bit(from));
        match kind {
            _ if self.variant.jumps(kind) => (0, along_lines(from, self.occupied(), 1)),
            Kind::Chariot if self.variant.rush => {
                (next, along_lines(from, self.occupied(), 0) & !next)
            }
            Kind::Horse if self.variant.diagonal_horse => (next, sideways(up_and_down(bit(from)))),
            _ => (next, 0),
        }
    }

    /// The face-up enemies that a piece on `from` can capture.
    #[inline]
    pub fn victims(&self, piece: Piece, from: Square) -> u32 {
        let (by_rank, any_rank) = self.reach(piece.kind, from);
        let enemies = self.face_up(piece.colour.other());
        if by_rank & enemies == 0 {
            return any_rank & enemies;
        }
        let prey = self.variant.prey(piece.kind);
        let weaker = (0..7)
            .filter(|kind| prey >> kind & 1 == 1)
            .fold(0, |all, kind| all | self.by_kind[kind]);
        enemies & (by_rank & weaker | any_rank)
    }

    /// Its victims, and the face-down pieces that it may attack blind.
    #[inline]
    pub fn attacks(&self, piece: Piece, from: Square) -> u32 {
        let mut targets = self.victims(piece, from);
        if self.variant.attacks_blind(piece.kind) {
            let (by_rank, any_rank) = self.reach(piece.kind, from);
            targets |= (by_rank | any_rank) & self.face_down;
        }
        targets
    }

    /// Visits every step of the side to move, without allocating.
    #[inline]
    pub fn each_step(&self, mut visit: impl FnMut(Step)) {
        let (movers, empty, flips) = match (self.chain, self.turn) {
            (Some(square), _) => (bit(square), 0, 0),
            (None, turn) => {
                (turn.map_or(0, |turn| self.face_up(turn)), !self.occupied(), self.face_down)
            }
        };
        for from in squares(movers) {
            let attacks = self.piece_at(from).map_or(0, |piece| self.attacks(piece, from));
            for to in squares(attacks | neighbours(bit(from)) & empty) {
                visit(Step::Move { from, to });
            }
        }
        squares(flips).for_each(|square| visit(Step::Flip(square)));
        if self.chain.is_some() {
            visit(Step::Stop);
        }
    }

    pub fn has_step(&self) -> bool {
        let own = self.turn.map_or(0, |turn| self.face_up(turn));
        let mut found = self.face_down != 0 || neighbours(own) & !self.occupied() != 0;
        if !found {
            self.each_step(|_| found = true);
        }
        found
    }
}
