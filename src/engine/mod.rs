//! The computer opponent. It is given a [`Game`], which holds only what both players can see.

#![expect(clippy::inline_always, reason = "see `Simd::run`")]

pub mod arena;
pub(crate) mod clock;
mod hint;
pub(crate) mod history;
pub(crate) mod level;
pub(crate) mod network;
mod ordinary;
pub(crate) mod other_build;
pub(crate) mod process;
pub mod puzzle;
mod request;
pub mod review;
pub(crate) mod root;
pub(crate) mod score;
mod simd;
mod tactics;
pub(crate) mod transposition;
pub mod tune;

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::{Duration, Instant};

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use self::clock::Clock;
pub use self::hint::reason;
use self::level::BlindSpots;
pub use self::level::{Level, SearchLimits};
pub use self::network::Features;
pub use self::ordinary::Conversion;
pub use self::request::{SearchContext, SearchRequest};
pub use self::root::SearchResult;
pub use self::simd::Simd;
pub use self::tactics::{Defence, Tactics};
use self::transposition::TranspositionTable;
use crate::rules::{Game, GameKind, Seat, Step};

/// What the computer needs of each game's position.
pub trait Analysis {
    /// Searches this position, which is the present one of `request.game`.
    fn search(
        &self,
        request: SearchRequest<'_>,
        context: SearchContext<'_>,
    ) -> Option<SearchResult>;

    /// Lists the inputs of the learned evaluation, unless the search would never ask it here.
    fn features(&self, _features: &mut Features) {}
}

/// Exact results for a game's endings. An engine keeps it from one move to the next.
pub trait Tablebase: Send {
    /// Those of `steps` that keep the best result, and that result from 0 to 1.
    fn best_steps(
        &mut self,
        game: &Game,
        steps: &[Step],
        time: Duration,
    ) -> Option<(Vec<Step>, f32)>;
}

/// The step that the computer chose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decision {
    pub step: Step,
    /// The mover's expected score, from 0 to 1, as far as the level can tell.
    pub chances: f32,
    /// The steps ahead that were searched to the end.
    pub depth: u8,
    pub nodes: u64,
}

/// Plays any game, on one thread. It allocates 4 to 7 MB at its first search.
#[derive(Default)]
pub struct Engine {
    table: TranspositionTable,
    tablebases: HashMap<GameKind, Box<dyn Tablebase>>,
    /// Weights being tuned, used in place of the built-in ones.
    trial: Option<tune::Weights>,
    simd: Simd,
}

impl Engine {
    pub fn new() -> Self {
        Self::default()
    }

    /// An engine that evaluates with these weights, where they are for the game being played.
    pub fn with_weights(weights: tune::Weights) -> Self {
        Self { trial: Some(weights), ..Self::default() }
    }

    /// An engine that does without the vector instructions that only some processors have.
    pub fn portable() -> Self {
        Self { simd: Simd::PORTABLE, ..Self::default() }
    }

    /// A legal step, found within `time`. There is none once the game is over.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        time: Duration,
        rng: &mut impl Rng,
    ) -> Option<Decision> {
        self.choose_with(game, level.limits(game.rules()), time, rng)
    }

    /// As [`Self::choose`], with limits of the caller's own.
    pub fn choose_with(
        &mut self,
        game: &Game,
        limits: SearchLimits,
        time: Duration,
        rng: &mut impl Rng,
    ) -> Option<Decision> {
        let mut steps = game.legal();
        steps.shuffle(rng);
        let request = SearchRequest {
            limits,
            seed: rng.random(),
            ..SearchRequest::best_of(game, &steps, time)
        };
        let found @ SearchResult { step, depth, nodes, .. } = self.solve_or_search(request)?;
        Some(Decision { step, chances: found.chances(), depth: depth as u8, nodes })
    }

    /// Whether the computer, sitting in `seat`, takes a draw: when it stands worse, or when it
    /// stands no better and the game has stalled.
    pub fn accepts_draw(&mut self, game: &Game, seat: Seat, time: Duration) -> bool {
        let Some(found) = self.solve_or_search(SearchRequest::best_of(game, &game.legal(), time))
        else {
            return false;
        };
        let own = if game.to_move() == seat { found.chances() } else { 1.0 - found.chances() };
        let stalled = game.quiet_steps() >= 16 || game.occurrences(game.position()) >= 3;
        own < if stalled || found.solved.is_some() { 0.56 } else { 0.4 }
    }

    /// The best step, from a solved ending where there is one.
    fn solve_or_search(&mut self, request: SearchRequest<'_>) -> Option<SearchResult> {
        let (started, SearchRequest { game, steps, limits, time, .. }) = (Instant::now(), request);
        let solved = (limits == SearchLimits::FULL)
            .then(|| self.tablebase(game.rules().game())?.best_steps(game, steps, time));
        let (steps, result) = match &solved {
            Some(Some((steps, result))) => (&steps[..], Some(*result)),
            _ => (steps, None),
        };
        // With nothing to decide, a shallow search is enough to report the chances.
        let obvious = steps.len() == 1 || result.is_some();
        let limits = SearchLimits {
            depth: if obvious { limits.depth.min(6) } else { limits.depth },
            ..limits
        };
        let time = time.saturating_sub(started.elapsed());
        let found = self.search(SearchRequest { steps, limits, time, ..request })?;
        Some(SearchResult { solved: result, ..found })
    }

    fn tablebase(&mut self, game: GameKind) -> Option<&mut dyn Tablebase> {
        let new = game.description().tablebase?;
        Some(self.tablebases.entry(game).or_insert_with(new).as_mut())
    }

    fn search(&mut self, request: SearchRequest<'_>) -> Option<SearchResult> {
        let SearchRequest { game, limits, time, seed, .. } = request;
        let clock = Clock::new(time, limits.nodes);
        self.table.allocate();
        // A limited search must not share table entries with any other search.
        let mut salt = DefaultHasher::new();
        (game.rules(), (limits != SearchLimits::FULL).then_some((limits, seed))).hash(&mut salt);
        let context = SearchContext {
            table: &mut self.table,
            salt: salt.finish(),
            clock,
            simd: self.simd,
            naive: limits.naive,
            trial: self.trial.as_ref().and_then(|weights| weights.for_game(game.rules().game())),
            blind_spots: BlindSpots { percent: limits.miss_percent, salt: seed },
            is_shallow: limits.depth <= 4,
        };
        game.position().search(request, context)
    }
}
