//! Finding all that is kept about a member, and erasing all that is kept about a server.

use serde_json::{Map, Value as Json};

use super::batch::{BATCH_GAMES, values_of_ids};
use super::games::in_either_seat;
use super::pair_counts::hash_of;
use super::values::{Row, Value, args};
use super::{GuildId, MemberId, Millis, Result, ServerRow, Session, TableId, Tx};

/// Every table but `games` with lasting rows of a member's own, and the columns that an export
/// shows. A puzzle's line is left out, since it is the answer.
const PERSONAL: [(&str, &str); 13] = [
    ("preferences", "notices, look, pad, unnamed"),
    (
        "ratings",
        "guild_id, game, season, rating, deviation, volatility, wins, draws, losses, played_at, \
         played_count, games_before_return",
    ),
    ("tallies", "guild_id, game, season, period, preset, since, wins, draws, losses"),
    ("rivals", "guild_id, other_id, wins, draws, losses"),
    ("exclusions", "guild_id"),
    ("entrants", "tournament_id, seed, withdrawn, byes, podium, joined_round, bye_round"),
    ("puzzles", "guild_id, game, day, day_done, rules, position, progress, misses"),
    ("extra_puzzles", "guild_id, game, rules, position, progress, misses"),
    ("puzzle_ratings", "guild_id, game, rating, deviation, volatility, rated, seen"),
    ("variants_met", "game, variants"),
    ("streaks", "guild_id, day, length, best, solved_at, zone"),
    ("solvers", "guild_id, day, game, tries, solved_at, shared"),
    ("uploads", "guild_id, record"),
];

/// Picks member `$1`'s rows.
fn rows_of(table: &str) -> String {
    match table {
        // It is indexed by server, so the servers are first found from the member's games.
        "rivals" => {
            let servers = in_either_seat("SELECT DISTINCT guild_id FROM games WHERE # = $1");
            format!("guild_id IN ({servers}) AND member_id = $1")
        }
        // A re-rating's draft is only a working copy.
        "ratings" => "member_id = $1 AND season > 0".to_owned(),
        _ => "member_id = $1".to_owned(),
    }
}

fn as_json(row: &Row, column: &str) -> Json {
    match (row.optional::<i64>(column), row.optional::<f64>(column)) {
        (Ok(Some(id)), _) if column == "guild_id" => GuildId(id as u64).in_links().into(),
        // JSON's numbers are too coarse for Discord's ids.
        (Ok(Some(id)), _) if column.ends_with("_id") => id.to_string().into(),
        (Ok(number), _) => number.into(),
        (_, Ok(number)) => number.into(),
        _ => row.optional::<String>(column).ok().flatten().into(),
    }
}

impl Session {
    /// Some of a member's games in every server, oldest first.
    pub async fn game_ids_after(
        &mut self,
        member: MemberId,
        after: TableId,
    ) -> Result<Vec<TableId>> {
        let ids = in_either_seat("SELECT id AS n FROM games WHERE # = $1 AND id > $2");
        self.list(&format!("{ids} ORDER BY n LIMIT 500"), args![member, after]).await
    }

    /// Everything but their games, table by table. `today` is the start of the day.
    pub async fn data_of(&mut self, member: MemberId, today: Millis) -> Result<Map<String, Json>> {
        let mut data = Map::new();
        for (table, columns) in PERSONAL {
            let rows = self.objects((table, columns), &rows_of(table), args![member]).await?;
            data.insert(table.to_owned(), rows.into());
        }
        // Few members have rows in these, so they are left out when empty.
        for (table, columns, clause, args) in [
            (
                "tournaments",
                "guild_id, name, game, format, starts_at, weekly",
                "host_id = $1",
                args![member],
            ),
            ("erasures", "guild_id", "member_id = $1", args![member]),
            (
                "pair_counts",
                "guild_id, since, games",
                "$1 IN (low_hash, high_hash)",
                args![hash_of(member, today)],
            ),
        ] {
            let rows = self.objects((table, columns), clause, args).await?;
            data.extend((!rows.is_empty()).then(|| (table.to_owned(), rows.into())));
        }
        Ok(data)
    }

    async fn objects(
        &mut self,
        (table, columns): (&str, &str),
        clause: &str,
        args: Vec<Value>,
    ) -> Result<Vec<Json>> {
        let object = |row: &Row| -> Json {
            columns.split(", ").map(|name| (name.to_owned(), as_json(row, name))).collect()
        };
        let sql = format!("SELECT {columns} FROM {table} WHERE {clause}");
        Ok(self.rows(&sql, args).await?.iter().map(object).collect())
    }

    pub async fn servers_of_shard(&mut self, shard: u32, shards: u32) -> Result<Vec<ServerRow>> {
        self.all("(guild_id >> 22) % $2 = $1", args![shard, shards]).await
    }

    pub async fn server_left_before(&mut self, moment: Millis) -> Result<Option<GuildId>> {
        let sql = "SELECT guild_id AS n FROM servers WHERE left_at <= $1 LIMIT 1";
        Ok(self.list(sql, args![moment]).await?.pop())
    }
}

impl Tx {
    /// A server that has left keeps its first date of leaving.
    pub async fn set_left(&mut self, guild: GuildId, left_at: Option<Millis>) -> Result<()> {
        let sql = "UPDATE servers SET left_at = $2 WHERE guild_id = $1 AND (left_at IS NULL OR $2 IS NULL)";
        self.execute(sql, args![guild, left_at]).await.map(drop)
    }

    /// Erases a batch of a server's games, or else of its other large tables. Once those are empty,
    /// erases the rest of its data.
    pub async fn purge_some(&mut self, guild: GuildId) -> Result<()> {
        let sql = format!("SELECT id AS n FROM games WHERE guild_id = $1 LIMIT {BATCH_GAMES}");
        let games = self.list(&sql, args![guild]).await?;
        if !games.is_empty() {
            if self.try_lock_games(&games).await? {
                let mut args = Vec::new();
                let ids = values_of_ids(&games, &mut args);
                self.execute(&format!("DELETE FROM games WHERE id IN ({ids})"), args).await?;
            }
            return Ok(());
        }
        for (table, key) in [
            ("rivals", "guild_id, member_id, other_id"),
            ("tallies", "guild_id, game, season, period, member_id, preset"),
            ("ratings", "guild_id, game, season, member_id"),
        ] {
            let some = format!("SELECT {key} FROM {table} WHERE guild_id = $1 LIMIT 256");
            let sql = format!("DELETE FROM {table} WHERE ({key}) IN ({some})");
            if self.execute(&sql, args![guild]).await? > 0 {
                return Ok(());
            }
        }
        self.execute("DELETE FROM servers WHERE guild_id = $1", args![guild]).await.map(drop)
    }
}
