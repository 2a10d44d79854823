//! The transposition table.

use super::score::{FORCED, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

impl Bound {
    pub const fn of(score: Score, alpha: Score, beta: Score) -> Self {
        if score >= beta {
            Self::Lower
        } else if score > alpha {
            Self::Exact
        } else {
            Self::Upper
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The best move in its game's encoding, of up to 18 bits.
    pub best: u32,
    pub score: Score,
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    /// The stored score answers a search of this depth and window.
    pub const fn gives_cutoff(&self, depth: i32, alpha: Score, beta: Score) -> bool {
        self.depth >= depth
            && match self.bound {
                Bound::Upper => self.score <= alpha,
                Bound::Lower => self.score >= beta,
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

    /// Allocates 4 MB on the first call.
    pub fn allocate(&mut self) {
        if self.slots.is_empty() {
            self.slots = vec![0; Self::SLOTS];
        }
    }

    pub fn clear(&mut self) {
        self.slots.fill(0);
    }

    #[inline]
    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let slot = *self.slots.get(key as usize % Self::SLOTS)?;
        if (slot ^ key) >> Self::KEY_SHIFT != 0 {
            return None;
        }
        let bound = [None, Some(Bound::Upper), Some(Bound::Lower), Some(Bound::Exact)];
        Some(Entry {
            best: (slot >> 24) as u32 & 0x3_ffff,
            score: adjust_win_distance(Score::from((slot >> 8) as i16), -(ply as Score)),
            depth: (slot >> 2) as i32 & 63,
            bound: bound[slot as usize & 3]?,
        })
    }

    #[inline]
    pub fn store(&mut self, key: u64, ply: usize, entry: Entry) {
        if self.probe(key, ply).is_some_and(|known| known.depth > entry.depth + 3) {
            return;
        }
        if let Some(slot) = self.slots.get_mut(key as usize % Self::SLOTS) {
            *slot = key >> Self::KEY_SHIFT << Self::KEY_SHIFT
                | u64::from(entry.best) << 24
                | u64::from(adjust_win_distance(entry.score, ply as Score) as u16) << 8
                | (entry.depth.clamp(0, 63) as u64) << 2
                | entry.bound as u64;
        }
    }
}

/// The table counts a forced win's steps from its own position, the search from the root.
const fn adjust_win_distance(score: Score, by: Score) -> Score {
    if score.abs() > FORCED { score + by * score.signum() } else { score }
}

/// Spreads a number over 64 bits (the `SplitMix64` finaliser).
pub const fn splitmix64(number: u64) -> u64 {
    let mut bits = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// Fixed pseudo-random keys, to be combined by exclusive or.
pub const fn zobrist_keys<const N: usize>() -> [u64; N] {
    let (mut keys, mut at) = ([0; N], 0);
    while at < N {
        keys[at] = splitmix64(at as u64);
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
        let entry = Entry { best: 0x3_ffff, score: 7 - WIN, depth: 63, bound: Bound::Upper };
        table.store(splitmix64(1), 4, entry);
        assert_eq!(table.probe(splitmix64(1), 2), Some(Entry { score: 5 - WIN, ..entry }));
        assert_eq!(table.probe(splitmix64(1) ^ 1 << 63, 2), None);
    }
}
