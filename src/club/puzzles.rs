//! Puzzles: a daily one for each game, and as many more as a member likes.

use std::time::Duration;

use super::daily::{self, streaks};
use super::stored::unreadable;
use super::{Caller, Club, PuzzleKey, Result, Solved, Zone, random_key};
use crate::engine;
use crate::rules::{Game, GameKind, Played, Position, Rules, Step};
use crate::store::{PuzzleRow, Session};
use crate::words::{Phrase, phrase};

/// A puzzle as far as its member has got.
pub struct Puzzle {
    pub key: PuzzleKey,
    pub is_daily: bool,
    /// From the puzzle's position, with the steps found so far and the replies to them.
    pub game: Game,
    pub streak: u32,
    /// Only a daily puzzle's solution is kept.
    pub solved: Option<Solved>,
    line: Vec<Step>,
}

/// What became of a member's try.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Attempt {
    None,
    Right,
    Wrong(Step),
    /// They asked for the answer, which is these steps.
    GivenUp(Vec<Step>),
}

impl Puzzle {
    /// A daily puzzle before anybody has begun it.
    pub(super) fn of_day(engine::Puzzle { position, line }: engine::Puzzle) -> Self {
        let (key, game) = (PuzzleKey::default(), Game::from_position(position));
        Self { key, is_daily: true, game, streak: 0, solved: None, line }
    }

    fn read(row: &PuzzleRow) -> std::result::Result<Self, Phrase> {
        let rules = Rules::parse(row.game.parse()?, &row.rules)?;
        let position = Position::parse(rules, &row.position)?;
        let line = row.line.split(' ').map(str::parse).collect::<std::result::Result<_, _>>()?;
        let start = Self::of_day(engine::Puzzle { position, line });
        Self { key: row.key, is_daily: row.day.is_some(), ..start }.after(row.progress as usize)
    }

    fn after(mut self, steps: usize) -> std::result::Result<Self, Phrase> {
        for &step in self.line.iter().take(steps) {
            self.game.play(Played { step, revealed: None })?;
        }
        Ok(self)
    }

    /// How many more steps the member has to find.
    pub fn turns_left(&self) -> usize {
        (self.line.len() - self.game.steps().len()).div_ceil(2)
    }
}

async fn current(
    db: &mut Session,
    caller: Caller,
    game: GameKind,
    key: PuzzleKey,
) -> Result<PuzzleRow> {
    let row = db.puzzle(caller.guild, caller.member, game.id()).await?;
    Ok(row.filter(|row| row.key == key).ok_or_else(|| phrase!("puzzle-replaced"))?)
}

/// The day whose puzzle a member is done with, if that is today's. After a change of time zone it
/// may be a later one, and then no day is offered twice.
fn finished_day(last: Option<&PuzzleRow>, today: i64) -> Option<i64> {
    last?.day_done.filter(|done| *done >= today)
}

impl Club {
    /// The server's day, and the puzzle that the caller last had.
    async fn last_puzzle(
        &self,
        caller: Caller,
        game: GameKind,
    ) -> Result<(i64, Option<PuzzleRow>)> {
        let mut db = self.store.read().await?;
        let today = Zone::of(&db.server(caller.guild).await?).day(self.clock.now());
        Ok((today, db.puzzle(caller.guild, caller.member, game.id()).await?))
    }

    /// Adds the caller's streak, and their solution if the puzzle is this day's and is finished.
    async fn with_results(
        &self,
        caller: Caller,
        mut puzzle: Puzzle,
        day: Option<i64>,
    ) -> Result<Puzzle> {
        let (mut db, now) = (self.store.read().await?, self.clock.now());
        puzzle.streak = streaks::current(&mut db, caller.guild, caller.member, now).await?;
        if let Some(day) = day.filter(|_| puzzle.turns_left() == 0) {
            let game = puzzle.game.rules().game();
            puzzle.solved = daily::solution_of(&mut db, caller, (game, day)).await?;
        }
        Ok(puzzle)
    }

    async fn present(&self, caller: Caller, row: &PuzzleRow) -> Result<Puzzle> {
        self.with_results(caller, Puzzle::read(row).map_err(unreadable)?, row.day).await
    }

