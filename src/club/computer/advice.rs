//! The computer as an adviser. A member has one hint or puzzle under way at a time, and one review.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::pool::{Pool, start_thread};
use crate::club::daily::streaks;
use crate::club::{Caller, Club, Intent, Lane, MemberId, Result, Table, Target};
use crate::engine::{self, Engine, Puzzle, Review};
use crate::rules::{GameKind, Step};
use crate::timing::TIMING;
use crate::words::{Phrase, phrase};
use crate::workers::Workers;

const HINT_TIME: Duration = Duration::from_millis(700);
const MAX_HINTS: usize = 32;
const MAX_REVIEWS: usize = 16;
/// Up to three days are today in some time zone, and one more has just ended.
const DAILY_PUZZLES_KEPT: usize = 4 * GameKind::ALL.len();

/// The daily puzzles that were composed last, each with its game and day.
#[derive(Default)]
struct DailyPuzzles(Mutex<VecDeque<((GameKind, i64), Puzzle)>>);

impl DailyPuzzles {
    fn kept(&self) -> MutexGuard<'_, VecDeque<((GameKind, i64), Puzzle)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn get(&self, wanted: (GameKind, i64)) -> Option<Puzzle> {
        self.kept().iter().find(|(key, _)| *key == wanted).map(|(_, puzzle)| puzzle.clone())
    }

    /// Only the hints' one thread calls it, so those who ask together share one search.
    fn get_or_compose(&self, (game, day): (GameKind, i64)) -> Puzzle {
        self.get((game, day)).unwrap_or_else(|| {
            let puzzle = engine::puzzle(game, day.cast_unsigned());
            let mut kept = self.kept();
            kept.truncate(DAILY_PUZZLES_KEPT - 1);
            kept.push_front(((game, day), puzzle.clone()));
            puzzle
        })
    }
}

/// The lanes let all their members in at once, to queue for the thread. So a request that is wrong
/// is refused without a wait.
pub struct Advisers {
    hint_lane: Lane,
    /// Hints that wait together share the time.
    hints: Pool,
    daily_puzzles: Arc<DailyPuzzles>,
    review_lane: Lane,
    /// A review gets its whole time however long it waited, or others' would make it worthless.
    reviews: Workers<Engine>,
}

impl Advisers {
    pub fn new() -> Self {
        Self {
            hint_lane: Lane::new(MAX_HINTS, MAX_HINTS),
            hints: Pool::new(1),
            daily_puzzles: Arc::default(),
            review_lane: Lane::new(MAX_REVIEWS, MAX_REVIEWS),
            reviews: Workers::new(1, start_thread),
        }
    }
}

impl Club {
    /// Runs a short search for a member.
    pub(in crate::club) async fn advise<T: Send + 'static>(
        &self,
        member: MemberId,
        longest: Duration,
        search: impl FnOnce(&mut Engine, Duration) -> T + Send + 'static,
    ) -> Result<T> {
        let _ticket = self.computer.advisers.hint_lane.enter(member).await?;
        Ok(self.computer.advisers.hints.run(member, longest, search).await)
    }

    /// A day's puzzle, which is the same everywhere. A post has no member, and is never refused.
    pub(in crate::club) async fn daily_puzzle(
        &self,
        game: GameKind,
        day: i64,
        member: Option<MemberId>,
    ) -> Result<Puzzle> {
        let Advisers { hint_lane, hints, daily_puzzles, .. } = &self.computer.advisers;
        if let Some(puzzle) = daily_puzzles.get((game, day)) {
            return Ok(puzzle);
        }
        let _ticket = match member {
            Some(member) => Some(hint_lane.enter(member).await?),
            None => None,
        };
        let puzzles = Arc::clone(daily_puzzles);
        let compose = move |_: &mut Engine, _| puzzles.get_or_compose((game, day));
        Ok(hints.run(member.unwrap_or(streaks::EVERYONE), Duration::ZERO, compose).await)
    }

    /// A good step for the caller, and why.
    pub async fn hint(&self, caller: Caller, target: Target) -> Result<(Table, Step, Phrase)> {
        let table = self.look(caller, target, Intent::Step).await?;
        if !table.allows_hints() {
            return Err(phrase!("hint-not-here", rated = table.is_rated()).into());
        }
        table.require_turn(caller.member)?;
        let search = move |engine: &mut Engine, time| (engine.hint(table.game(), time), table);
        let (hint, table) = self.advise(caller.member, HINT_TIME, search).await?;
        let (step, reason) = hint.ok_or_else(|| phrase!("step-after-the-end"))?;
        Ok((table, step, reason))
    }

    /// `draw` runs on the reviews' thread too, so that its pictures hold up no board.
    pub async fn review<T: Send + 'static>(
        &self,
        caller: Caller,
        target: Target,
        draw: impl FnOnce(&Table, &Review) -> T + Send + 'static,
    ) -> Result<T> {
        let _ticket = self.computer.advisers.review_lane.enter(caller.member).await?;
        let table = self.finished_game(caller, target).await?;
        if !table.game().both_have_stepped() {
            return Err(phrase!("review-too-short", table = table.number).into());
        }
        let for_each_step = TIMING.review_step_time.duration() * table.game().steps().len() as u32;
        let time = for_each_step.min(TIMING.review_time.duration());
        let job = move |engine: &mut Engine| draw(&table, &engine.review(table.game(), time));
        Ok(self.computer.advisers.reviews.run(job).await)
    }
}

impl Table {
    pub fn allows_hints(&self) -> bool {
        !self.is_rated() && self.tournament.is_none()
    }
}
