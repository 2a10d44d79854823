//! Writes the puzzle banks from self-play. The same build gives the same files:
//!
//! `cargo run --release --example mine_puzzles -- assets/puzzles [BANK...]`

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use qipan::engine::arena::{Computer, play};
use qipan::engine::puzzle::{Goal, Puzzle, Theme};
use qipan::engine::{Engine, Level, SearchLimits};
use qipan::rules::{Game, GameKind, Position, Rules, Seat};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use Theme::{Chain, Defence, DoubleFour, DoublePincer, Finish, Flip, Material, Screen, Trap};

const BANKS: &[(GameKind, &str, &[Theme])] = &[
    (GameKind::Banqi, "classic", &[Material, Trap, Defence, Flip, Finish]),
    (GameKind::Banqi, "classic,chain", &[Chain]),
    (GameKind::Banqi, "taiwanese", &[Material, Trap, Screen, Defence, Flip, Finish]),
    (GameKind::Banqi, "taiwanese,chain", &[Chain]),
    (GameKind::Hasami, "dai", &[Material, Defence, Finish, DoublePincer, DoubleFour]),
    (GameKind::Hasami, "balanced", &[Material, Trap, Defence, Finish, DoublePincer, DoubleFour]),
    (GameKind::Hasami, "capture", &[Material, Trap, Defence, DoublePincer]),
    (GameKind::Hasami, "japan", &[Material, Trap, Defence, Finish, DoublePincer]),
];

/// A theme has up to so many puzzles in each band of ratings, so that it has easy ones and hard.
const PER_BAND: usize = 25;
const BAND: u16 = 300;
const PER_THEME: usize = 90;
/// Of those, so many may be a gain in one turn, which is much the commonest kind.
const IN_ONE_TURN: usize = 25;
const MAX_GAMES: u64 = 2000;
/// A theme that has enough is closed after so many games without a new puzzle.
const ENOUGH: usize = 35;
const PATIENCE: u64 = 150;
/// More are too much to take in, and to prove against.
const MAX_FACE_DOWN: usize = 10;
const PROOF_NODES: u64 = 400_000;
const CHECK_NODES: u64 = 30_000;
/// Chances that only a forced win gets.
const WON: f32 = 0.9999;

fn goals(themes: &[Theme]) -> Vec<Goal> {
    let mut goals = vec![Goal::Flip, Goal::Win { turns: 2 }, Goal::Win { turns: 3 }];
    for turns in 1..=3 {
        goals.extend((1..=4).rev().map(|pieces| Goal::Gain { pieces, turns }));
    }
    goals.extend([Goal::Survive, Goal::Keep]);
    let is_wanted = |goal: &Goal| {
        let possible: &[Theme] = match goal {
            Goal::Flip => &[Flip],
            Goal::Win { .. } => &[Finish, DoubleFour],
            Goal::Gain { .. } => &[Material, Trap, Screen, Chain, DoublePincer],
            Goal::Survive | Goal::Keep => &[Defence],
        };
        possible.iter().any(|theme| themes.contains(theme))
    };
    goals.into_iter().filter(is_wanted).collect()
}

/// The games that stand before each of the solver's steps, and the one after the line.
fn along(puzzle: &Puzzle) -> anyhow::Result<(Vec<Game>, Game)> {
    let (mut game, mut before) = (Game::from_position(puzzle.position), Vec::new());
    for played in &puzzle.line {
        if game.to_move() == Seat::First {
            before.push(game.clone());
        }
        game.play(*played)?;
    }
    Ok((before, game))
}

struct Judge(Engine);

impl Judge {
    /// Whether a search chooses the line's step at this point, and the chances that it gives.
    fn follows(
        &mut self,
        puzzle: &Puzzle,
        game: &Game,
        limits: SearchLimits,
        seed: u64,
    ) -> (bool, f32) {
        let choice =
            self.0.choose_with(game, limits, Duration::MAX, &mut StdRng::seed_from_u64(seed));
        let wanted = puzzle.line[game.steps().len()].step;
        choice.map_or((false, 0.0), |it| (it.step == wanted, it.chances))
    }

    /// None unless the line is also what the top level plays, in a game that is worth playing on.
    fn rate(&mut self, puzzle: &Puzzle) -> anyhow::Result<Option<u16>> {
        const TRIES: u64 = 6;
        let ((turns, end), rules) = (along(puzzle)?, puzzle.position.rules());
        let is_win = matches!(puzzle.goal, Goal::Win { .. });
        if turns[0].legal().len() < 5 || is_win != end.verdict().is_some() {
            return Ok(None);
        }
        for game in &turns {
            let (agrees, chances) = self.follows(puzzle, game, SearchLimits::nodes(CHECK_NODES), 0);
            if !agrees || !is_win && !(0.15..WON).contains(&chances) {
                return Ok(None);
            }
        }
        let mut misses = 0;
        for (level, seed) in (1..=7).flat_map(|level| (0..TRIES).map(move |seed| (level, seed))) {
            let limits = Level::new(level).context("a level")?.limits(rules);
            misses += u64::from(!turns.iter().all(|it| self.follows(puzzle, it, limits, seed).0));
        }
        // What the levels find easy, people find harder the more there is to see.
        let length = match puzzle.goal {
            Goal::Gain { .. } | Goal::Win { .. } => 200 * (turns.len() as u64 - 1).min(3),
            Goal::Survive | Goal::Keep => 150,
            Goal::Flip => 50 * puzzle.position.to_string().matches('X').count() as u64,
        };
        let rating = 700 + length + 1000 * misses / (7 * TRIES) + turns[0].legal().len() as u64;
        Ok(Some((rating / 10 * 10) as u16))
    }

