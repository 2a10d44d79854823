//! The Hasami Shogi player.

pub mod board;
pub mod evaluate;
pub mod features;
mod goals;
mod search;
pub mod set;

pub use search::Search;
