//! An arena's points: two for a win and one for a draw, doubled on a streak.

use super::{Encounter, Outcome, Score};

/// After this many wins in a row, results count double until one is no win.
const STREAK: u32 = 2;

/// Also says whether the next result counts double. A game without a result changes nothing.
pub(super) fn score(games: &[Encounter]) -> (Score, bool) {
    let (mut points, mut wins_in_a_row) = (0, 0);
    for game in games {
        let Some(halves) = game.halves else { continue };
        let earned = if game.outcome == Outcome::QuickDraw { 0 } else { halves };
        points += if wins_in_a_row >= STREAK { 2 * earned } else { earned };
        wins_in_a_row = if halves == 2 { wins_in_a_row + 1 } else { 0 };
    }
    (Score { points: 2 * points, ..Score::default() }, wins_in_a_row >= STREAK)
}
