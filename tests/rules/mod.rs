//! The rules against their vectors, their notation, and properties of random games.

mod annotations;
mod names;
mod notation;
mod parsers;
mod properties;
mod records;
mod vectors;

use qipan::rules::{Game, GameKind, Position, Rules};

fn game_at(game: GameKind, rules: &str, position: &str) -> Game {
    let rules = Rules::parse(game, rules).unwrap();
    Game::from_position(Position::parse(rules, position).unwrap())
}