    /// Today's puzzle until the caller is done with it, and after that a new one each time.
    pub async fn next_puzzle(&self, caller: Caller, game: GameKind) -> Result<Puzzle> {
        let (today, last) = self.last_puzzle(caller, game).await?;
        let day = finished_day(last.as_ref(), today).is_none().then_some(today);
        self.begin_puzzle(caller, game, day).await
    }

    /// Today's puzzle, played to its end if the caller is done with it.
    pub async fn todays_puzzle(&self, caller: Caller, game: GameKind) -> Result<Puzzle> {
        let (today, last) = self.last_puzzle(caller, game).await?;
        match finished_day(last.as_ref(), today) {
            Some(day) => self.finished_puzzle(caller, (game, day)).await,
            None => self.begin_puzzle(caller, game, Some(today)).await,
        }
    }

    /// A day's puzzle with the caller's solution, as long as that is kept.
    pub async fn solved_puzzle(
        &self,
        caller: Caller,
        daily: (GameKind, i64),
    ) -> Result<Option<Puzzle>> {
        if daily::solution_of(&mut self.store.read().await?, caller, daily).await?.is_none() {
            return Ok(None);
        }
        self.finished_puzzle(caller, daily).await.map(Some)
    }

    async fn finished_puzzle(
        &self,
        caller: Caller,
        (game, day): (GameKind, i64),
    ) -> Result<Puzzle> {
        let start = Puzzle::of_day(self.daily_puzzle(game, day, Some(caller.member)).await?);
        self.with_results(caller, start.after(usize::MAX)?, Some(day)).await
    }

    /// A day's puzzle, or else a random one. A day's that the caller has begun keeps its progress
    /// and its tries.
    async fn begin_puzzle(
        &self,
        caller: Caller,
        game: GameKind,
        day: Option<i64>,
    ) -> Result<Puzzle> {
        let made = if let Some(day) = day {
            self.daily_puzzle(game, day, Some(caller.member)).await?
        } else {
            let compose = move |_: &mut _, _| engine::puzzle(game, rand::random());
            self.advise(caller.member, Duration::ZERO, compose).await?
        };
        let mut tx = self.write_for_caller(caller).await?;
        let row = match tx.puzzle(caller.guild, caller.member, game.id()).await? {
            Some(begun) if day.is_some() && begun.day == day => begun,
            last => PuzzleRow {
                member: caller.member,
                guild: caller.guild,
                game: game.id().to_owned(),
                key: PuzzleKey(random_key()),
                day,
                day_done: last.and_then(|last| last.day_done),
                rules: made.position.rules().spelled_out(),
                position: made.position.to_string(),
                line: made.line.iter().map(Step::to_string).collect::<Vec<_>>().join(" "),
                progress: 0,
                misses: 0,
            },
        };
        tx.put(&row).await?;
        tx.note_played(caller.guild, self.clock.now()).await?;
        tx.commit().await?;
        self.present(caller, &row).await
    }

    pub async fn puzzle(&self, caller: Caller, game: GameKind, key: PuzzleKey) -> Result<Puzzle> {
        let row = current(&mut self.store.read().await?, caller, game, key).await?;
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
        let mut row = current(&mut tx, caller, game, key).await?;
        let puzzle = Puzzle::read(&row).map_err(unreadable)?;
        let rest = &puzzle.line[puzzle.game.steps().len()..];
        let (attempt, advance) = match (step, rest.first()) {
            (_, None) => (Attempt::None, 0),
            (Some(step), Some(&wanted)) if step == wanted => (Attempt::Right, rest.len().min(2)),
            (Some(step), _) => {
                puzzle.game.check(step)?;
                row.misses = row.misses.saturating_add(1);
                (Attempt::Wrong(step), 0)
            }
            (None, _) => (Attempt::GivenUp(rest.to_vec()), rest.len()),
        };
        row.progress += advance as u32;
        if let Some(day) = row.day.filter(|_| advance == rest.len()) {
            row.day_done = row.day_done.max(Some(day));
            if attempt == Attempt::Right {
                let tries = row.misses.saturating_add(1);
                daily::record_solution(&mut tx, caller, (game, day), tries, now).await?;
            }
        }
        tx.put(&row).await?;
        tx.note_played(caller.guild, now).await?;
        tx.commit().await?;
        Ok((self.present(caller, &row).await?, attempt))
    }
}
