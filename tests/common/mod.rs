//! Helpers that several groups of tests share.

pub mod arena;
pub mod bot;
pub mod database;
pub mod history;
pub mod openapi;
pub mod random_games;
pub mod timing;

// `random_games` is also part of the library's unit tests, where the crate has another name.
use qipan::rules;
