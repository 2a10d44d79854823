//! Lists the steps of a Banqi position.

use super::{Kind, Piece, Position, Variant, bit, index, squares};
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

/// `HITS[screens][place][occupied]`: what a piece in a line of eight hits, both ways.
static HITS: [[[u8; 256]; 8]; 2] = {
    let mut table = [[[0; 256]; 8]; 2];
    let mut case = 0;
    while case < 2 * 8 * 256 {
        let (direction, place, occupied) = ([1, -1][case / 2048], case / 256 % 8, case % 256);
        let (mut at, mut screens) = (place as i32 + direction, 0);
        while 0 <= at && at < 8 && screens < 2 {
            if occupied >> at & 1 == 1 {
                table[screens][place][occupied] |= 1 << at;
                screens += 1;
            }
            at += direction;
        }
        case += 1;
    }
    table
};

/// The first occupied square in each direction, or with `screened` the second.
#[inline]
pub fn along_lines(from: usize, occupied: u32, screened: bool) -> u32 {
    let (file, rank, hits) = (from % 8, from / 8 % 4, &HITS[usize::from(screened)]);
    let in_rank = hits[file][(occupied >> (rank * 8)) as usize & 0xff];
    // One multiplication gathers a file's four bits side by side, and the other spreads them again.
    let gathered = (occupied >> file & FILE_A).wrapping_mul(0x0102_0408) >> 24;
    let in_file = (u32::from(hits[rank][gathered as usize]) * 0x0020_4081) & FILE_A;
    u32::from(in_rank) << (rank * 8) | in_file << file
}

/// The squares one diagonal step from any of these.
pub const fn diagonals(bits: u32) -> u32 {
    sideways(up_and_down(bits))
}

impl Variant {
    /// The empty squares that a piece on `from` can move to.
    #[inline]
    pub fn walks(self, kind: Kind, from: usize, occupied: u32) -> u32 {
        let here = 1 << from;
        if self.slides(kind) {
            let run = |step: fn(u32) -> u32, length| {
                (0..length).fold(here, |run, _| run | step(run) & !occupied)
            };
            return (run(sideways, 7) | run(up_and_down, 3)) & !here;
        }
        let diagonal = if self.moves_diagonally(kind) { diagonals(here) } else { 0 };
        (neighbours(here) | diagonal) & !occupied
    }
}

impl Position {
    /// The squares where a piece captures if its rank allows, and those where rank plays no part.
    #[inline]
    fn reach(&self, kind: Kind, from: Square) -> (u32, u32) {
        let next = neighbours(bit(from));
        match kind {
            _ if self.variant.jumps(kind) => (0, along_lines(index(from), self.occupied(), true)),
            _ if self.variant.rushes(kind) => {
                (next, along_lines(index(from), self.occupied(), false) & !next)
            }
            _ if self.variant.captures_diagonally(kind) => (next, diagonals(bit(from))),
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

    /// Visits each piece that may move, with the empty squares that it reaches and those it attacks.
    #[inline]
    pub(super) fn each_mover(&self, mut visit: impl FnMut(Piece, Square, u32, u32)) {
        let Some(colour) = self.turn else { return };
        let (movers, empty) = match self.chain {
            Some(square) => (bit(square), 0),
            None => (self.face_up(colour), !self.occupied()),
        };
        for from in squares(movers) {
            let piece = Piece { colour, kind: self.kind_at(from) };
            let walks = self.variant.walks(piece.kind, index(from), self.occupied()) & empty;
            visit(piece, from, walks, self.attacks(piece, from));
        }
    }

    /// Visits the steps that move nothing: the flips, or in a chain the stop.
    #[inline]
    pub(super) fn each_flip_or_stop(&self, mut visit: impl FnMut(Step)) {
        match self.chain {
            Some(_) => visit(Step::Stop),
            None => squares(self.face_down).for_each(|square| visit(Step::Flip(square))),
        }
    }

    /// Visits every step of the side to move, without allocating.
    #[inline]
    pub fn each_step(&self, mut visit: impl FnMut(Step)) {
        self.each_mover(|_, from, walks, attacks| {
            squares(walks | attacks).for_each(|to| visit(Step::Move { from, to }));
        });
        self.each_flip_or_stop(visit);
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
