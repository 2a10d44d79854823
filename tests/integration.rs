//! All integration tests, in one binary so that their helpers are compiled and linked once.
#![allow(clippy::unwrap_used)]

mod cli;
mod common;
mod e2e;
mod engine;
mod rules;
mod stand_in;
