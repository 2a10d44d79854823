//! The Hasami Shogi player.

pub mod board;
pub mod evaluate;
mod goals;
mod search;
pub mod set;

pub use search::Search;
