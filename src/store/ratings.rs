//! Ratings, results by period, and the rankings read from them.

use std::ops::Range;

use super::values::{Row, args};
use super::{GuildId, MemberId, Millis, Result, Session, Tx};

/// One server's ranking for one game.
#[derive(Clone, Copy, Debug)]
pub struct Ladder {
    pub guild: GuildId,
    pub game: &'static str,
}

/// A kind of period, and when the current one began.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub period: &'static str,
    pub since: Millis,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

pub use skillratings::glicko2::Glicko2Rating as Rating;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    pub place: u32,
    pub member: MemberId,
    pub rating: Rating,
    pub results: Results,
}

/// A page of a ranking.
#[derive(Debug, Default)]
pub struct Standings {
    pub page: Vec<Placed>,
    pub own: Option<Placed>,
    pub total: u32,
}

fn rating(row: &Row) -> Result<Rating> {
    let (deviation, volatility) = (row.get("deviation")?, row.get("volatility")?);
    Ok(Rating { rating: row.get("rating")?, deviation, volatility })
}

fn placed(row: &Row, place: u32) -> Result<Placed> {
    let results =
        Results { wins: row.get("wins")?, draws: row.get("draws")?, losses: row.get("losses")? };
    Ok(Placed { place, member: row.get("member_id")?, rating: rating(row)?, results })
}

impl Session {
    pub async fn rating(&mut self, ladder: Ladder, member: MemberId) -> Result<Option<Rating>> {
        let sql = "SELECT * FROM ratings WHERE guild_id = $1 AND game = $2 AND member_id = $3";
        self.row(sql, args![ladder.guild, ladder.game, member])
            .await?
            .as_ref()
            .map(rating)
            .transpose()
    }

    pub async fn place_by_rating(
        &mut self,
        ladder: Ladder,
        member: MemberId,
    ) -> Result<Option<Placed>> {
        let sql = "SELECT own.*, 1 + (
                       SELECT COUNT(*) FROM ratings WHERE guild_id = $1 AND game = $2
                       AND rating >= own.rating AND (rating > own.rating OR member_id < $3)
                   ) AS place FROM ratings AS own WHERE guild_id = $1 AND game = $2 AND member_id = $3";
        let row = self.row(sql, args![ladder.guild, ladder.game, member]).await?;
        row.map(|row| placed(&row, row.get("place")?)).transpose()
    }

    /// `wanted` counts from zero.
    pub async fn standings_by_rating(
        &mut self,
        ladder: Ladder,
        wanted: Range<u32>,
        member: MemberId,
    ) -> Result<Standings> {
        let sql = "SELECT * FROM ratings WHERE guild_id = $1 AND game = $2
                   ORDER BY rating DESC, member_id LIMIT $4 - $3 OFFSET $3";
        let rows =
            self.rows(sql, args![ladder.guild, ladder.game, wanted.start, wanted.end]).await?;
        let page = rows.iter().zip(wanted).map(|(row, above)| placed(row, above + 1));
        let page = page.collect::<Result<_>>()?;
        let sql = "SELECT COUNT(*) AS n FROM ratings WHERE guild_id = $1 AND game = $2";
        let total = self.number(sql, args![ladder.guild, ladder.game]).await? as u32;
        Ok(Standings { page, own: self.place_by_rating(ladder, member).await?, total })
    }

    /// Ranks by points (a draw is half a win), then by fewer losses.
    pub async fn standings_by_results(
        &mut self,
        (ladder, window, preset): (Ladder, Window, Option<&str>),
        wanted: Range<u32>,
        member: MemberId,
    ) -> Result<Standings> {
        let sql = "SELECT ranked.*, rating, deviation, volatility FROM (
                       SELECT member_id, CAST(SUM(wins) AS BIGINT) AS wins,
                           CAST(SUM(draws) AS BIGINT) AS draws, CAST(SUM(losses) AS BIGINT) AS losses,
                           ROW_NUMBER() OVER (ORDER BY SUM(2 * wins + draws) DESC, SUM(losses), member_id) AS place,
                           COUNT(*) OVER () AS total
                       FROM tallies WHERE guild_id = $1 AND game = $2 AND period = $3 AND since = $4
                       AND preset = COALESCE($5, preset) GROUP BY member_id
                   ) AS ranked JOIN ratings
                   ON guild_id = $1 AND game = $2 AND ratings.member_id = ranked.member_id
                   WHERE place = 1 OR (place > $6 AND place <= $7) OR ranked.member_id = $8 ORDER BY place";
        let values = args![
            ladder.guild,
            ladder.game,
            window.period,
            window.since,
            preset.map(str::to_owned),
            wanted.start,
            wanted.end,
            member,
        ];
        let mut standings = Standings::default();
        for row in self.rows(sql, values).await? {
            let entry = placed(&row, row.get("place")?)?;
            standings.total = row.get("total")?;
            standings.page.extend(wanted.contains(&(entry.place - 1)).then_some(entry));
            standings.own = standings.own.or((entry.member == member).then_some(entry));
        }
        Ok(standings)
    }
}

impl Tx {
    /// Sets a member's rating, and adds to their results.
    pub async fn add_rated(
        &mut self,
        ladder: Ladder,
        member: MemberId,
        rating: Rating,
        added: Results,
    ) -> Result<()> {
        let sql = "INSERT INTO ratings (guild_id, game, member_id, rating, deviation, volatility, wins, draws, losses)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
                   ON CONFLICT (guild_id, game, member_id) DO UPDATE SET rating = $4, deviation = $5,
                       volatility = $6, wins = ratings.wins + $7, draws = ratings.draws + $8,
                       losses = ratings.losses + $9";
        let values = args![
            ladder.guild,
            ladder.game,
            member,
            rating.rating,
            rating.deviation,
            rating.volatility,
            added.wins,
            added.draws,
            added.losses,
        ];
        self.execute(sql, values).await.map(drop)
    }

    pub async fn add_to_tally(
        &mut self,
        (ladder, window, preset): (Ladder, Window, &str),
        member: MemberId,
        added: Results,
    ) -> Result<()> {
        let sql = "INSERT INTO tallies (guild_id, game, period, member_id, preset, since, wins, draws, losses)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
                   ON CONFLICT (guild_id, game, period, member_id, preset) DO UPDATE SET since = $6,
                       wins = $7 + CASE WHEN tallies.since = $6 THEN tallies.wins ELSE 0 END,
                       draws = $8 + CASE WHEN tallies.since = $6 THEN tallies.draws ELSE 0 END,
                       losses = $9 + CASE WHEN tallies.since = $6 THEN tallies.losses ELSE 0 END";
        let values = args![
            ladder.guild,
            ladder.game,
            window.period,
            member,
            preset,
            window.since,
            added.wins,
            added.draws,
            added.losses,
        ];
        self.execute(sql, values).await.map(drop)
    }
}
