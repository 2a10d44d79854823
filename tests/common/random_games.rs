//! Seeded random games in every kind of variant, for property tests.

use proptest::test_runner::{Config, RngSeed};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::rules::{Game, GameKind, Played, Rules};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

/// Shows `visit` each position of one random game under random rules.
pub fn play_at_random(seed: u64, max_steps: usize, mut visit: impl FnMut(&Game)) -> Game {
    let mut rng = StdRng::seed_from_u64(seed);
    let kind = *GameKind::ALL.choose(&mut rng).unwrap();
    let mut starts = kind.complete_rules("");
    starts.truncate(3);
    let mut rules = *starts.choose(&mut rng).unwrap();
    if rng.random_bool(0.5) {
        rules = Rules::parse(kind, &format!("{rules},size={}", rng.random_range(8..=19)))
            .unwrap_or(rules);
    }
    for _ in 0..rng.random_range(0..6) {
        rules = *kind.complete_rules(&format!("{rules},")).choose(&mut rng).unwrap();
    }
    let deal = kind.deal(&mut rng);
    let mut game = Game::new(rules);
    visit(&game);
    while let Some(&step) = game.legal().choose(&mut rng).filter(|_| game.steps().len() < max_steps)
    {
        let revealed = game.position().reveals(step).map(|at| deal.as_ref().unwrap().letter_at(at));
        game.play(Played { step, revealed }).unwrap();
        visit(&game);
    }
    game
}
