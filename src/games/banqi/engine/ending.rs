//! Solves endings of up to four face-up pieces by retrograde analysis, when they arise.

use arrayvec::ArrayVec;

use super::board::{Board, CaptureRules, ones};
use crate::games::banqi::rules::{Position, Variant, neighbours};
use crate::rules::Repetition;

pub const MAX_PIECES: usize = 4;

/// A cell below this counts the moves that are not yet known to lose.
const LOST: u8 = 40;
const WON: u8 = 148;
const MAX_STEPS: u8 = 106;

/// The result for the side to move, with the steps until the next capture or a blockade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(u8),
    Draw,
    Loss(u8),
}

type Pieces = ArrayVec<usize, MAX_PIECES>;

/// Every placement of one set of pieces.
pub struct Ending {
    variant: Variant,
    /// Their codes, in ascending order.
    pieces: Pieces,
    /// By the side to move (the lowest bit), then five bits for each piece's square.
    cells: Vec<u8>,
    /// What remains once each piece is captured, unless that ends the game.
    smaller: Vec<Option<Ending>>,
}

/// A position's pieces and its cell, if it is an ending that can be solved.
fn locate(position: &Position) -> Option<(Pieces, usize)> {
    let (variant, board) = (position.variant(), Board::new(position, 0));
    // Chains and forbidden chases would need more than the placement to be known.
    let plain = !variant.chain && variant.draws.repetition != Repetition::NoChase;
    if !plain || board.face_down != 0 || board.side(0) == 0 || board.side(1) == 0 {
        return None;
    }
    let (mut pieces, mut cell) = (Pieces::new(), board.turn);
    for piece in (0..16).filter(|piece| piece % 8 < 7) {
        for square in ones(board.bits[piece]) {
            cell |= square << shift(pieces.len());
            pieces.try_push(piece).ok()?;
        }
    }
    Some((pieces, cell))
}

const fn shift(slot: usize) -> usize {
    1 + 5 * slot
}

const fn square_in(cell: usize, slot: usize) -> usize {
    cell >> shift(slot) & 31
}

/// The cell after the piece in a slot has gone to a square.
const fn after(cell: usize, slot: usize, to: usize) -> usize {
    cell ^ 1 ^ (square_in(cell, slot) ^ to) << shift(slot)
}

impl Ending {
    /// Solves the ending that a position belongs to, unless `should_stop` says so on the way.
    pub fn solve(position: &Position, should_stop: &impl Fn() -> bool) -> Option<Self> {
        Self::build(position.variant(), locate(position)?.0, should_stop)
    }

    /// The result of a position with these pieces or fewer, when the quiet count is zero.
    pub fn outcome(&self, position: &Position) -> Option<Outcome> {
        let (pieces, cell) = locate(position).filter(|_| position.variant() == self.variant)?;
        Some(self.find(&pieces)?.at(cell))
    }

    fn find(&self, pieces: &Pieces) -> Option<&Self> {
        if self.pieces == *pieces {
            return Some(self);
        }
        self.smaller.iter().flatten().find_map(|smaller| smaller.find(pieces))
    }

    fn at(&self, cell: usize) -> Outcome {
        match self.cells[cell] {
            known @ WON.. => Outcome::Win(known - WON),
            known @ LOST.. => Outcome::Loss(known - LOST),
            _ => Outcome::Draw,
        }
    }

    fn build(variant: Variant, pieces: Pieces, should_stop: &impl Fn() -> bool) -> Option<Self> {
        let mut smaller = Vec::new();
        for slot in 0..pieces.len() {
            let mut rest = pieces.clone();
            let side = rest.remove(slot) / 8;
            let goes_on = rest.iter().any(|piece| piece / 8 == side);
            smaller.push(if goes_on {
                Some(Self::build(variant, rest, should_stop)?)
            } else {
                None
            });
        }
        let cells = vec![0; 1 << shift(pieces.len())];
        let (mut ending, rules) =
            (Self { variant, pieces, cells, smaller }, CaptureRules::new(variant));
        for cell in 0..ending.cells.len() {
            if cell % 4096 == 0 && should_stop() {
                return None;
            }
            ending.cells[cell] = ending.initial_value(&rules, cell);
        }
        let limit = variant.draws.quiet.map_or(u16::MAX, u16::from).min(MAX_STEPS.into());
        for steps in 0..limit as u8 {
            if !ending.retrograde_pass(&rules, steps, should_stop)? && steps > 0 {
                break;
            }
        }
        Some(ending)
    }

