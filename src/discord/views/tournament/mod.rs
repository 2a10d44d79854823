//! A tournament's messages: its live card, copies of that, and what it announces.

mod announcements;
mod card;
mod controls;
mod cross_table;
mod lists;
mod personal;
mod state;
mod view;

pub use card::{card_shows_every_entry, tournament_members};
pub use personal::{awaited, entry, which_tournament};
pub use view::TournamentView;
