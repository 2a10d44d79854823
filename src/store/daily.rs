//! The daily post, who solved each day's puzzle, and the week's results.

use super::record::record;
use super::values::{Row, args};
use super::{ChannelId, GuildId, MemberId, Millis, Result, Results, Session, Tx};

record! {
    /// The migrations describe the columns.
    DailyRow in "daily_posts", key 1 {
        guild: GuildId = "guild_id",
        channel: Option<ChannelId> = "channel_id",
        due_at: Option<Millis> = "due_at",
        hour: u32 = "hour",
        game: String = "game",
        day: i64 = "day",
        posted_at: Millis = "posted_at",
        played_at: Millis = "played_at",
        paused: bool = "paused",
    }
}

record! {
    SolverRow in "solvers", key 4 {
        guild: GuildId = "guild_id",
        day: i64 = "day",
        game: String = "game",
        member: MemberId = "member_id",
        tries: u32 = "tries",
        solved_at: Millis = "solved_at",
        shared: bool = "shared",
    }
}

/// One server's daily puzzle: the day, and the game's id.
pub type PuzzleDay = (GuildId, i64, &'static str);

/// One of the week's best. In this and in an [`Upset`], a member who stays unnamed is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TopPlayer {
    pub place: u32,
    pub member: Option<MemberId>,
    pub results: Results,
}

/// The winner and then the loser, with their ratings before the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Upset {
    pub players: [Option<MemberId>; 2],
    pub ratings: [f64; 2],
}

const OF_DAY: &str = "guild_id = $1 AND day = $2 AND game = $3";

/// Server `$1`'s rated games that ended from `$2` until `$3`. Of a very busy week, the latest.
const WEEK: &str = "WITH week AS (
    SELECT host_id, guest_id, winner_id, rated_order,
        host_rating - host_gain AS host_before, guest_rating - guest_gain AS guest_before
    FROM games WHERE guild_id = $1 AND rated_order IS NOT NULL AND ended_at >= $2 AND ended_at < $3
    ORDER BY ended_at DESC LIMIT 5000)";

/// The member in this column is not anonymous, nor excluded or being erased in server `$1`.
fn is_listed(column: &str) -> String {
    format!(
        "{column} > 0 AND {column} NOT IN (SELECT member_id FROM exclusions WHERE guild_id = $1
             UNION ALL SELECT member_id FROM erasures WHERE guild_id = $1)"
    )
}

/// The member in this column, or null if they stay unnamed.
fn if_named(column: &str) -> String {
    format!(
        "CASE WHEN NOT EXISTS (SELECT 1 FROM preferences
             WHERE preferences.member_id = {column} AND unnamed = 1) THEN {column} END"
    )
}

impl Session {
    pub async fn daily_post(&mut self, guild: GuildId) -> Result<Option<DailyRow>> {
        self.one("guild_id = $1", args![guild]).await
    }

    /// The longest due first.
    pub async fn servers_due_a_post(&mut self, now: Millis, most: u32) -> Result<Vec<GuildId>> {
        let sql =
            "SELECT guild_id AS n FROM daily_posts WHERE due_at <= $1 ORDER BY due_at LIMIT $2";
        self.list(sql, args![now, most]).await
    }

    /// The daily posts in the outbox that are neither being sent nor put off.
    pub async fn daily_posts_waiting(&mut self, now: Millis) -> Result<i64> {
        let sql = "SELECT COUNT(*) AS n FROM outbox WHERE kind = 'daily' AND due_at <= $1";
        self.number(sql, args![now]).await
    }

