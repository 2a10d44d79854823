//! The real binary, over serenity's gateway and REST client, against the stand-in.

mod club;
mod community;
mod computer;
mod faults;
mod fixtures;
mod games;
mod languages;
mod monitoring;
mod processes;
mod refusals;
mod server;
mod soak;
