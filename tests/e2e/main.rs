//! The real binary, over serenity's gateway and REST client, against the stand-in.
#![allow(clippy::unwrap_used)]

#[path = "../common/bot.rs"]
mod bot;
mod club;
mod community;
mod computer;
#[path = "../common/database.rs"]
mod database;
mod faults;
mod fixtures;
mod games;
mod languages;
mod monitoring;
#[path = "../stand_in/openapi.rs"]
mod openapi;
mod processes;
mod refusals;
mod server;
mod soak;
