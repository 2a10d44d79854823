//! The real binary, over serenity's gateway and REST client, against the stand-in.

mod chores;
mod club;
mod community;
mod computer;
mod daily;
mod direct;
mod discord;
mod double_taps;
mod events;
mod faults;
mod fixtures;
mod front_door;
mod games;
mod informed;
mod languages;
mod lobby;
mod monitoring;
mod pad;
mod private_views;
mod processes;
mod rankings;
mod refusals;
mod replays;
pub mod server;
mod setup;
mod sharing;
mod soak;
