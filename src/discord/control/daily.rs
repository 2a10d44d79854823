//! The controls of the daily puzzle. Their `custom_id`s begin with `day:`.

use std::fmt;

use crate::rules::GameKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Daily {
    /// Opens today's puzzle in a new private message.
    Solve(GameKind),
}

impl Daily {
    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        match parts {
            ["solve", game] => Some(Self::Solve(game.parse().ok()?)),
            _ => None,
        }
    }

    pub(super) const fn has_effect(self) -> bool {
        false
    }
}

impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solve(game) => write!(f, "solve:{}", game.id()),
        }
    }
}
