//! Glicko-2 ratings for each server and game, and the rankings built on them.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, glicko2_rating_period};

use super::table::readable;
use super::time::{DAY, utc_date};
use super::{Caller, Club, MemberId, Millis, Placed, Result, Table};
use crate::rules::GameKind;
use crate::store::{Ladder, Rating, RatingChange, Results, Standings, Tx, Window};

/// More would let a second account farm the top of the leaderboard.
const PAIR_GAMES_A_DAY: i64 = 3;
const PAGE: u32 = 10;
const RECENT_GAMES: u32 = 5;

/// Too uncertain to trust yet; a dozen games or so settle it.
pub fn is_provisional(rating: Rating) -> bool {
    rating.deviation > 110.0
}

/// Calendar periods, in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Day,
    Week,
    Month,
    Year,
    All,
}

impl Period {
    pub const EVERY: [Self; 5] = [Self::Day, Self::Week, Self::Month, Self::Year, Self::All];

    pub const fn id(self) -> &'static str {
        ["day", "week", "month", "year", "all"][self as usize]
    }

    fn window(self, now: Millis) -> Window {
        let date = utc_date(now);
        let days_gone = match self {
            Self::Day => 0,
            Self::Week => date.weekday().number_days_from_monday().into(),
            Self::Month => i64::from(date.day()) - 1,
            Self::Year => i64::from(date.ordinal()) - 1,
            Self::All => now / DAY,
        };
        Window { period: self.id(), since: (now / DAY - days_gone) * DAY }
    }
}

/// Which leaderboard. Narrowed to a preset or a period, it ranks by results instead of rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ranking {
    pub game: GameKind,
    pub preset: Option<&'static str>,
    pub period: Period,
}

impl Ranking {
    pub fn is_by_rating(self) -> bool {
        self.preset.is_none() && self.period == Period::All
    }
}

pub struct Leaderboard {
    pub ranking: Ranking,
    pub standings: Standings,
    /// Counted from zero.
    pub page: u32,
    pub pages: u32,
}

pub struct Profile {
    pub member: MemberId,
    pub places: Vec<(GameKind, Option<Placed>)>,
    pub recent: Vec<Table>,
}

fn after_period(player: Rating, games: &[(Rating, Outcomes)]) -> Rating {
    glicko2_rating_period(&player, games, &Glicko2Config::new())
}

/// Rates a game that has just finished, if it counts. One game is one rating period.
pub(super) async fn settle(tx: &mut Tx, table: &mut Table, now: Millis) -> Result<()> {
    let Some(guest) = table.guest.filter(|_| table.rated && table.game().both_have_stepped())
    else {
        return Ok(());
    };
    let (pair, rules) = ([table.host, guest], table.game().rules());
    if tx.rated_games_between(table.guild, pair, Period::Day.window(now).since).await?
        >= PAIR_GAMES_A_DAY
    {
        return Ok(());
    }
    table.row.rated_order = Some(tx.next_rated_order(table.guild).await?);
    let ladder = Ladder { guild: table.guild, game: rules.game().id() };
    let mut before = [Rating::new(); 2];
    for (rating, member) in before.iter_mut().zip(pair) {
        *rating = tx.rating(ladder, member).await?.unwrap_or_default();
    }
    let mut changes = [RatingChange { after: 0.0, gain: 0.0 }; 2];
    for (own, member) in pair.into_iter().enumerate() {
        let (outcome, wins, draws, losses) = match table.winner {
            Some(winner) if winner == member => (Outcomes::WIN, 1, 0, 0),
            Some(_) => (Outcomes::LOSS, 0, 0, 1),
            None => (Outcomes::DRAW, 0, 1, 0),
        };
        let (after, results) = (
            after_period(before[own], &[(before[1 - own], outcome)]),
            Results { wins, draws, losses },
        );
        changes[own] =
            RatingChange { after: after.rating, gain: after.rating - before[own].rating };
        tx.add_rated(ladder, member, after, results).await?;
        for period in Period::EVERY {
            tx.add_to_tally((ladder, period.window(now), rules.preset()), member, results).await?;
        }
    }
    table.row.rating_changes = Some(changes);
    Ok(())
}

impl Club {
    /// A page of a leaderboard; past the end, its last page.
    pub async fn leaderboard(
        &self,
        caller: Caller,
        ranking: Ranking,
        mut page: u32,
    ) -> Result<Leaderboard> {
        let mut db = self.store.read().await?;
        let ladder = Ladder { guild: caller.guild, game: ranking.game.id() };
        let scope = (ladder, ranking.period.window(self.clock.now()), ranking.preset);
        loop {
            let wanted = page.saturating_mul(PAGE)..page.saturating_add(1).saturating_mul(PAGE);
            let standings = if ranking.is_by_rating() {
                db.standings_by_rating(ladder, wanted, caller.member).await?
            } else {
                db.standings_by_results(scope, wanted, caller.member).await?
            };
            let pages = standings.total.div_ceil(PAGE).max(1);
            if page < pages {
                return Ok(Leaderboard { ranking, standings, page, pages });
            }
            page = pages - 1;
        }
    }

    pub async fn profile(&self, caller: Caller, member: MemberId) -> Result<Profile> {
        let mut db = self.store.read().await?;
        let mut places = Vec::new();
        for game in GameKind::ALL {
            places.push((
                game,
                db.place_by_rating(Ladder { guild: caller.guild, game: game.id() }, member).await?,
            ));
        }
        let recent = db.finished_games_of((caller.guild, None), member, 0..RECENT_GAMES).await?;
        Ok(Profile { member, places, recent: readable(recent) })
    }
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
        // The paper rounds as it goes, which moves its last digit.
        assert!((after.rating - 1464.06).abs() < 0.02, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
        assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
    }

    #[test]
    fn periods_begin_at_midnight_utc() {
        let christmas_noon_2026 = 1_798_200_000_000;
        let starts = Period::EVERY
            .map(|period| utc_date(period.window(christmas_noon_2026).since).to_string());
        assert_eq!(starts, ["2026-12-25", "2026-12-21", "2026-12-01", "2026-01-01", "1970-01-01"]);
    }
}
