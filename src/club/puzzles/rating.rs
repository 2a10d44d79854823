//! A member's puzzle rating: each puzzle is a game of Glicko-2, won by solving it without a miss.

use skillratings::Outcomes;

use crate::club::Result;
use crate::club::ratings::after_period;
use crate::store::{PuzzleOwner, PuzzleRatingRow, Rating, Session, Tx};

/// Lower than a player's first rating, because most who begin have never seen the game.
const FIRST: Rating = Rating { rating: 1100.0, deviation: 250.0, volatility: 0.06 };
/// A puzzle's own rating is only an estimate.
const PUZZLE_DEVIATION: f64 = 100.0;
/// A puzzle comes again only after so many others, or when its theme has no more.
const REMEMBERED: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SolverRating {
    pub rating: u16,
    /// How many puzzles it rests on.
    pub rated: u32,
    /// From the try that was just made, if it counted.
    pub gain: Option<i32>,
}

pub(in crate::club) struct Solver(PuzzleRatingRow);

impl Solver {
    pub async fn read(db: &mut Session, owner: PuzzleOwner<'_>) -> Result<Self> {
        let ((guild, member, game), Rating { rating, deviation, volatility }) = (owner, FIRST);
        let (game, rated, seen) = (game.to_owned(), 0, String::new());
        let first =
            PuzzleRatingRow { member, guild, game, rating, deviation, volatility, rated, seen };
        Ok(Self(db.puzzle_rating(owner).await?.unwrap_or(first)))
    }

    pub fn rating(&self) -> SolverRating {
        SolverRating { rating: self.0.rating.round() as u16, rated: self.0.rated, gain: None }
    }

    /// The ids of their latest puzzles, oldest first.
    pub(super) fn seen(&self) -> Vec<u32> {
        self.0.seen.split(' ').filter_map(|id| u32::from_str_radix(id, 16).ok()).collect()
    }

    pub(super) async fn note_seen(mut self, tx: &mut Tx, id: u32) -> Result<()> {
        let seen = [self.seen(), vec![id]].concat();
        let latest = seen[seen.len().saturating_sub(REMEMBERED)..].iter();
        self.0.seen = latest.map(|id| format!("{id:x}")).collect::<Vec<_>>().join(" ");
        Ok(tx.put(&self.0).await?)
    }

    /// Returns the gain.
    pub(super) async fn rate(mut self, tx: &mut Tx, puzzle: u16, is_solved: bool) -> Result<i32> {
        let (before, row) = (self.rating().rating, &mut self.0);
        let own =
            Rating { rating: row.rating, deviation: row.deviation, volatility: row.volatility };
        let puzzle = Rating { rating: puzzle.into(), deviation: PUZZLE_DEVIATION, ..FIRST };
        let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
        let after = after_period(own, &[(puzzle, outcome)]);
        (row.rating, row.deviation, row.volatility) =
            (after.rating, after.deviation, after.volatility);
        row.rated = row.rated.saturating_add(1);
        tx.put(row).await?;
        Ok(i32::from(self.rating().rating) - i32::from(before))
    }
}
