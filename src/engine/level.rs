//! The levels, and how each one is held back.

use super::table::scramble;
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

    /// Set so that each level scores about 70% against the one below; the benchmark checks it.
    pub fn sight(self, game: GameKind) -> Sight {
        let novice = |depth, overlooks| Sight { depth, overlooks, naive: true, ..Sight::FULL };
        let careless = |depth, overlooks| Sight { depth, overlooks, ..Sight::FULL };
        let below_top = match game {
            GameKind::Banqi => [
                novice(1, 70),
                novice(2, 22),
                novice(2, 10),
                novice(3, 4),
                novice(3, 0),
                careless(2, 0),
                Sight::nodes(4000),
            ],
            GameKind::Hasami => [
                novice(1, 90),
                novice(2, 57),
                novice(2, 28),
                careless(2, 38),
                careless(2, 17),
                careless(3, 15),
                careless(3, 0),
            ],
        };
        below_top.get(usize::from(self.0) - 1).copied().unwrap_or(Sight::FULL)
    }
}

/// How much a search may see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sight {
    pub depth: i32,
    pub nodes: u64,
    /// Of a hundred captures and winning moves ahead, how many go unnoticed.
    pub overlooks: u8,
    /// Judges by counting pieces, as a beginner does, and not by the tuned evaluation.
    pub naive: bool,
}

impl Sight {
    pub const FULL: Self = Self { depth: 60, nodes: u64::MAX, overlooks: 0, naive: false };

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
