//! What the games' rules share: steps, history, rules strings and records. Nothing here does I/O.

mod board;
mod choices;
mod deal;
mod game;
pub(crate) mod grid;
mod names;
pub(crate) mod options;
pub(crate) mod perft;
pub mod record;
mod ruleset;
mod square;
mod step;

pub use board::{Board, Effect, Narrator, Side};
pub use choices::RulesChoice;
pub use deal::{Deal, HiddenSet};
pub use game::{Game, Reason, Seat, Verdict};
pub use options::{Draws, Options, Repetition};
pub use perft::{Counting, perft};
pub use square::Square;
pub use step::{Played, Step};

pub use crate::games::{GameKind, Position, Rules};
