//! Ratings, results by period, and the rankings read from them.

use std::ops::{AddAssign, Range};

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
/// The ratings that rankings show. While a re-rating's draft is copied over the ladder, only the
/// draft is whole.
const ON_SHOW: &str = "guild_id = $1 AND game = $2 AND season = COALESCE((
    SELECT -season FROM reratings
    WHERE guild_id = $1 AND game = $2 AND season = $3 AND stage = 'publishing'), $3)";
/// Neither anonymous nor excluded.
const IS_LISTED: &str =
    "member_id > 0 AND member_id NOT IN (SELECT member_id FROM exclusions WHERE guild_id = $1)";
pub(super) const STANDING: &str = "member_id, rating, deviation, volatility, wins, draws, losses";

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RankedMember {
    pub place: u32,
    pub member: MemberId,
    pub rating: Rating,
    pub results: Results,
}

/// A page of a ranking.
#[derive(Debug, Default)]
pub struct Standings {
    pub page: Vec<RankedMember>,
    pub own: Option<RankedMember>,
    pub total: u32,
}

pub(super) fn rating(row: &Row) -> Result<Rating> {
    let (deviation, volatility) = (row.get("deviation")?, row.get("volatility")?);
    Ok(Rating { rating: row.get("rating")?, deviation, volatility })
}

fn placed(row: &Row, place: u32) -> Result<RankedMember> {
    let results = Results::decode(row)?;
    Ok(RankedMember { place, member: row.get("member_id")?, rating: rating(row)?, results })
}

impl Session {
    pub async fn rating(&mut self, ladder: Ladder, member: MemberId) -> Result<Option<Rating>> {
        let sql = format!("SELECT {STANDING} FROM ratings WHERE {IN_LADDER} AND member_id = $4");
        self.row(&sql, ladder.with(args![member])).await?.as_ref().map(rating).transpose()
    }

    pub async fn place_by_rating(
        &mut self,
        ladder: Ladder,
        member: MemberId,
    ) -> Result<Option<RankedMember>> {
        let sql = format!(
            "SELECT {STANDING}, 1 + (
                 SELECT COUNT(*) FROM ratings WHERE {ON_SHOW} AND {IS_LISTED}
                 AND rating >= own.rating AND (rating > own.rating OR member_id < $4)
             ) AS place FROM ratings AS own WHERE {ON_SHOW} AND member_id = $4 AND {IS_LISTED}"
        );
        let row = self.row(&sql, ladder.with(args![member])).await?;
        row.map(|row| placed(&row, row.get("place")?)).transpose()
    }

    /// `wanted` counts from zero.
    pub async fn standings_by_rating(
        &mut self,
        ladder: Ladder,
        wanted: Range<u32>,
        member: MemberId,
    ) -> Result<Standings> {
        let listed = format!("FROM ratings WHERE {ON_SHOW} AND {IS_LISTED}");
        let sql = format!(
            "SELECT {STANDING} {listed} ORDER BY rating DESC, member_id LIMIT $5 - $4 OFFSET $4"
        );
        let rows = self.rows(&sql, ladder.with(args![wanted.start, wanted.end])).await?;
        let page = rows.iter().zip(wanted).map(|(row, above)| placed(row, above + 1));
        let page = page.collect::<Result<_>>()?;
        let sql = format!("SELECT COUNT(*) AS n {listed}");
        let total = self.number(&sql, ladder.with(args![])).await? as u32;
        Ok(Standings { page, own: self.place_by_rating(ladder, member).await?, total })
    }

    /// Ranks by points (a draw is half a win), then by fewer losses.
    pub async fn standings_by_results(
        &mut self,
        (ladder, window, preset): (Ladder, Window, Option<&str>),
        wanted: Range<u32>,
        member: MemberId,
    ) -> Result<Standings> {
        let sql = format!(
            "SELECT ranked.*, rating, deviation, volatility FROM (
                 SELECT member_id, CAST(SUM(wins) AS BIGINT) AS wins,
                     CAST(SUM(draws) AS BIGINT) AS draws, CAST(SUM(losses) AS BIGINT) AS losses,
                     ROW_NUMBER() OVER (ORDER BY SUM(2 * wins + draws) DESC, SUM(losses), member_id) AS place,
                     COUNT(*) OVER () AS total
                 FROM tallies WHERE {IN_LADDER} AND period = $4 AND since = $5 AND {IS_LISTED}
                 AND preset = COALESCE($6, preset) AND wins + draws + losses > 0 GROUP BY member_id
             ) AS ranked JOIN ratings ON {ON_SHOW} AND ratings.member_id = ranked.member_id
             WHERE place = 1 OR (place > $7 AND place <= $8) OR ranked.member_id = $9 ORDER BY place"
        );
        let preset = preset.map(str::to_owned);
        let values = args![window.period, window.since, preset, wanted.start, wanted.end, member];
        let mut standings = Standings::default();
        for row in self.rows(&sql, ladder.with(values)).await? {
            let entry = placed(&row, row.get("place")?)?;
            standings.total = row.get("total")?;
            standings.page.extend(wanted.contains(&(entry.place - 1)).then_some(entry));
            standings.own = standings.own.or((entry.member == member).then_some(entry));
        }
        Ok(standings)
    }

    pub async fn is_excluded(&mut self, guild: GuildId, member: MemberId) -> Result<bool> {
        let sql = "SELECT COUNT(*) AS n FROM exclusions WHERE guild_id = $1 AND member_id = $2";
        Ok(self.number(sql, args![guild, member]).await? > 0)
    }
}

impl Tx {
    /// Sets a member's rating, and adds to their results.
    pub async fn add_rated(
        &mut self,
        ladder: Ladder,
        member: MemberId,
        Rating { rating, deviation, volatility }: Rating,
        Results { wins, draws, losses }: Results,
    ) -> Result<()> {
        let sql = format!(
            "INSERT INTO ratings (guild_id, game, season, {STANDING})
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
             ON CONFLICT (guild_id, game, season, member_id) DO UPDATE SET rating = $5,
                 deviation = $6, volatility = $7, wins = ratings.wins + $8,
                 draws = ratings.draws + $9, losses = ratings.losses + $10"
        );
        let values = args![member, rating, deviation, volatility, wins, draws, losses];
        self.execute(&sql, ladder.with(values)).await.map(drop)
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