    /// Proofs are slow to fail, so a brief search first says which goals are worth one.
    fn first_puzzle(&mut self, position: Position, goals: &[Goal]) -> Option<Puzzle> {
        let (game, mut rng) = (Game::from_position(position), StdRng::seed_from_u64(0));
        let chances =
            self.0.choose_with(&game, SearchLimits::nodes(1500), Duration::MAX, &mut rng)?.chances;
        let is_worth_trying = |goal: &&Goal| match goal {
            Goal::Win { .. } => chances >= WON,
            Goal::Gain { turns: 3, .. } if position.steps().len() > 40 => false,
            _ => (0.05..WON).contains(&chances),
        };
        goals
            .iter()
            .filter(is_worth_trying)
            .find_map(|goal| Puzzle::prove(position, *goal, 0, PROOF_NODES))
    }
}

/// A theme's puzzles, and the game that gave the last.
#[derive(Default)]
struct Shelf {
    puzzles: Vec<Puzzle>,
    last_game: u64,
}

impl Shelf {
    fn is_open(&self, game: u64) -> bool {
        let count = self.puzzles.len();
        count < ENOUGH || count < PER_THEME && game - self.last_game < PATIENCE
    }

    fn takes_goal(&self, puzzle: &Puzzle) -> bool {
        let is_short =
            |it: &Puzzle| matches!(it.goal, Goal::Gain { turns: 1, .. }) && it.line.len() == 1;
        !is_short(puzzle) || self.puzzles.iter().filter(|it| is_short(it)).count() < IN_ONE_TURN
    }

    fn takes_rating(&self, rating: u16) -> bool {
        self.puzzles.iter().filter(|it| it.rating / BAND == rating / BAND).count() < PER_BAND
    }
}

fn mine(rules: Rules, themes: &[Theme]) -> anyhow::Result<Vec<Puzzle>> {
    let (mut judge, mut seen) = (Judge(Engine::new()), HashSet::new());
    let mut shelves: BTreeMap<_, _> = themes.iter().map(|it| (*it, Shelf::default())).collect();
    let level = |level| Some(Computer::new(Level::new(level)?, Duration::MAX));
    for seed in 0..MAX_GAMES {
        let mut open: Vec<_> =
            themes.iter().copied().filter(|it| shelves[it].is_open(seed)).collect();
        if open.is_empty() {
            break;
        }
        let mut rng = StdRng::seed_from_u64(seed);
        let [first, second] = [(); 2].map(|()| level(rng.random_range(2..=6)).context("a level"));
        let game = play(rules, seed, [&mut first?, &mut second?])?;
        // Long games repeat themselves, so only so many of their positions are tried.
        let stride = game.steps().len() / 100 * 2 + 1;
        for steps in (6..game.steps().len()).rev().step_by(stride) {
            let position = game.position_after(steps);
            if open.is_empty()
                || position.mid_turn()
                || position.to_string().matches('X').count() > MAX_FACE_DOWN
            {
                continue;
            }
            let Some(puzzle) = judge.first_puzzle(position, &goals(&open)) else { continue };
            let Some(shelf) = shelves.get_mut(&puzzle.theme) else { continue };
            if !open.contains(&puzzle.theme)
                || !shelf.takes_goal(&puzzle)
                || !seen.insert(puzzle.id())
            {
                continue;
            }
            if let Some(rating) = judge.rate(&puzzle)?.filter(|it| shelf.takes_rating(*it)) {
                // One of a theme from each game, or neighbours would be nearly the same.
                open.retain(|theme| *theme != puzzle.theme);
                shelf.puzzles.push(Puzzle { rating, ..puzzle });
                shelf.last_game = seed;
            }
        }
    }
    for (theme, Shelf { puzzles, last_game }) in &shelves {
        eprintln!("{rules}: {} of {}, the last from game {last_game}", puzzles.len(), theme.id());
    }
    Ok(shelves.into_values().flat_map(|shelf| shelf.puzzles).collect())
}

fn main() -> anyhow::Result<()> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let (folder, wanted) = args.split_first().context("name the folder to write to")?;
    for (game, rules, themes) in BANKS {
        let name = format!("{}-{}", game.id(), rules.replace(',', "-"));
        if wanted.is_empty() || wanted.contains(&name) {
            let puzzles = mine(Rules::parse(*game, rules)?, themes)?;
            let lines: Vec<_> = puzzles.iter().map(|puzzle| puzzle.to_entry() + "\n").collect();
            std::fs::write(Path::new(folder).join(name + ".txt"), lines.concat())?;
        }
    }
    Ok(())
}
