//! Game records, in PGN's shape: tags, then steps.

mod annotations;
mod braces;
mod check;
mod read;
mod tokens;
mod window;

use std::fmt;

pub use check::{Fault, missing_game_tag};
pub use read::{records, stream};

use super::{Game, Played, Position, Seat};

/// Far beyond the longest game that the bot lets members play.
pub const MAX_STEPS: usize = 100_000;
pub const MAX_TAGS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    tags: Vec<(String, String)>,
    /// Each step, with the number of its line.
    steps: Vec<(usize, Played)>,
    /// The word that comes after them, if it is no step.
    unreadable_step: Option<Fault>,
    /// The line that the record starts on.
    line: usize,
    /// The first syntax error in its text.
    read_error: Option<Fault>,
    /// Which steps begin a turn of the first player, and so get a move number.
    numbered: Vec<usize>,
}

/// The result token of a finished game.
pub const fn result_token(winner: Option<Seat>) -> &'static str {
    match winner {
        Some(Seat::First) => "1-0",
        Some(Seat::Second) => "0-1",
        None => "1/2-1/2",
    }
}

impl Record {
    pub fn of(game: &Game) -> Self {
        let mut record = Self::default();
        record.set_tag("Game", game.rules().game().id());
        record.set_tag("Rules", game.rules());
        if *game.start() != Position::start(game.rules()) {
            record.set_tag("Position", game.start());
        }
        let mut replayed = Game::from_position(*game.start());
        for (index, played) in game.steps().iter().enumerate() {
            let begins_turn = index == 0 || !replayed.position().mid_turn();
            if begins_turn && replayed.to_move() == Seat::First {
                record.numbered.push(index);
            }
            record.steps.push((0, *played));
            replayed.play(*played).expect("the game accepted this step before");
        }
        record
    }

    pub const fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// The line that it starts on.
    pub const fn line(&self) -> usize {
        self.line
    }

    /// A tag's value. Names match in any letter case, and an empty value counts as none.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(value.trim()).filter(|value| !value.is_empty())
    }

    pub fn set_tag(&mut self, name: &str, value: impl fmt::Display) {
        self.tags.retain(|(known, _)| !known.eq_ignore_ascii_case(name));
        self.tags.push((name.to_owned(), value.to_string()));
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const WIDTH: usize = 80;
        for (name, value) in &self.tags {
            // A name must not be able to close its tag or start a line of its own.
            let value = value.replace('\\', "\\\\").replace('"', "\\\"");
            let breaks_line =
                |letter: char| letter.is_control() || "\u{2028}\u{2029}".contains(letter);
            writeln!(f, "[{name} \"{}\"]", value.replace(breaks_line, " "))?;
        }
        let steps = self.steps.iter().enumerate().map(|(index, (_, step))| {
            match self.numbered.binary_search(&index) {
                Ok(turn) => format!("{}. {step}", turn + 1),
                Err(_) => step.to_string(),
            }
        });
        let mut column = WIDTH;
        for word in steps.chain([self.tag("Result").unwrap_or("*").to_owned()]) {
            let wraps = column + 1 + word.len() > WIDTH;
            write!(f, "{}{word}", if wraps { '\n' } else { ' ' })?;
            column = word.len() + if wraps { 0 } else { column + 1 };
        }
        writeln!(f)
    }
}
