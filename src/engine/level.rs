//! The levels, and the limits that weaken each.

use super::transposition::splitmix64;
use crate::rules::Rules;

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

    pub fn limits(self, rules: Rules) -> SearchLimits {
        let below_top = (rules.game().description().levels)(rules);
        below_top.get(usize::from(self.0) - 1).copied().unwrap_or(SearchLimits::FULL)
    }
}

/// What bounds and weakens a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SearchLimits {
    pub depth: i32,
    pub nodes: u64,
    /// The percentage of captures and winning moves that the search leaves out below the root.
    pub miss_percent: u8,
    /// Evaluates by counting material, in place of the network.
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

/// The moves that a weak level leaves out of one search. A hash picks them, so a move is left out
/// in every position of that search or in none.
#[derive(Clone, Copy, Default)]
pub struct BlindSpots {
    pub percent: u8,
    pub salt: u64,
}

impl BlindSpots {
    #[inline]
    pub fn contains(self, code: u32) -> bool {
        self.percent > 0 && splitmix64(self.salt ^ u64::from(code)) % 100 < u64::from(self.percent)
    }
}
