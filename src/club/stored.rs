//! Reads back values that we stored ourselves. One that is unknown means damage, never a default.

use std::fmt::Display;
use std::str::FromStr;

use anyhow::Context;

use crate::engine::Level;
use crate::rules::Rules;
use crate::store;

pub fn unreadable(why: impl Display) -> store::Error {
    store::Error::Unreadable(why.to_string())
}

pub fn parse_name<T: FromStr>(column: &str, name: &str) -> anyhow::Result<T> {
    name.parse().ok().with_context(|| format!("unknown {column} {name:?}"))
}

pub fn parse_level(level: u32) -> anyhow::Result<Level> {
    level.try_into().ok().and_then(Level::new).with_context(|| format!("unknown level {level}"))
}

pub fn parse_rules(game: &str, rules: &str) -> anyhow::Result<Rules> {
    Ok(Rules::parse(game.parse()?, rules)?)
}
