//! Glicko-2's arithmetic. A game is one rating period, and so is each whole week without one.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, glicko2_rating_period};

use super::counted;
use crate::club::{MemberId, Millis, RankedMember};
use crate::store::{Rating, RatingRow, SETTLED_DEVIATION, SETTLING_GAMES};

pub(in crate::club) fn after_period(player: Rating, games: &[(Rating, Outcomes)]) -> Rating {
    glicko2_rating_period(&player, games, &Glicko2Config::new())
}

pub(in crate::club) fn after_game(
    pair: [MemberId; 2],
    before: [RatingRow; 2],
    winner: Option<MemberId>,
    ended_at: Millis,
) -> [RatingRow; 2] {
    let ratings = before.map(|row| row.rating_at(ended_at));
    [0, 1].map(|own| {
        let outcome = match winner {
            Some(winner) if winner == pair[own] => Outcomes::WIN,
            Some(_) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        let mut row = before[own];
        if row.is_inactive(ended_at) {
            row.games_before_return = row.results.games();
        }
        row.rating = after_period(ratings[own], &[(ratings[1 - own], outcome)]);
        row.results += counted(pair[own], winner, 1);
        row.played_at = row.played_at.max(Some(ended_at));
        row
    })
}

/// About how many more games settle a provisional rating: as many as it takes against an equal, or
/// to reach the number that settles any.
pub fn games_to_settle(ranked: &RankedMember) -> u32 {
    let at_most = SETTLING_GAMES.saturating_sub(ranked.games_towards_settling);
    let mut rating = ranked.rating;
    let settles = |_: &u32| {
        rating = after_period(rating, &[(rating, Outcomes::DRAW)]);
        rating.deviation <= SETTLED_DEVIATION
    };
    (1..at_most).find(settles).unwrap_or(at_most)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn glickmans_worked_example_comes_out() {
        let rated = |rating, deviation| Rating { rating, deviation, volatility: 0.06 };
        let games = [
            (rated(1400.0, 30.0), Outcomes::WIN),
            (rated(1550.0, 100.0), Outcomes::LOSS),
            (rated(1700.0, 300.0), Outcomes::LOSS),
        ];
        let after = after_period(rated(1500.0, 200.0), &games);
        // The paper rounds its intermediate values, so its last digit differs from ours.
        assert!((after.rating - 1464.06).abs() < 0.02, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
        assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
    }
}
