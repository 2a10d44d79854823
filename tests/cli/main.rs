//! The real binary, as an operator runs it from a terminal.
#![allow(clippy::unwrap_used)]

#[allow(dead_code, reason = "other test binaries use the rest")]
#[path = "../common/bot.rs"]
mod bot;
mod replay;
mod run;
mod sandbox;
mod setup;
mod usage;
