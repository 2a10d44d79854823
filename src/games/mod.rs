//! The list of games. Each has a folder here, with all that is its own.

mod description;
mod dispatch;
mod lesson;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub mod banqi;
pub mod hasami;

pub use description::Description;
pub use lesson::{Answer, LessonScript};

// The first is the default. Discord's commands hold places in this list, so add at its end.
dispatch::games! {
    Banqi in banqi,
    Hasami in hasami,
}
