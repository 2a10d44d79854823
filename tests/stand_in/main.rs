//! Tests of the stand-in itself: the bot's tests prove nothing unless it can say no.

mod client;
mod commands;
mod faults;
mod gateway;
mod limits;
mod openapi;
mod page;
mod rig;
mod semantics;
mod threads;
