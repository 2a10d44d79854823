//! Positions from self-play with one proven way to a goal.

mod bank;
mod goal;
pub mod proof;

use std::cmp::Reverse;

use strum::{EnumString, IntoStaticStr};

pub use self::bank::{Bank, Stock};
pub use self::goal::Goal;
use crate::rules::{Played, Position, Step};
use crate::words::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    Material,
    Trap,
    Screen,
    Chain,
    Defence,
    Flip,
    Finish,
    DoublePincer,
    DoubleFour,
}

impl Theme {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn name(self) -> Phrase {
        phrase!("puzzle-theme", theme = self.id())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub position: Position,
    pub goal: Goal,
    pub theme: Theme,
    pub rating: u16,
    /// The solver's steps and the defender's. It ends with the solver's.
    pub line: Vec<Played>,
}

impl Puzzle {
    /// The puzzle that a position makes, if its goal has one proven line.
    pub fn prove(position: Position, goal: Goal, rating: u16, nodes: u64) -> Option<Self> {
        let (line, theme) = position.tactics().solve(goal, nodes)?;
        Some(Self { position, goal, theme, rating, line })
    }

    /// The same for its position under any rules.
    pub fn id(&self) -> u32 {
        bank::id_of(&self.position.to_string())
    }

    pub fn written_line(&self) -> String {
        self.line.iter().map(Played::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn read_line(text: &str) -> Result<Vec<Played>, Phrase> {
        text.split(' ').map(str::parse).collect()
    }
}

/// Counts what a flip may turn up, by what it then wins or loses.
pub fn flip_odds(position: &Position, step: Step) -> Option<Phrase> {
    position.tactics().flip_odds(step).map(|(_, odds)| odds)
}

/// The same for the best flip, the next best and the worst.
pub fn compare_flips(position: &Position) -> Vec<Phrase> {
    let odds = |step| position.tactics().flip_odds(step);
    let mut flips: Vec<_> = position.steps().into_iter().filter_map(odds).collect();
    flips.sort_by_key(|(worth, _)| Reverse(*worth));
    let last = flips.len().saturating_sub(1);
    let shown = flips.into_iter().enumerate().filter(|(place, _)| *place < 2 || *place == last);
    shown.map(|(_, (_, odds))| odds).collect()
}
