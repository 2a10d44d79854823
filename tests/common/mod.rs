//! Helpers that several groups of tests share.

pub mod bot;
pub mod database;
pub mod openapi;
pub mod timing;
