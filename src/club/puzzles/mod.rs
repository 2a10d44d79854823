//! Puzzles: a daily one for each game, and as many more as a member likes.

mod progress;
mod rating;

use std::time::Duration;

pub use self::progress::{Attempt, Puzzle};
use self::progress::{is_unfinished, is_untouched, new_row};
pub(super) use self::rating::Solver;
pub use self::rating::SolverRating;
use super::daily::{self, streaks};
use super::stored::unreadable;
use super::{Caller, Club, PuzzleKey, Result, Scope, Zone, channels};
use crate::engine::puzzle::{Goal, Stock};
use crate::rules::{GameKind, Rules, Step};
use crate::store::{PuzzleOwner, PuzzleRow, PuzzleSlot, Session};
use crate::words::phrase;

const fn owner(caller: Caller, game: GameKind) -> PuzzleOwner<'static> {
    (caller.guild, caller.member, game.id())
}

async fn current(
    db: &mut Session,
    owner: PuzzleOwner<'_>,
    key: PuzzleKey,
) -> Result<(PuzzleSlot, PuzzleRow)> {
    for slot in [PuzzleSlot::Extra, PuzzleSlot::Daily] {
        if let Some(row) = db.puzzle(slot, owner).await?.filter(|row| row.key == key) {
            return Ok((slot, row));
        }
    }
    Err(phrase!("puzzle-replaced").into())
}

/// Whether a member is to go on with it, where these rules are in force. One that they have not
/// touched gives way to one of the right preset.
fn waits(row: &PuzzleRow, rules: Rules) -> bool {
    let is_same =
        Rules::parse(rules.game(), &row.rules).is_ok_and(|own| own.preset() == rules.preset());
    is_unfinished(row) && (is_same || !is_untouched(row))
}

/// The unfinished puzzle that is not a day's.
async fn waiting_extra(
    db: &mut Session,
    caller: Caller,
    rules: Rules,
) -> Result<Option<PuzzleRow>> {
    for slot in [PuzzleSlot::Extra, PuzzleSlot::Daily] {
        let row = db.puzzle(slot, owner(caller, rules.game())).await?;
        if let Some(row) = row.filter(|row| row.day.is_none() && waits(row, rules)) {
            return Ok(Some(row));
        }
    }
    Ok(None)
}

/// Where a member stands with the daily puzzle.
struct Today {
    day: i64,
    rules: Rules,
    last: Option<PuzzleRow>,
}

impl Today {
    /// The day whose puzzle they are done with, if that is today's. After a change of time zone it
    /// may be a later one, and then no day is offered twice.
    fn finished_day(&self) -> Option<i64> {
        self.last.as_ref()?.day_done.filter(|done| *done >= self.day)
    }
}

impl Club {
    async fn today_of(&self, caller: Caller, game: GameKind) -> Result<Today> {
        let mut db = self.store.read().await?;
        Ok(Today {
            day: Zone::of(&db.server(caller.guild).await?).day(self.clock.now()),
            rules: channels::variant(&mut db, caller, game, Scope::Channel).await?.0,
            last: db.puzzle(PuzzleSlot::Daily, owner(caller, game)).await?,
        })
    }

    /// Adds the caller's streak and rating, and their solution if the puzzle is this day's and is
    /// finished.
    async fn with_results(
        &self,
        caller: Caller,
        mut puzzle: Puzzle,
        day: Option<i64>,
    ) -> Result<Puzzle> {
        let (mut db, game) = (self.store.read().await?, puzzle.game.rules().game());
        puzzle.streak =
            streaks::current(&mut db, caller.guild, caller.member, self.clock.now()).await?;
        puzzle.solver = Some(Solver::read(&mut db, owner(caller, game)).await?.rating());
        if let Some(day) = day.filter(|_| puzzle.is_finished()) {
            puzzle.solved = daily::solution_of(&mut db, caller, (game, day)).await?;
        }
        Ok(puzzle)
    }

    async fn present(&self, caller: Caller, row: &PuzzleRow) -> Result<Puzzle> {
        self.with_results(caller, Puzzle::read(row).map_err(unreadable)?, row.day).await
    }

    /// Today's puzzle until the caller is done with it. After that, the one that they left
    /// unfinished, or else a new one near their rating.
    pub async fn next_puzzle(&self, caller: Caller, game: GameKind) -> Result<Puzzle> {
        let today = self.today_of(caller, game).await?;
        match today.finished_day() {
            Some(_) => self.begin_extra(caller, today.rules).await,
            None => self.begin_daily(caller, today).await,
        }
    }

    /// Today's puzzle, played to its end if the caller is done with it.
    pub async fn todays_puzzle(&self, caller: Caller, game: GameKind) -> Result<Puzzle> {
        let today = self.today_of(caller, game).await?;
        match today.finished_day() {
            Some(day) => self.finished_puzzle(caller, today, day).await,
            None => self.begin_daily(caller, today).await,
        }
    }

    /// A day's puzzle with the caller's solution, as long as that is kept.
    pub async fn solved_puzzle(
        &self,
        caller: Caller,
        (game, day): (GameKind, i64),
    ) -> Result<Option<Puzzle>> {
        if daily::solution_of(&mut self.store.read().await?, caller, (game, day)).await?.is_none() {
            return Ok(None);
        }
        self.finished_puzzle(caller, self.today_of(caller, game).await?, day).await.map(Some)
    }

    async fn finished_puzzle(&self, caller: Caller, today: Today, day: i64) -> Result<Puzzle> {
        if let Some(row) = today.last.filter(|row| row.day == Some(day)) {
            return self.present(caller, &row).await;
        }
        let start = Puzzle::of_day(self.daily_puzzle(today.rules, day, Some(caller.member)).await?);
        self.with_results(caller, start.after(usize::MAX)?, Some(day)).await
    }