    fn occupied(&self, cell: usize) -> u32 {
        (0..self.pieces.len()).fold(0, |all, slot| all | 1 << square_in(cell, slot))
    }

    fn slots_of(&self, side: usize) -> std::ops::Range<usize> {
        let reds = self.pieces.iter().filter(|piece| **piece < 8).count();
        if side == 0 { 0..reds } else { reds..self.pieces.len() }
    }

    /// Scores a cell by its captures, and counts its other moves.
    fn initial_value(&self, rules: &CaptureRules, cell: usize) -> u8 {
        let occupied = self.occupied(cell);
        if occupied.count_ones() as usize != self.pieces.len() {
            return 0;
        }
        let (mut open, mut captures) = (0, false);
        for slot in self.slots_of(cell & 1) {
            let (piece, from) = (self.pieces[slot], square_in(cell, slot));
            let (next, far) =
                (neighbours(1 << from), rules.ranged_attacks(piece % 8, from, occupied));
            open += rules.walks(piece, from, occupied).count_ones() as u8;
            if (next | far) & occupied == 0 {
                continue;
            }
            for victim in self.slots_of(!cell & 1) {
                let to = square_in(cell, victim);
                let by_rank = if rules.beats(piece, self.pieces[victim]) { next } else { 0 };
                if (by_rank | far) >> to & 1 == 0 {
                    continue;
                }
                let moved = after(cell, slot, to);
                let rest = moved & ((1 << shift(victim)) - 1)
                    | moved >> shift(victim + 1) << shift(victim);
                match self.smaller[victim].as_ref().map(|smaller| smaller.at(rest)) {
                    None | Some(Outcome::Loss(_)) => return WON + 1,
                    Some(Outcome::Draw) => open += 1,
                    Some(Outcome::Win(_)) => captures = true,
                }
            }
        }
        if open == 0 { LOST + u8::from(captures) } else { open }
    }

    /// Passes the results that take `steps` steps back by one move. False if there are none.
    fn retrograde_pass(
        &mut self,
        rules: &CaptureRules,
        steps: u8,
        should_stop: &impl Fn() -> bool,
    ) -> Option<bool> {
        const CHUNK: usize = 32;
        let (lost, won, mut found) = (LOST + steps, WON + steps, false);
        for start in (0..self.cells.len()).step_by(CHUNK) {
            if start % (1 << 15) == 0 && should_stop() {
                return None;
            }
            // Without a branch this compiles to SIMD, and most chunks hold nothing.
            let chunk = &self.cells[start..start + CHUNK];
            if chunk.iter().fold(0, |any, it| any | u8::from(*it == lost || *it == won)) == 0 {
                continue;
            }
            found = true;
            for cell in start..start + CHUNK {
                if self.cells[cell] == lost || self.cells[cell] == won {
                    self.update_predecessors(rules, cell, steps);
                }
            }
        }
        Some(found)
    }

    fn update_predecessors(&mut self, rules: &CaptureRules, cell: usize, steps: u8) {
        let (occupied, loses) = (self.occupied(cell), self.cells[cell] < WON);
        for slot in self.slots_of(!cell & 1) {
            for from in ones(rules.walks(self.pieces[slot], square_in(cell, slot), occupied)) {
                let before = &mut self.cells[after(cell, slot, from)];
                *before = match *before {
                    LOST.. => continue,
                    _ if loses => WON + steps + 1,
                    1 => LOST + steps + 1,
                    open => open - 1,
                };
            }
        }
    }
}
