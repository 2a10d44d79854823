//! The Banqi player.

pub mod board;
pub mod ending;
pub mod evaluate;
pub mod features;
mod ordering;
mod perfect;
mod search;

pub use perfect::Oracle;
pub use search::Search;
