//! Ratings, results by period, and the rankings read from them.

mod certainty;
mod rankings;

use std::ops::AddAssign;

pub(super) use certainty::played_at;
pub use certainty::{Certainty, SETTLED_DEVIATION, SETTLING_GAMES};
pub use rankings::{LadderAt, RankedMember, Standings};
pub use skillratings::glicko2::Glicko2Rating as Rating;

use super::values::{Row, Value, args};
use super::{GuildId, MemberId, Millis, Result, Session, Tx};

/// One server's ranking for one game in one season.
#[derive(Clone, Copy, Debug)]
pub struct Ladder {
    pub guild: GuildId,
    pub game: &'static str,
    pub season: u32,
}

impl Ladder {
    /// The values for [`IN_LADDER`], and then more.
    pub(super) fn with(self, more: Vec<Value>) -> Vec<Value> {
        args![self.guild, self.game, self.season].into_iter().chain(more).collect()
    }
}

pub(super) const IN_LADDER: &str = "guild_id = $1 AND game = $2 AND season = $3";
/// The columns that follow a ladder's: those of [`RatingRow::values`], and the count of its games.
pub(super) const STANDING: &str = "member_id, rating, deviation, volatility, wins, draws, losses,
    played_at, games_before_return, played_count";
/// Ends an INSERT of [`STANDING`].
pub(super) const OR_REPLACE: &str = "ON CONFLICT (guild_id, game, season, member_id) DO UPDATE SET
    rating = excluded.rating, deviation = excluded.deviation, volatility = excluded.volatility,
    wins = excluded.wins, draws = excluded.draws, losses = excluded.losses,
    played_at = excluded.played_at, games_before_return = excluded.games_before_return,
    played_count = excluded.played_count";

/// A kind of period, and when the current one began.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub period: &'static str,
    pub since: Millis,
}

/// Negative when a result is taken back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
}

impl Results {
    pub const fn games(self) -> i64 {
        self.wins + self.draws + self.losses
    }

    pub(super) fn decode(row: &Row) -> Result<Self> {
        Ok(Self { wins: row.get("wins")?, draws: row.get("draws")?, losses: row.get("losses")? })
    }
}

impl AddAssign for Results {
    fn add_assign(&mut self, more: Self) {
        self.wins += more.wins;
        self.draws += more.draws;
        self.losses += more.losses;
    }
}

/// A member's rating as their latest game left it, and the results that led to it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RatingRow {
    pub rating: Rating,
    pub results: Results,
    pub played_at: Option<Millis>,
    /// The games that they had played before they last came back from being inactive.
    pub games_before_return: i64,
}

impl RatingRow {
    /// What [`Self::decode`] reads, and the member.
    pub(super) fn columns() -> String {
        format!(
            "member_id, rating, deviation, volatility, wins, draws, losses, games_before_return,
             {} AS last_played",
            played_at()
        )
    }

    pub(super) fn decode(row: &Row) -> Result<Self> {
        let (deviation, volatility) = (row.get("deviation")?, row.get("volatility")?);
        Ok(Self {
            rating: Rating { rating: row.get("rating")?, deviation, volatility },
            results: Results::decode(row)?,
            played_at: row.optional("last_played")?,
            games_before_return: row.get("games_before_return")?,
        })
    }

    pub(super) fn values(&self, member: MemberId) -> Vec<Value> {
        let Rating { rating, deviation, volatility } = self.rating;
        let Results { wins, draws, losses } = self.results;
        let (played_at, before) = (self.played_at, self.games_before_return);
        args![member, rating, deviation, volatility, wins, draws, losses, played_at, before]
    }
}

impl Session {
    /// For a member who has none, the rating that everybody starts with.
    pub async fn rating(&mut self, ladder: Ladder, member: MemberId) -> Result<RatingRow> {
        let columns = RatingRow::columns();
        let sql = format!("SELECT {columns} FROM ratings WHERE {IN_LADDER} AND member_id = $4");
        let row = self.row(&sql, ladder.with(args![member])).await?;
        row.as_ref().map_or(Ok(RatingRow::default()), RatingRow::decode)
    }

    pub async fn is_excluded(&mut self, guild: GuildId, member: MemberId) -> Result<bool> {
        let sql = "SELECT COUNT(*) AS n FROM exclusions WHERE guild_id = $1 AND member_id = $2";
        Ok(self.number(sql, args![guild, member]).await? > 0)
    }
}

impl Tx {
    pub async fn put_rating(
        &mut self,
        ladder: Ladder,
        member: MemberId,
        row: &RatingRow,
    ) -> Result<()> {
        let sql = format!(
            "INSERT INTO ratings (guild_id, game, season, {STANDING})
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $8 + $9 + $10) {OR_REPLACE}"
        );
        self.execute(&sql, ladder.with(row.values(member))).await.map(drop)
    }

    /// A tally that has moved on to a later period is left alone.
    pub async fn add_to_tally(
        &mut self,
        (ladder, window, preset): (Ladder, Window, &str),
        member: MemberId,
        Results { wins, draws, losses }: Results,
    ) -> Result<()> {
        let sql = "INSERT INTO tallies
                       (guild_id, game, season, period, member_id, preset, since, wins, draws, losses)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
                   ON CONFLICT (guild_id, game, season, period, member_id, preset) DO UPDATE SET since = $7,
                       wins = $8 + CASE WHEN tallies.since = $7 THEN tallies.wins ELSE 0 END,
                       draws = $9 + CASE WHEN tallies.since = $7 THEN tallies.draws ELSE 0 END,
                       losses = $10 + CASE WHEN tallies.since = $7 THEN tallies.losses ELSE 0 END
                   WHERE tallies.since <= $7";
        let values = args![window.period, member, preset, window.since, wins, draws, losses];
        self.execute(sql, ladder.with(values)).await.map(drop)
    }

    pub async fn set_excluded(&mut self, guild: GuildId, member: MemberId, is: bool) -> Result<()> {
        let sql = if is {
            "INSERT INTO exclusions (guild_id, member_id) VALUES ($1, $2) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM exclusions WHERE guild_id = $1 AND member_id = $2"
        };
        self.execute(sql, args![guild, member]).await.map(drop)
    }
}
