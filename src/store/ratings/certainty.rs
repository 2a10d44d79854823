//! How far a rating can be trusted at a given time. Rankings sort by that, so it is worked out in SQL.

use super::{Rating, RatingRow};
use crate::store::Millis;

/// Glicko-2's rating period, for a member who does not play: a week.
const IDLE_PERIOD: Millis = 7 * 24 * 60 * 60 * 1000;
/// Uncertainty alone would never move a high rating down a list of provisional ones.
const INACTIVE_PERIODS: i64 = 26;
pub const SETTLED_DEVIATION: f64 = 110.0;
/// One-sided games hardly lower a deviation, so this many settle a rating whatever that is.
pub const SETTLING_GAMES: u32 = 12;
const MAX_DEVIATION: f64 = 350.0;
/// Rating points in one unit of Glicko-2's own scale, which is that of the volatility.
const SCALE: f64 = 173.7178;
/// More than any two ratings differ by.
const TIER: f64 = 1_000_000.0;

/// In the order of a ranking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    Settled,
    Provisional,
    /// No rated game for half a year.
    Inactive,
}

/// What a ranking by rating sorts by, highest first: the certainty, then the rating as it is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Merit(pub f64);

impl Merit {
    /// The expression for a row of `ratings`, at the time `$4`.
    pub fn sql() -> String {
        let idle = format!("COALESCE(($4 - {}) / {IDLE_PERIOD}, 0)", played_at());
        format!(
            "(ROUND(rating) - {TIER} * CASE WHEN {idle} >= {INACTIVE_PERIODS} THEN 2
                 WHEN wins + draws + losses - games_before_return >= {SETTLING_GAMES} THEN 0
                 WHEN deviation * deviation + {idle} * volatility * volatility * {SCALE} * {SCALE}
                     <= {SETTLED_DEVIATION} * {SETTLED_DEVIATION} THEN 0
                 ELSE 1 END)"
        )
    }

    pub fn sql_is_settled() -> String {
        format!("{} > -{TIER} / 2", Self::sql())
    }

    pub fn certainty(self) -> Certainty {
        match (-self.0 / TIER).round() as i64 {
            ..=0 => Certainty::Settled,
            1 => Certainty::Provisional,
            _ => Certainty::Inactive,
        }
    }
}

/// The expression for the time of the latest game that a row of `ratings` counts. The games are
/// read only if an older process has written the row.
pub(in crate::store) fn played_at() -> String {
    // `+ 0` keeps the planner from the ladder's index, which would have it read every game.
    let [as_host, as_guest] = ["host_id", "guest_id"].map(|seat| {
        format!(
            "SELECT (SELECT ended_at FROM games WHERE {seat} = ratings.member_id
                 AND guild_id = ratings.guild_id AND game = ratings.game AND ended_at IS NOT NULL
                 AND season + 0 = ABS(ratings.season) ORDER BY ended_at DESC LIMIT 1) AS ended_at"
        )
    });
    format!(
        "CASE WHEN played_count = wins + draws + losses THEN played_at ELSE COALESCE(
             (SELECT MAX(ended_at) FROM ({as_host} UNION ALL {as_guest}) AS latest), played_at) END"
    )
}

impl RatingRow {
    fn idle_periods(&self, now: Millis) -> i64 {
        self.played_at.map_or(0, |played_at| now.saturating_sub(played_at).max(0) / IDLE_PERIOD)
    }

    pub fn is_inactive(&self, now: Millis) -> bool {
        self.idle_periods(now) >= INACTIVE_PERIODS
    }

    /// With the deviation that Glicko-2 gives it after the whole periods without a game.
    pub fn rating_at(&self, now: Millis) -> Rating {
        let Rating { deviation, volatility, .. } = self.rating;
        match self.idle_periods(now) {
            0 => self.rating,
            idle => {
                let grown = deviation.hypot(volatility * SCALE * (idle as f64).sqrt());
                Rating { deviation: grown.min(MAX_DEVIATION), ..self.rating }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use skillratings::glicko2::decay_deviation;

    use super::*;

    #[test]
    fn a_deviation_grows_as_by_one_empty_rating_period_each_week() {
        let rating = Rating { rating: 1900.0, deviation: 60.0, volatility: 0.06 };
        let row = RatingRow { rating, played_at: Some(0), ..RatingRow::default() };
        let mut expected = rating;
        for week in 0..1200 {
            let found = row.rating_at((week + 1) * IDLE_PERIOD - 1);
            assert!((found.deviation - expected.deviation).abs() < 1e-6, "{week}: {found:?}");
            expected = decay_deviation(&expected);
        }
        assert_eq!(row.rating_at(Millis::MAX), Rating { deviation: 350.0, ..rating });
        assert_eq!(row.rating_at(-9 * IDLE_PERIOD), rating);
    }
}