    /// One that the caller has begun keeps its progress and its tries.
    async fn begin_daily(&self, caller: Caller, Today { day, rules, .. }: Today) -> Result<Puzzle> {
        let (made, owner) = (
            self.daily_puzzle(rules, day, Some(caller.member)).await?,
            owner(caller, rules.game()),
        );
        let (mut tx, mut row) =
            (self.write_for_caller(caller).await?, new_row(caller, &made, Some(day)));
        let last = tx.puzzle(PuzzleSlot::Daily, owner).await?.unwrap_or_default();
        let is_same = (&last.rules, &last.position) == (&row.rules, &row.position);
        if last.day == Some(day) && (is_same || !is_untouched(&last)) {
            row = last;
        } else {
            row.day_done = last.day_done;
            // One that was begun on an earlier day waits behind today's, if nothing else does.
            let is_begun =
                last.key != PuzzleKey::default() && (last.day.is_none() || !is_untouched(&last));
            let extra = tx.puzzle(PuzzleSlot::Extra, owner).await?;
            if is_begun && is_unfinished(&last) && !extra.as_ref().is_some_and(is_unfinished) {
                let waiting = PuzzleRow { day: None, day_done: None, ..last };
                tx.put_puzzle(PuzzleSlot::Extra, &waiting).await?;
            }
            tx.put_puzzle(PuzzleSlot::Daily, &row).await?;
            Solver::read(&mut tx, owner).await?.note_seen(&mut tx, made.id()).await?;
        }
        tx.note_played(caller.guild, self.clock.now()).await?;
        tx.commit().await?;
        self.present(caller, &row).await
    }

    async fn begin_extra(&self, caller: Caller, rules: Rules) -> Result<Puzzle> {
        let (mut db, owner) = (self.store.read().await?, owner(caller, rules.game()));
        let (waiting, solver) =
            (waiting_extra(&mut db, caller, rules).await?, Solver::read(&mut db, owner).await?);
        drop(db);
        if let Some(row) = waiting {
            return self.present(caller, &row).await;
        }
        let choose = move |_: &mut _, _| {
            Stock::for_rules(rules).choose(solver.rating().rating, &solver.seen(), &mut rand::rng())
        };
        let made = self.advise(caller.member, Duration::ZERO, choose).await?;
        let mut tx = self.write_for_caller(caller).await?;
        // Another process may have begun one meanwhile.
        let row = if let Some(row) = waiting_extra(&mut tx, caller, rules).await? {
            row
        } else {
            let row = new_row(caller, &made, None);
            tx.put_puzzle(PuzzleSlot::Extra, &row).await?;
            Solver::read(&mut tx, owner).await?.note_seen(&mut tx, made.id()).await?;
            row
        };
        tx.note_played(caller.guild, self.clock.now()).await?;
        tx.commit().await?;
        self.present(caller, &row).await
    }

    pub async fn puzzle(&self, caller: Caller, game: GameKind, key: PuzzleKey) -> Result<Puzzle> {
        let (_, row) = current(&mut self.store.read().await?, owner(caller, game), key).await?;
        self.present(caller, &row).await
    }

    /// Tries a step, or with `None` gives up. A wrong step adds a try, and an illegal one does not.
    pub async fn try_puzzle(
        &self,
        caller: Caller,
        (game, key): (GameKind, PuzzleKey),
        step: Option<Step>,
    ) -> Result<(Puzzle, Attempt)> {
        let (mut tx, now) = (self.write_in_server(caller.guild).await?, self.clock.now());
        let (slot, mut row) = current(&mut tx, owner(caller, game), key).await?;
        let puzzle = Puzzle::read(&row).map_err(unreadable)?;
        let (rest, is_flawless) = (puzzle.rest(), row.misses == 0);
        let (attempt, advance) = match (step, rest.first()) {
            (_, None) => (Attempt::None, 0),
            (Some(step), Some(wanted)) if step == wanted.step => (Attempt::Right, puzzle.advance()),
            (Some(step), _) => {
                puzzle.game.check(step)?;
                if puzzle.goal == Goal::Flip && !matches!(step, Step::Flip(_)) {
                    return Err(phrase!("puzzle-wants-flip").into());
                }
                row.misses = row.misses.saturating_add(1);
                (Attempt::Wrong(step), 0)
            }
            (None, _) => (Attempt::GivenUp(row.progress as usize), rest.len()),
        };
        row.progress += advance as u32;
        let (is_over, is_right) = (advance == rest.len(), attempt == Attempt::Right);
        if let Some(day) = row.day.filter(|_| is_over) {
            row.day_done = row.day_done.max(Some(day));
            if is_right {
                let tries = row.misses.saturating_add(1);
                daily::record_solution(&mut tx, caller, (game, day), tries, now).await?;
            }
        }
        let counts = is_flawless && attempt != Attempt::None && (is_over || !is_right);
        let mut gain = None;
        if let Some(rating) = puzzle.rating.filter(|_| counts) {
            let solver = Solver::read(&mut tx, owner(caller, game)).await?;
            gain = Some(solver.rate(&mut tx, rating, is_right).await?);
        }
        tx.put_puzzle(slot, &row).await?;
        tx.note_played(caller.guild, now).await?;
        tx.commit().await?;
        let mut shown = self.present(caller, &row).await?;
        shown.solver = shown.solver.map(|solver| SolverRating { gain, ..solver });
        Ok((shown, attempt))
    }
}
