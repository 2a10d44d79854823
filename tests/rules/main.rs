//! The rules against their vectors, their notation, and properties of random games.
#![allow(clippy::unwrap_used)]

mod notation;
mod parsers;
mod properties;
#[path = "../common/random_games.rs"]
mod random_games;
mod records;
mod vectors;

use qipan::rules::{self, Game, GameKind, Position, Rules};

fn game_at(game: GameKind, rules: &str, position: &str) -> Game {
    let rules = Rules::parse(game, rules).unwrap();
    Game::from_position(Position::parse(rules, position).unwrap())
}
