//! The rankings that are read from ratings and tallies. Equal records share a place.

use std::ops::Range;

use super::certainty::{Certainty, Merit};
use super::{IN_LADDER, Ladder, Rating, RatingRow, Results, Window};
use crate::store::values::{Row, Value, args};
use crate::store::{MemberId, Millis, Result, Session};

/// The ratings that rankings show. While a re-rating's draft is copied over the ladder, only the
/// draft is whole.
const ON_SHOW: &str = "guild_id = $1 AND game = $2 AND season = COALESCE((
    SELECT -season FROM reratings
    WHERE guild_id = $1 AND game = $2 AND season = $3 AND stage = 'publishing'), $3)";
/// Neither anonymous nor excluded. `+ 0` keeps the planner to the index `ratings_by_rank`.
const IS_LISTED: &str =
    "member_id + 0 > 0 AND member_id NOT IN (SELECT member_id FROM exclusions WHERE guild_id = $1)";

/// A ladder with its idle time counted up to a moment: now, or the end of its season.
#[derive(Clone, Copy, Debug)]
pub struct LadderAt {
    pub ladder: Ladder,
    pub at: Millis,
}

impl LadderAt {
    /// The moment is `$4`.
    fn with(self, more: Vec<Value>) -> Vec<Value> {
        self.ladder.with([args![self.at], more].concat())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RankedMember {
    pub place: u32,
    pub member: MemberId,
    /// With the deviation that idle time has given it.
    pub rating: Rating,
    pub results: Results,
    /// Their games since they began, or last came back from being inactive.
    pub games_towards_settling: u32,
    merit: Merit,
}

impl RankedMember {
    fn columns() -> String {
        format!("{}, {} AS merit", RatingRow::columns(), Merit::sql())
    }

    /// The place is left for the caller to fill in.
    fn decode(row: &Row, at: Millis) -> Result<Self> {
        let stored = RatingRow::decode(row)?;
        let games = stored.results.games() - stored.games_before_return;
        Ok(Self {
            place: 0,
            member: row.get("member_id")?,
            rating: stored.rating_at(at),
            results: stored.results,
            games_towards_settling: games.try_into().unwrap_or(0),
            merit: Merit(row.get("merit")?),
        })
    }

    pub fn certainty(&self) -> Certainty {
        self.merit.certainty()
    }
}

/// A page of a ranking.
#[derive(Debug, Default)]
pub struct Standings {
    pub page: Vec<RankedMember>,
    pub own: Option<RankedMember>,
    pub total: u32,
}

impl Session {
    /// Counts the listed members whose merit is above this, up to `limit`.
    async fn count_above(&mut self, ladder: LadderAt, merit: Merit, limit: u32) -> Result<u32> {
        // Only higher ratings are above a settled one, and the index finds those.
        let least = if merit.certainty() == Certainty::Settled { merit.0 } else { f64::MIN };
        let sql = format!(
            "SELECT COUNT(*) AS n FROM (
                 SELECT 1 FROM ratings WHERE {ON_SHOW} AND {IS_LISTED} AND rating >= $5 AND {} > $6
                 LIMIT $7
             ) AS above",
            Merit::sql()
        );
        Ok(self.number(&sql, ladder.with(args![least, merit.0, limit])).await? as u32)
    }

    /// A member's place, if it is `lowest` or better. For one who is excluded, the place that they
    /// would have.
    pub async fn place_by_rating(
        &mut self,
        ladder: LadderAt,
        member: MemberId,
        lowest: u32,
    ) -> Result<Option<RankedMember>> {
        let columns = RankedMember::columns();
        let sql = format!("SELECT {columns} FROM ratings WHERE {ON_SHOW} AND member_id = $5");
        let Some(row) = self.row(&sql, ladder.with(args![member])).await? else { return Ok(None) };
        let own = RankedMember::decode(&row, ladder.at)?;
        let above = self.count_above(ladder, own.merit, lowest).await?;
        Ok((above < lowest).then(|| RankedMember { place: above + 1, ..own }))
    }

    /// How many members have this one's place or a better one.
    pub async fn count_down_to(&mut self, ladder: LadderAt, last: &RankedMember) -> Result<u32> {
        self.count_above(ladder, Merit(last.merit.0 - 1.0), u32::MAX).await
    }

    /// `wanted` counts from zero.
    pub async fn page_by_rating(
        &mut self,
        ladder: LadderAt,
        wanted: Range<u32>,
    ) -> Result<Vec<RankedMember>> {
        let listed = format!(
            "SELECT {} FROM ratings WHERE {ON_SHOW} AND {IS_LISTED}",
            RankedMember::columns()
        );
        let by_rating = "rating DESC, member_id LIMIT $6 - $5 OFFSET $5";
        let args = ladder.with(args![wanted.start, wanted.end]);
        // A page of settled ratings is read off the index. Any other takes a sort of the ladder.
        let sql = format!("{listed} AND {} ORDER BY {by_rating}", Merit::sql_is_settled());
        let mut rows = self.rows(&sql, args.clone()).await?;
        if rows.len() < wanted.len() {
            rows = self.rows(&format!("{listed} ORDER BY merit DESC, {by_rating}"), args).await?;
        }
        let mut page = Vec::<RankedMember>::new();
        for (row, before) in rows.iter().zip(wanted) {
            let entry = RankedMember::decode(row, ladder.at)?;
            let place = match page.last() {
                Some(last) if last.merit == entry.merit => last.place,
                // A shared place may have begun on an earlier page.
                None if before > 0 => self.count_above(ladder, entry.merit, before).await? + 1,
                _ => before + 1,
            };
            page.push(RankedMember { place, ..entry });
        }
        Ok(page)
    }

    /// Settled ratings come first, then provisional ones, and last those of inactive members.
    pub async fn standings_by_rating(
        &mut self,
        ladder: LadderAt,
        wanted: Range<u32>,
        member: MemberId,
    ) -> Result<Standings> {
        let page = self.page_by_rating(ladder, wanted).await?;
        let mut own = page.iter().find(|entry| entry.member == member).copied();
        if own.is_none() && !self.is_excluded(ladder.ladder.guild, member).await? {
            own = self.place_by_rating(ladder, member, u32::MAX).await?;
        }
        let sql = format!("SELECT COUNT(*) AS n FROM ratings WHERE {ON_SHOW} AND {IS_LISTED}");
        let total = self.number(&sql, ladder.ladder.with(args![])).await? as u32;
        Ok(Standings { page, own, total })
    }

    /// Ranks by points (a draw is half a win), then by fewer losses.
    pub async fn standings_by_results(
        &mut self,
        (ladder, window, preset): (LadderAt, Window, Option<&str>),
        wanted: Range<u32>,
        member: MemberId,
    ) -> Result<Standings> {
        const BY_RESULTS: &str = "ORDER BY SUM(2 * wins + draws) DESC, SUM(losses)";
        let sql = format!(
            "SELECT won, drawn, lost, place, line, total, {} FROM (
                 SELECT member_id AS ranked_id, CAST(SUM(wins) AS BIGINT) AS won,
                     CAST(SUM(draws) AS BIGINT) AS drawn, CAST(SUM(losses) AS BIGINT) AS lost,
                     RANK() OVER ({BY_RESULTS}) AS place,
                     ROW_NUMBER() OVER ({BY_RESULTS}, member_id) AS line, COUNT(*) OVER () AS total
                 FROM tallies WHERE {IN_LADDER} AND period = $5 AND since = $6 AND {IS_LISTED}
                 AND preset = COALESCE($7, preset) AND wins + draws + losses > 0 GROUP BY member_id
             ) AS ranked JOIN ratings ON {ON_SHOW} AND member_id = ranked_id
             WHERE line = 1 OR (line > $8 AND line <= $9) OR ranked_id = $10 ORDER BY line",
            RankedMember::columns()
        );
        let preset = preset.map(str::to_owned);
        let values = args![window.period, window.since, preset, wanted.start, wanted.end, member];
        let mut standings = Standings::default();
        for row in self.rows(&sql, ladder.with(values)).await? {
            let (wins, draws, losses) = (row.get("won")?, row.get("drawn")?, row.get("lost")?);
            let entry = RankedMember {
                place: row.get("place")?,
                results: Results { wins, draws, losses },
                ..RankedMember::decode(&row, ladder.at)?
            };
            standings.total = row.get("total")?;
            standings.page.extend(wanted.contains(&(row.get::<u32>("line")? - 1)).then_some(entry));
            standings.own = standings.own.or((entry.member == member).then_some(entry));
        }
        Ok(standings)
    }

    /// Whether it has a rated game, even if none of its players is listed.
    pub async fn has_ratings(&mut self, ladder: Ladder) -> Result<bool> {
        let sql = format!("SELECT member_id FROM ratings WHERE {ON_SHOW} LIMIT 1");
        Ok(self.row(&sql, ladder.with(args![])).await?.is_some())
    }
}
