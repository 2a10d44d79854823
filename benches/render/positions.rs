//! The seeded random games that are drawn.

use std::fmt;

use qipan::rules::{Game, GameKind, Played, Rules, Step};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

pub const GAMES: u32 = 30;
const STEPS: usize = 40;
const REPLAYS: u32 = 10;
const REPLAY_STEPS: usize = 100;
const LONGEST_GAME_STEPS: usize = 5000;

/// A game and its rules string.
#[derive(Clone, Copy)]
pub struct Board(GameKind, &'static str);

pub const BANQI: Board = Board(GameKind::Banqi, "classic");
pub const BOARDS: [Board; 3] =
    [BANQI, Board(GameKind::Hasami, "dai"), Board(GameKind::Hasami, "dai,size=19")];

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.0.id(), self.1)
    }
}

impl Board {
    pub fn mid_games(self) -> Vec<Game> {
        (0..GAMES).map(|seed| self.random_game(seed, STEPS)).collect()
    }

    pub fn replayed_games(self) -> Vec<Game> {
        (0..REPLAYS).map(|seed| self.random_game(seed, REPLAY_STEPS)).collect()
    }

    fn random_game(self, seed: u32, steps: usize) -> Game {
        let rules = Rules::parse(self.0, self.1).expect("valid rules");
        let mut rng = StdRng::seed_from_u64(seed.into());
        let deal = rules.game().deal(&mut rng);
        let mut game = Game::new(rules);
        for _ in 0..steps {
            let Some(&step) = game.legal().choose(&mut rng) else { break };
            let revealed = match step {
                Step::Flip(square) => deal.as_ref().map(|deal| deal.letter_at(square)),
                _ => None,
            };
            game.play(Played { step, revealed }).expect("a listed step is legal");
        }
        game
    }
}

pub fn longest_game() -> Game {
    Board(GameKind::Hasami, "capture,size=19,quiet=off").random_game(0, LONGEST_GAME_STEPS)
}

/// The frames in the replays of `games`.
pub fn frames(games: &[Game]) -> usize {
    games.iter().map(|game| game.steps().len() + 1).sum()
}
