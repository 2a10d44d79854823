//! The levels, and how each one is held back.

use super::transposition::scramble;
use crate::rules::GameKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    pub const TOP: Self = Self(8);

    pub const fn new(level: u8) -> Option<Self> {
        if 1 <= level && level <= Self::TOP.0 { Some(Self(level)) } else { None }
    }

    pub const fn get(self) -> u8 {
        self.0
    }

    pub fn limits(self, game: GameKind) -> SearchLimits {
        let below_top = &game.description().levels;
        below_top.get(usize::from(self.0) - 1).copied().unwrap_or(SearchLimits::FULL)
    }
}

/// How much a search may see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SearchLimits {
    pub depth: i32,
    pub nodes: u64,
    /// Of a hundred captures and winning moves ahead, how many go unnoticed.
    pub miss_percent: u8,
    /// Judges by counting pieces, as a beginner does, and not by the tuned evaluation.
    pub naive: bool,
}

impl SearchLimits {
    pub const FULL: Self = Self { depth: 60, nodes: u64::MAX, miss_percent: 0, naive: false };

    pub const fn naive(depth: i32, miss_percent: u8) -> Self {
        Self { naive: true, ..Self::shallow(depth, miss_percent) }
    }

    pub const fn shallow(depth: i32, miss_percent: u8) -> Self {
        Self { depth, miss_percent, ..Self::FULL }
    }

    pub const fn nodes(nodes: u64) -> Self {
        Self { nodes, ..Self::FULL }
    }
}

/// The moves that one search fails to notice: the same ones wherever they come up.
#[derive(Clone, Copy, Default)]
pub struct BlindSpots {
    pub percent: u8,
    pub salt: u64,
}

impl BlindSpots {
    #[inline]
    pub fn hide(self, code: u32) -> bool {
        self.percent > 0 && scramble(self.salt ^ u64::from(code)) % 100 < u64::from(self.percent)
    }
}