    /// When a member last acted at one of the server's newest or running tables, or 0. The bot opens
    /// a tournament's tables, so their opening does not count.
    pub async fn last_played_at(&mut self, guild: GuildId) -> Result<Millis> {
        const TIMES: &str = "SELECT host_seen_at, guest_seen_at, opened_at, tournament_id
                             FROM games WHERE guild_id = $1";
        let sql = format!(
            "WITH recent AS (
                 SELECT * FROM ({TIMES} ORDER BY number DESC LIMIT 32) AS newest UNION ALL
                 SELECT * FROM ({TIMES} AND ended_at IS NULL AND started_at IS NOT NULL
                                ORDER BY started_at DESC LIMIT 256) AS running
             ) SELECT COALESCE(MAX(moment), 0) AS n FROM (
                 SELECT host_seen_at AS moment FROM recent UNION ALL SELECT guest_seen_at FROM recent
                 UNION ALL SELECT opened_at FROM recent WHERE tournament_id IS NULL
             ) AS moments"
        );
        self.number(&sql, args![guild]).await
    }

    pub async fn solver(
        &mut self,
        (guild, day, game): PuzzleDay,
        member: MemberId,
    ) -> Result<Option<SolverRow>> {
        self.one(&format!("{OF_DAY} AND member_id = $4"), args![guild, day, game, member]).await
    }

    pub async fn solver_count(&mut self, (guild, day, game): PuzzleDay) -> Result<u32> {
        let sql = format!("SELECT COUNT(*) AS n FROM solvers WHERE {OF_DAY}");
        Ok(self.number(&sql, args![guild, day, game]).await? as u32)
    }

    /// Those who may be named, with their tries: the fewest first, and then the earliest.
    pub async fn best_solvers(
        &mut self,
        (guild, day, game): PuzzleDay,
        most: u32,
    ) -> Result<Vec<(MemberId, u32)>> {
        let sql = format!(
            "SELECT member_id, tries FROM solvers WHERE {OF_DAY} AND {} AND {} IS NOT NULL
             ORDER BY tries, solved_at, member_id LIMIT $4",
            is_listed("member_id"),
            if_named("solvers.member_id")
        );
        let rows = self.rows(&sql, args![guild, day, game, most]).await?;
        rows.iter().map(|row| Ok((row.get("member_id")?, row.get("tries")?))).collect()
    }

    /// Up to `most` of those who scored and hold the first three places, and how many those are in
    /// all. They rank by points (a draw is half a win), then by fewer losses.
    pub async fn top_players(
        &mut self,
        (guild, since, until): (GuildId, Millis, Millis),
        most: u32,
    ) -> Result<(Vec<TopPlayer>, u32)> {
        let sql = format!(
            "{WEEK}, records AS (
                 SELECT player, MAX(rated_order) AS last_game, COUNT(*) - COUNT(winner_id) AS draws,
                     COUNT(CASE WHEN winner_id = player THEN 1 END) AS wins,
                     COUNT(CASE WHEN winner_id <> player THEN 1 END) AS losses
                 FROM (SELECT host_id AS player, winner_id, rated_order FROM week
                       UNION ALL SELECT guest_id, winner_id, rated_order FROM week) AS seats
                 WHERE {} GROUP BY player
             ), ranked AS (
                 SELECT records.*, RANK() OVER (ORDER BY 2 * wins + draws DESC, losses) AS place
                 FROM records WHERE wins + draws > 0
             ) SELECT {} AS named, place, wins, draws, losses, COUNT(*) OVER () AS total
             FROM ranked WHERE place <= 3 ORDER BY place, last_game, player LIMIT $4",
            is_listed("player"),
            if_named("player")
        );
        let rows = self.rows(&sql, args![guild, since, until, most]).await?;
        let decode = |row: &Row| {
            let (place, member) = (row.get("place")?, row.optional("named")?);
            Ok(TopPlayer { place, member, results: Results::decode(row)? })
        };
        let total = rows.first().map_or(Ok(0), |row| row.get("total"))?;
        Ok((rows.iter().map(decode).collect::<Result<_>>()?, total))
    }

    /// The win against the widest gap in ratings, if that was at least `least_gap`.
    pub async fn biggest_upset(
        &mut self,
        (guild, since, until): (GuildId, Millis, Millis),
        least_gap: f64,
    ) -> Result<Option<Upset>> {
        let sql = format!(
            "{WEEK} SELECT {} AS named_winner, {} AS named_loser, low, high FROM (
                 SELECT winner_id, guest_id AS loser_id, host_before AS low, guest_before AS high,
                     rated_order FROM week WHERE winner_id = host_id
                 UNION ALL SELECT winner_id, host_id, guest_before, host_before, rated_order
                     FROM week WHERE winner_id = guest_id
             ) AS won WHERE high - low >= $4 AND {} AND {}
             ORDER BY high - low DESC, rated_order LIMIT 1",
            if_named("winner_id"),
            if_named("loser_id"),
            is_listed("winner_id"),
            is_listed("loser_id")
        );
        let Some(row) = self.row(&sql, args![guild, since, until, least_gap]).await? else {
            return Ok(None);
        };
        let players = [row.optional("named_winner")?, row.optional("named_loser")?];
        Ok(Some(Upset { players, ratings: [row.get("low")?, row.get("high")?] }))
    }

    pub async fn has_solvers_before(&mut self, day: i64) -> Result<bool> {
        let sql = "SELECT 1 AS n FROM solvers WHERE day < $1 LIMIT 1";
        Ok(self.row(sql, args![day]).await?.is_some())
    }
}

impl Tx {
    /// The server must be locked.
    pub async fn note_played(&mut self, guild: GuildId, now: Millis) -> Result<()> {
        let sql = "UPDATE daily_posts SET played_at = $2 WHERE guild_id = $1";
        self.execute(sql, args![guild, now]).await.map(drop)
    }

    pub async fn forget_some_solvers_before(&mut self, day: i64) -> Result<()> {
        const KEY: &str = "guild_id, day, game, member_id";
        let some = format!("SELECT {KEY} FROM solvers WHERE day < $1 LIMIT 256");
        let sql = format!("DELETE FROM solvers WHERE ({KEY}) IN ({some})");
        self.execute(&sql, args![day]).await.map(drop)
    }
}
