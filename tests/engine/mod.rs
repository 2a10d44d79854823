//! The computer opponent. Searches here are limited by depth or nodes, never by time.

mod advice;
mod arena;
mod brute_force;
mod cli;
mod endings;
mod mgtp;
mod play;
mod puzzles;
mod reviews;

use std::time::Duration;

use qipan::engine::{Decision, Engine, SearchLimits};
use qipan::rules::{Game, GameKind, Played, Position, Rules};
use rand::SeedableRng;
use rand::rngs::StdRng;

const UNTIMED: Duration = Duration::MAX;

fn rng(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

fn set_up(game: GameKind, rules: &str, position: &str) -> Game {
    Game::from_position(Position::parse(Rules::parse(game, rules).unwrap(), position).unwrap())
}

fn banqi(rules: &str, position: &str) -> Game {
    set_up(GameKind::Banqi, rules, position)
}

fn hasami(rules: &str, position: &str) -> Game {
    set_up(GameKind::Hasami, rules, position)
}

fn after(mut game: Game, steps: &str) -> Game {
    for step in steps.split_whitespace() {
        game.play(step.parse::<Played>().unwrap()).unwrap();
    }
    game
}

fn at_depth(game: &Game, depth: i32) -> Decision {
    let limits = SearchLimits { depth, ..SearchLimits::FULL };
    Engine::new().choose_with(game, limits, UNTIMED, &mut rng(0)).unwrap()
}
