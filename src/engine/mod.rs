//! The computer opponent. It is given a [`Game`], which holds only what both players can see.

pub mod arena;
mod banqi;
mod clock;
mod hasami;
mod hint;
mod history;
mod level;
pub mod mgtp;
mod network;
mod puzzle;
mod review;
mod root;
mod score;
mod table;
pub mod tune;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::{Duration, Instant};

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

pub use self::banqi::ending::{Ending, Outcome};
use self::clock::Clock;
use self::hasami::set::Set;
pub use self::hint::reason;
use self::level::BlindSpots;
pub use self::level::{Level, Sight};
pub use self::puzzle::{Puzzle, puzzle};
pub use self::review::{Review, TurningPoint};
use self::root::{Finding, deepen};
use self::table::Table;
use crate::rules::{Game, Position, Seat, Step};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub step: Step,
    /// The mover's expected score, from 0 to 1, as far as the level can tell.
    pub chances: f32,
    /// The steps ahead that were searched to the end.
    pub depth: u8,
    pub nodes: u64,
}

/// One thread's player of any game. It holds no memory until it first thinks, then 4 to 7 MB.
#[derive(Default)]
pub struct Engine {
    table: Table,
    oracle: banqi::Oracle,
    /// Weights on trial, in place of the built-in ones.
    trial: Option<tune::Weights>,
}

/// What a search is asked.
#[derive(Clone, Copy)]
struct Question<'a> {
    game: &'a Game,
    /// The steps to choose from. Of equals, the first is taken.
    steps: &'a [Step],
    sight: Sight,
    time: Duration,
    /// Decides what a weak level overlooks this time.
    whim: u64,
    /// A step whose score is wanted even if it is not the best.
    compare: Option<Step>,
}

impl<'a> Question<'a> {
    const fn best_of(game: &'a Game, steps: &'a [Step], time: Duration) -> Self {
        Self { game, steps, sight: Sight::FULL, time, whim: 0, compare: None }
    }
}

/// What a search is given to work with.
struct Means<'a> {
    table: &'a mut Table,
    /// Mixed into the table's keys, so that entries made under other conditions are not found.
    salt: u64,
    clock: Clock,
    blind_spots: BlindSpots,
    /// There is time for shallow passes that prune nothing.
    unhurried: bool,
}

impl Engine {
    pub fn new() -> Self {
        Self::default()
    }

    /// An engine that judges by these weights, where they are for the game being played.
    pub fn with_weights(weights: tune::Weights) -> Self {
        Self { trial: Some(weights), ..Self::default() }
    }

    /// A legal step, found within `time`. There is none once the game is over.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        time: Duration,
        rng: &mut impl Rng,
    ) -> Option<Choice> {
        self.choose_with(game, level.sight(game.rules().game()), time, rng)
    }

    /// As [`Self::choose`], with limits of the caller's own.
    pub fn choose_with(
        &mut self,
        game: &Game,
        sight: Sight,
        time: Duration,
        rng: &mut impl Rng,
    ) -> Option<Choice> {
        let mut steps = game.legal();
        steps.shuffle(rng);
        let question =
            Question { sight, whim: rng.random(), ..Question::best_of(game, &steps, time) };
        let found @ Finding { step, depth, nodes, .. } = self.answer(question)?;
        Some(Choice { step, chances: found.chances(), depth: depth as u8, nodes })
    }

    /// Whether the computer, sitting in `seat`, takes a draw: when it stands worse, or when it
    /// stands no better and the game has stopped going anywhere.
    pub fn accepts_draw(&mut self, game: &Game, seat: Seat, time: Duration) -> bool {
        let Some(found) = self.answer(Question::best_of(game, &game.legal(), time)) else {
            return false;
        };
        let own = if game.to_move() == seat { found.chances() } else { 1.0 - found.chances() };
        let stalled = game.quiet_steps() >= 16 || game.occurrences(game.position()) >= 3;
        own < if stalled || found.solved.is_some() { 0.56 } else { 0.4 }
    }

    /// The best step, from a solved ending where there is one.
    fn answer(&mut self, question: Question<'_>) -> Option<Finding> {
        let (started, Question { game, steps, sight, time, .. }) = (Instant::now(), question);
        let solved = (sight == Sight::FULL).then(|| self.oracle.best_steps(game, steps, time));
        let (steps, result) = match &solved {
            Some(Some((steps, result))) => (&steps[..], Some(*result)),
            _ => (steps, None),
        };
        // With nothing to decide, a glance is enough to report the chances.
        let obvious = steps.len() == 1 || result.is_some();
        let sight =
            Sight { depth: if obvious { sight.depth.min(6) } else { sight.depth }, ..sight };
        let time = time.saturating_sub(started.elapsed());
        let finding = self.search(Question { steps, sight, time, ..question })?;
        Some(Finding { solved: result, ..finding })
    }

    fn search(&mut self, question: Question<'_>) -> Option<Finding> {
        let Question { game, steps, sight, time, whim, compare } = question;
        let clock = Clock::new(time, sight.nodes);
        self.table.allocate();
        // A held-back level must not profit from earlier searches, nor spoil later ones.
        let mut salt = DefaultHasher::new();
        (game.rules(), (sight != Sight::FULL).then_some((sight, whim))).hash(&mut salt);
        let means = Means {
            table: &mut self.table,
            salt: salt.finish(),
            clock,
            blind_spots: BlindSpots { percent: sight.overlooks, salt: whim },
            unhurried: sight.nodes == u64::MAX && time >= Duration::from_millis(250),
        };
        match game.position() {
            Position::Banqi(at) => {
                let weights = (!sight.naive).then(|| match &self.trial {
                    Some(tune::Weights::Banqi(weights)) => weights,
                    _ => banqi::evaluate::weights(at.variant().preset),
                });
                let mut search = banqi::Search::new(game, at, weights, means);
                deepen(&mut search, game, steps, sight.depth, compare)
            }
            Position::Hasami(at) => {
                let weights = (!sight.naive).then(|| match &self.trial {
                    Some(tune::Weights::Hasami(weights)) => weights,
                    _ => hasami::evaluate::weights(at.variant().preset),
                });
                if Set::<1>::fits(at.size()) {
                    let mut search = hasami::Search::<1>::new(game, at, weights, means);
                    deepen(&mut search, game, steps, sight.depth, compare)
                } else {
                    let mut search = hasami::Search::<3>::new(game, at, weights, means);
                    deepen(&mut search, game, steps, sight.depth, compare)
                }
            }
        }
    }
}
