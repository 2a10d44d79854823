//! Finding, and erasing, all that is kept about a member or a server.

use serde_json::{Map, Value as Json};

use super::games::in_either_seat;
use super::values::{Row, args};
use super::{GuildId, MemberId, Millis, Result, ServerRow, Session, TableId, Tx};

/// What becomes of a member's rows when they delete their data.
enum Erasure {
    Deleted,
    /// Others' ratings or standings are worked out from them.
    Anonymised,
}

/// Every table but `games` with rows of a member's own, and the columns that an export shows.
/// A puzzle's line is left out, since it is the answer.
const PERSONAL: [(&str, &str, Erasure); 9] = [
    ("preferences", "notices, look, pad", Erasure::Deleted),
    (
        "ratings",
        "guild_id, game, season, rating, deviation, volatility, wins, draws, losses",
        Erasure::Anonymised,
    ),
    (
        "tallies",
        "guild_id, game, season, period, preset, since, wins, draws, losses",
        Erasure::Deleted,
    ),
    ("rivals", "guild_id, other_id, wins, draws, losses", Erasure::Deleted),
    ("exclusions", "guild_id", Erasure::Deleted),
    ("entrants", "tournament_id, seed, withdrawn, byes", Erasure::Anonymised),
    ("puzzles", "guild_id, game, day, day_done, rules, position, progress", Erasure::Deleted),
    ("streaks", "guild_id, day, length", Erasure::Deleted),
    ("uploads", "guild_id, record", Erasure::Deleted),
];

/// Picks member `$1`'s rows. The large tables are indexed by server, so the servers are first
/// found from the member's games.
fn rows_of(table: &str, column: &str) -> String {
    if !["ratings", "tallies", "rivals"].contains(&table) {
        return format!("{column} = $1");
    }
    let servers = in_either_seat("SELECT DISTINCT guild_id FROM games WHERE # = $1");
    format!("guild_id IN ({servers}) AND {column} = $1")
}

fn as_json(row: &Row, column: &str) -> Json {
    match (row.optional::<i64>(column), row.optional::<f64>(column)) {
        // JSON's numbers are too coarse for Discord's ids.
        (Ok(Some(id)), _) if column.ends_with("_id") => id.to_string().into(),
        (Ok(number), _) => number.into(),
        (_, Ok(number)) => number.into(),
        _ => row.optional::<String>(column).ok().flatten().into(),
    }
}

impl Session {
    /// A member's games in every server, oldest first: the live ones, or all.
    pub async fn game_ids_of(&mut self, member: MemberId, only_live: bool) -> Result<Vec<TableId>> {
        let ids = in_either_seat(
            "SELECT id AS n FROM games WHERE # = $1 AND (ended_at IS NULL OR $2 = 0)",
        );
        self.list(&format!("{ids} ORDER BY n"), args![member, only_live]).await
    }

    /// Everything but their games, table by table.
    pub async fn data_of(&mut self, member: MemberId) -> Result<Map<String, Json>> {
        let mut data = Map::new();
        for (table, columns, _) in PERSONAL {
            let sql =
                format!("SELECT {columns} FROM {table} WHERE {}", rows_of(table, "member_id"));
            let object = |row: &Row| -> Json {
                columns.split(", ").map(|name| (name.to_owned(), as_json(row, name))).collect()
            };
            data.insert(
                table.to_owned(),
                self.rows(&sql, args![member]).await?.iter().map(object).collect(),
            );
        }
        Ok(data)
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
    pub async fn anonymise(&mut self, member: MemberId, anonymous: MemberId) -> Result<()> {
        let sql = "DELETE FROM entrants WHERE member_id = $1
                   AND tournament_id IN (SELECT id FROM tournaments WHERE round = 0)";
        self.execute(sql, args![member]).await?;
        self.execute("UPDATE entrants SET withdrawn = 1 WHERE member_id = $1", args![member])
            .await?;
        let own = PERSONAL.into_iter().map(|(table, _, erasure)| (table, "member_id", erasure));
        let others = [
            ("rivals", "other_id", Erasure::Deleted),
            ("tournaments", "host_id", Erasure::Anonymised),
        ];
        for (table, column, erasure) in own.chain(others) {
            let rows = rows_of(table, column);
            let (sql, args) = match erasure {
                Erasure::Deleted => (format!("DELETE FROM {table} WHERE {rows}"), args![member]),
                Erasure::Anonymised => (
                    format!("UPDATE {table} SET {column} = $2 WHERE {rows}"),
                    args![member, anonymous],
                ),
            };
            self.execute(&sql, args).await?;
        }
        for seat in ["host_id", "guest_id"] {
            let sql = format!(
                "UPDATE games SET {seat} = $2,
                     winner_id = CASE WHEN winner_id = $1 THEN $2 ELSE winner_id END WHERE {seat} = $1"
            );
            self.execute(&sql, args![member, anonymous]).await?;
        }
        Ok(())
    }

    /// A server that has left keeps its first date of leaving.
    pub async fn set_left(&mut self, guild: GuildId, left_at: Option<Millis>) -> Result<()> {
        let sql = "UPDATE servers SET left_at = $2 WHERE guild_id = $1 AND (left_at IS NULL OR $2 IS NULL)";
        self.execute(sql, args![guild, left_at]).await.map(drop)
    }

    /// Erases some of a server's games, so that no step waits long; once none is left, erases the
    /// rest of its data.
    pub async fn purge_some(&mut self, guild: GuildId) -> Result<()> {
        let sql =
            "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE guild_id = $1 LIMIT 500)";
        if self.execute(sql, args![guild]).await? == 0 {
            self.execute("DELETE FROM servers WHERE guild_id = $1", args![guild]).await?;
        }
        Ok(())
    }
}
