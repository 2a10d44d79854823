//! What members see. Every function here turns data into a message, and does nothing else.
//! Those that draw belong off the async threads.

mod board;
mod common;
mod guide;
mod invitation;
mod learning;
mod lists;
mod profile;
mod replay;
mod result;
mod review;
mod scene;
mod settings;
mod step_controls;
mod table;
mod table_view;
#[cfg(test)]
mod tests;
mod tournament;

pub use board::{confirm_resignation, notice};
pub use common::Viewer;
pub use guide::{help, rules};
pub use invitation::thread_name;
pub use learning::{hint, lesson, puzzle};
pub use lists::{games, leaderboard};
pub use profile::profile;
pub use replay::{export, replay, replay_step, replay_title};
pub use result::result;
pub use review::review;
pub use settings::{channel, confirm_erasure, data, preferences, variant_changed, variant_picker};
pub use table::{private_table, retired, table};
pub use tournament::tournament;
