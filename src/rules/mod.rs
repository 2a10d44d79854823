//! Positions, steps, variants, notation and records. Nothing here does I/O.

pub mod banqi;
mod board;
mod choices;
mod game;
mod grid;
pub mod hasami;
mod options;
mod perft;
pub mod record;
mod ruleset;
mod square;
mod step;

pub use banqi::Deal;
pub use board::{Board, Effect, Narrator, Position, Side};
pub use choices::Choice;
pub use game::{Game, Reason, Seat, Verdict};
pub use options::{Draws, Repetition};
pub use perft::{Counting, perft};
pub use ruleset::{GameKind, Rules};
pub use square::Square;
pub use step::{Played, Step};
