//! The positions that a search could repeat.

use crate::rules::{Game, Position};

/// Further back than this, looking for repetitions costs more than it finds.
pub const MAX_REMEMBERED: usize = 100;

/// The positions since the last capture or reveal, oldest first, without the present one.
pub fn positions_since_reset(game: &Game) -> Vec<Position> {
    let first = game.steps().len().saturating_sub(game.quiet_steps().min(MAX_REMEMBERED));
    let (mut position, mut positions) = (game.position_after(first), Vec::new());
    for played in &game.steps()[first..] {
        positions.push(position);
        position.play(*played).expect("the game accepted this step before");
    }
    positions
}

/// The keys of the game's positions, then those of the line being searched.
pub struct PositionHistory {
    keys: Vec<u64>,
    root: usize,
}

impl PositionHistory {
    pub const MAX_PLIES: usize = 100;

    pub fn new(past: impl Iterator<Item = u64>, root_key: u64) -> Self {
        let mut keys: Vec<u64> = past.collect();
        let root = keys.len();
        keys.resize(root + Self::MAX_PLIES + 1, root_key);
        Self { keys, root }
    }

    #[inline]
    pub fn enter(&mut self, ply: usize, key: u64) {
        self.keys[self.root + ply] = key;
    }

    /// The position occurred once already in the searched line, or twice in the game.
    /// `reversible` is the number of steps since the last irreversible one.
    #[inline]
    pub fn repeats(&self, ply: usize, key: u64, reversible: usize) -> bool {
        let (here, mut seen) = (self.root + ply, false);
        let mut back = 4;
        while back <= reversible.min(here) {
            if self.keys[here - back] == key {
                if back <= ply || seen {
                    return true;
                }
                seen = true;
            }
            back += 2;
        }
        false
    }
}
