//! The real binary, as an operator runs it from a terminal.
#![allow(clippy::unwrap_used)]

#[path = "../common/bot.rs"]
mod bot;
mod replay;
mod run;
mod sandbox;
mod setup;
mod usage;
