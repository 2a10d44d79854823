//! The transposition table.

use super::score::{FORCED, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exact = 3,
}

impl Bound {
    pub const fn of(score: Score, alpha: Score, beta: Score) -> Self {
        if score >= beta {
            Self::AtLeast
        } else if score > alpha {
            Self::Exact
        } else {
            Self::AtMost
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The best move in its game's own code, of up to 18 bits.
    pub best: u32,
    pub score: Score,
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    /// The stored score answers a search of this depth and window.
    pub const fn settles(&self, depth: i32, alpha: Score, beta: Score) -> bool {
        self.depth >= depth
            && match self.bound {
                Bound::AtMost => self.score <= alpha,
                Bound::AtLeast => self.score >= beta,
                Bound::Exact => true,
            }
    }
}

/// A slot holds, from the top: 22 bits of the key, the move, the score, the depth and the bound.
#[derive(Default)]
pub struct TranspositionTable {
    slots: Vec<u64>,
}

impl TranspositionTable {
    const SLOTS: usize = 1 << 19;
    const KEY_SHIFT: u32 = 42;

    /// Takes its four megabytes, unless it has them already.
    pub fn allocate(&mut self) {
        if self.slots.is_empty() {
            self.slots = vec![0; Self::SLOTS];
        }
    }

    #[inline]
    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let slot = *self.slots.get(key as usize % Self::SLOTS)?;
        if (slot ^ key) >> Self::KEY_SHIFT != 0 {
            return None;
        }
        let bound = [None, Some(Bound::AtMost), Some(Bound::AtLeast), Some(Bound::Exact)];
        Some(Entry {
            best: (slot >> 24) as u32 & 0x3_ffff,
            score: shift_win(Score::from((slot >> 8) as i16), -(ply as Score)),
            depth: (slot >> 2) as i32 & 63,
            bound: bound[slot as usize & 3]?,
        })
    }

    #[inline]
    pub fn put(&mut self, key: u64, ply: usize, entry: Entry) {
        if self.get(key, ply).is_some_and(|known| known.depth > entry.depth + 3) {
            return;
        }
        if let Some(slot) = self.slots.get_mut(key as usize % Self::SLOTS) {
            *slot = key >> Self::KEY_SHIFT << Self::KEY_SHIFT
                | u64::from(entry.best) << 24
                | u64::from(shift_win(entry.score, ply as Score) as u16) << 8
                | (entry.depth.clamp(0, 63) as u64) << 2
                | entry.bound as u64;
        }
    }
}

/// The table counts a forced win's steps from its own position, the search from the root.
const fn shift_win(score: Score, by: Score) -> Score {
    if score.abs() > FORCED { score + by * score.signum() } else { score }
}

/// Spreads a number over 64 bits (the `SplitMix64` finaliser).
pub const fn scramble(number: u64) -> u64 {
    let mut bits = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// Keys for hashing positions.
pub const fn keys<const N: usize>() -> [u64; N] {
    let (mut keys, mut at) = ([0; N], 0);
    while at < N {
        keys[at] = scramble(at as u64);
        at += 1;
    }
    keys
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::score::WIN;

    #[test]
    fn a_forced_loss_keeps_its_distance_when_met_at_another_ply() {
        let mut table = TranspositionTable::default();
        table.allocate();
        let entry = Entry { best: 0x3_ffff, score: 7 - WIN, depth: 63, bound: Bound::AtMost };
        table.put(scramble(1), 4, entry);
        assert_eq!(table.get(scramble(1), 2), Some(Entry { score: 5 - WIN, ..entry }));
        assert_eq!(table.get(scramble(1) ^ 1 << 63, 2), None);
    }
}
