//! Tests of the stand-in itself: the bot's tests prove nothing unless it refuses what Discord would.

mod access;
mod client;
mod commands;
mod components_v2;
mod faults;
mod gateway;
mod guilds;
mod harness;
mod limits;
mod page;
mod payloads;
mod pickers;
mod semantics;
mod threads;
