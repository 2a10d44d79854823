//! Puzzles: a daily one for each game, as many more as a member likes, and their streak.

use std::time::Duration;

use super::stored::unreadable;
use super::time::DAY;
use super::{Caller, Club, Millis, PuzzleKey, Result, random_key};
use crate::rules::{Game, GameKind, Played, Position, Rules, Step};
use crate::store::{PuzzleRow, Session, StreakRow};
use crate::words::{Phrase, phrase};

/// A puzzle as far as its member has got.
pub struct Puzzle {
    pub key: PuzzleKey,
    pub is_daily: bool,
    /// From the puzzle's position, with the steps found so far and the replies to them.
    pub game: Game,
    pub streak: u32,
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
    fn read(row: &PuzzleRow, streak: u32) -> std::result::Result<Self, Phrase> {
        let rules = Rules::parse(row.game.parse()?, &row.rules)?;
        let mut game = Game::from_position(Position::parse(rules, &row.position)?);
        let line =
            row.line.split(' ').map(str::parse).collect::<std::result::Result<Vec<Step>, _>>()?;
        for &step in line.iter().take(row.progress as usize) {
            game.play(Played { step, revealed: None })?;
        }
        Ok(Self { key: row.key, is_daily: row.day.is_some(), game, streak, line })
    }

    /// How many more steps the member has to find.
    pub fn turns_left(&self) -> usize {
        (self.line.len() - self.game.steps().len()).div_ceil(2)
    }
}

/// A streak's length, while it can still be added to.
pub(super) const fn streak_length(streak: &StreakRow, now: Millis) -> u32 {
    if now / DAY - streak.day <= 1 { streak.length } else { 0 }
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

impl Club {
    async fn present(&self, caller: Caller, row: &PuzzleRow) -> Result<Puzzle> {
        let streak = self.store.read().await?.streak(caller.guild, caller.member).await?;
        Ok(Puzzle::read(row, streak_length(&streak, self.clock.now())).map_err(unreadable)?)
    }

    /// Today's puzzle until the caller is done with it, and after that a new one each time.
    pub async fn next_puzzle(&self, caller: Caller, game: GameKind) -> Result<Puzzle> {
        let today = self.clock.now() / DAY;
        let last = self.store.read().await?.puzzle(caller.guild, caller.member, game.id()).await?;
        let day_done = last.as_ref().and_then(|last| last.day_done);
        let day = (day_done != Some(today)).then_some(today);
        if let Some(unfinished) = last.filter(|last| day.is_some() && last.day == day) {
            return self.present(caller, &unfinished).await;
        }
        let seed = day.map_or_else(rand::random, i64::cast_unsigned);
        let made = self
            .advise(caller.member, Duration::ZERO, move |_, _| crate::engine::puzzle(game, seed))
            .await?;
        let row = PuzzleRow {
            member: caller.member,
            guild: caller.guild,
            game: game.id().to_owned(),
            key: PuzzleKey(random_key()),
            day,
            day_done,
            rules: made.position.rules().spelled_out(),
            position: made.position.to_string(),
            line: made.line.iter().map(Step::to_string).collect::<Vec<_>>().join(" "),
            progress: 0,
        };
        let mut tx = self.write_for_caller(caller).await?;
        tx.put(&row).await?;
        tx.commit().await?;
        self.present(caller, &row).await
    }

    pub async fn puzzle(&self, caller: Caller, game: GameKind, key: PuzzleKey) -> Result<Puzzle> {
        let row = current(&mut self.store.read().await?, caller, game, key).await?;
        self.present(caller, &row).await
    }

    /// Tries a step, or with `None` gives up. A wrong step costs nothing.
    pub async fn try_puzzle(
        &self,
        caller: Caller,
        (game, key): (GameKind, PuzzleKey),
        step: Option<Step>,
    ) -> Result<(Puzzle, Attempt)> {
        let mut tx = self.store.write().await?;
        let mut row = current(&mut tx, caller, game, key).await?;
        let mut streak = tx.streak(caller.guild, caller.member).await?;
        let puzzle =
            Puzzle::read(&row, streak_length(&streak, self.clock.now())).map_err(unreadable)?;
        let rest = &puzzle.line[puzzle.game.steps().len()..];
        let Some(&wanted) = rest.first() else { return Ok((puzzle, Attempt::None)) };
        let (attempt, advance) = match step {
            Some(step) if step == wanted => (Attempt::Right, rest.len().min(2)),
            Some(step) => {
                puzzle.game.check(step)?;
                return Ok((puzzle, Attempt::Wrong(step)));
            }
            None => (Attempt::GivenUp(rest.to_vec()), rest.len()),
        };
        row.progress += advance as u32;
        if let Some(day) = row.day.filter(|_| advance == rest.len()) {
            row.day_done = Some(day);
            if attempt == Attempt::Right && day > streak.day {
                (streak.length, streak.day) = (streak_length(&streak, day * DAY) + 1, day);
                tx.put(&streak).await?;
            }
        }
        tx.put(&row).await?;
        tx.commit().await?;
        Ok((self.present(caller, &row).await?, attempt))
    }
}
