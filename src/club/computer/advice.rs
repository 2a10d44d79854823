//! The computer as an adviser. A member has one hint or puzzle under way at a time, and one review.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use hashlink::LruCache;

use super::pool::{Pool, start_thread};
use crate::club::daily::streaks;
use crate::club::{Caller, Club, Intent, Lane, MemberId, Result, Table, Target};
use crate::engine::Engine;
use crate::engine::puzzle::{Puzzle, Stock};
use crate::rules::{Rules, Step};
use crate::words::{Phrase, phrase};
use crate::workers::Workers;

const HINT_TIME: Duration = Duration::from_millis(700);
const MAX_HINTS: usize = 32;
const MAX_REVIEWS: usize = 16;
/// Up to four days are in use at once across the time zones, each under a few dozen sets of rules.
const DAILY_PUZZLES_KEPT: usize = 128;

/// The daily puzzles that were used last, by their rules and day.
struct DailyPuzzles(Mutex<LruCache<(Rules, i64), Puzzle>>);

impl DailyPuzzles {
    fn kept(&self) -> MutexGuard<'_, LruCache<(Rules, i64), Puzzle>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn get(&self, wanted: (Rules, i64)) -> Option<Puzzle> {
        self.kept().get(&wanted).cloned()
    }

    /// Only the hints' one thread calls it, so those who ask together share one search.
    fn get_or_choose(&self, (rules, day): (Rules, i64)) -> Puzzle {
        self.get((rules, day)).unwrap_or_else(|| {
            let puzzle = Stock::for_rules(rules).of_day(day);
            self.kept().insert((rules, day), puzzle.clone());
            puzzle
        })
    }
}

/// The lanes let all their members in at once, to queue for the thread. So a request that is wrong
/// is refused without a wait.
pub struct Advisers {
    pub(super) hint_lane: Lane,
    /// Hints that wait together share the time.
    pub(super) hints: Pool,
    daily_puzzles: Arc<DailyPuzzles>,
    pub(super) review_lane: Lane,
    pub(super) reviews: Workers<Engine>,
}

impl Advisers {
    pub fn new() -> Self {
        Self {
            hint_lane: Lane::new(MAX_HINTS, MAX_HINTS),
            hints: Pool::new(1),
            daily_puzzles: Arc::new(DailyPuzzles(Mutex::new(LruCache::new(DAILY_PUZZLES_KEPT)))),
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

    /// A day's puzzle, which is the same wherever the rules are. A post has no member, and is
    /// never refused.
    pub(in crate::club) async fn daily_puzzle(
        &self,
        rules: Rules,
        day: i64,
        member: Option<MemberId>,
    ) -> Result<Puzzle> {
        let Advisers { hint_lane, hints, daily_puzzles, .. } = &self.computer.advisers;
        if let Some(puzzle) = daily_puzzles.get((rules, day)) {
            return Ok(puzzle);
        }
        let _ticket = match member {
            Some(member) => Some(hint_lane.enter(member).await?),
            None => None,
        };
        let puzzles = Arc::clone(daily_puzzles);
        let choose = move |_: &mut Engine, _| puzzles.get_or_choose((rules, day));
        Ok(hints.run(member.unwrap_or(streaks::EVERYONE), Duration::ZERO, choose).await)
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
}

impl Table {
    pub fn allows_hints(&self) -> bool {
        !self.is_rated() && self.tournament.is_none()
    }
}
