//! What members see. Every function here turns data into a message, and does nothing else.
//! Those that draw belong off the async threads.

mod board;
mod common;
mod daily;
mod data;
mod grid_controls;
mod guide;
mod invitation;
mod leaderboard;
mod learning;
mod list_controls;
mod lists;
mod lobby;
mod more;
mod notices;
mod pad;
mod panel;
mod profile;
mod puzzle;
mod replay;
mod result;
mod retry;
mod review;
mod scene;
mod settings;
mod setup;
mod share;
mod start;
mod step_controls;
mod table;
mod table_view;
#[cfg(test)]
mod tests;
mod tournament;
mod upload;

pub use common::Viewer;
pub use daily::{daily_post, shared_solution};
pub use data::data;
pub use guide::rules;
pub use invitation::thread_name;
pub use leaderboard::{leaderboard, new_season};
pub use learning::{Onwards, hint, lesson, lesson_offer};
pub use lists::{games, games_to_watch, table_choice};
pub use lobby::{LobbyPage, already_waiting, lobby, matching_table, seated_elsewhere};
pub use more::{confirm_resignation, more, offer_outcome, proof};
pub use notices::{news, notice};
pub use pad::pad;
pub use panel::{help, panel, welcome, with_other_games};
pub use profile::profile;
pub use puzzle::{answer, puzzle};
pub use replay::{Credits, export, replay, replay_step, replay_title};
pub use result::result;
pub use retry::retry;
pub use review::review;
pub use settings::{
    channel, confirm_erasure, preferences, rules_label, variant_changed, variant_picker,
};
pub use setup::{SetupCard, setup};
pub use share::{mentioned, with_share};
pub use start::start_card;
pub use table::{private_table, retired, table, update_follows};
pub use tournament::{
    TournamentView, card_shows_every_entry, entry, tournament_members, which_tournament,
};
pub use upload::{upload_faults, upload_games};
