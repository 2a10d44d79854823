//! What a puzzle asks for.

use std::fmt;
use std::str::FromStr;

use crate::words::{Phrase, phrase};

/// Turns are the solver's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Win {
        turns: u8,
    },
    /// Take so many more pieces than are lost, once the captures are played out.
    Gain {
        pieces: u8,
        turns: u8,
    },
    /// The one step after which the opponent cannot win in [`Self::DEFENDED_TURNS`].
    Survive,
    /// The one step after which they cannot gain a piece in that time.
    Keep,
    /// The flip with the best expectation.
    Flip,
}

impl Goal {
    pub const DEFENDED_TURNS: u8 = 2;

    /// For a solver with so many turns still to find.
    pub fn task(self, turns_left: usize) -> Phrase {
        match self {
            Self::Win { .. } => phrase!("puzzle-goal-win", turns = turns_left),
            Self::Gain { pieces, turns } => {
                phrase!("puzzle-goal-gain", pieces = pieces, turns = turns)
            }
            Self::Survive => phrase!("puzzle-goal-survive"),
            Self::Keep => phrase!("puzzle-goal-keep"),
            Self::Flip => phrase!("puzzle-goal-flip"),
        }
    }

    pub const fn id(self) -> &'static str {
        match self {
            Self::Win { .. } => "win",
            Self::Gain { .. } => "gain",
            Self::Survive => "survive",
            Self::Keep => "keep",
            Self::Flip => "flip",
        }
    }
}

/// As the banks and the database hold it.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())?;
        match self {
            Self::Win { turns } => write!(f, ":{turns}"),
            Self::Gain { pieces, turns } => write!(f, ":{pieces}:{turns}"),
            _ => Ok(()),
        }
    }
}

impl FromStr for Goal {
    type Err = Phrase;

    fn from_str(text: &str) -> Result<Self, Phrase> {
        let unknown = || phrase!("plain", text = text);
        let number = |digits: &str| digits.parse().map_err(|_| unknown());
        Ok(match text.split(':').collect::<Vec<_>>()[..] {
            ["win", turns] => Self::Win { turns: number(turns)? },
            ["gain", pieces, turns] => {
                Self::Gain { pieces: number(pieces)?, turns: number(turns)? }
            }
            ["survive"] => Self::Survive,
            ["keep"] => Self::Keep,
            ["flip"] => Self::Flip,
            _ => return Err(unknown()),
        })
    }
}
