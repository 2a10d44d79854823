//! Erasing a member from a server, a batch at a time.

use super::batch::{BATCH_GAMES, values_of_ids};
use super::games::in_either_seat;
use super::record::record;
use super::values::{Value, args};
use super::{GuildId, MemberId, Millis, Result, Session, TableId, TournamentId, TournamentRow, Tx};

/// Tables with a few rows for a member in a server, which nobody else's history needs.
const DELETED: [&str; 8] = [
    "tallies",
    "exclusions",
    "puzzles",
    "extra_puzzles",
    "puzzle_ratings",
    "streaks",
    "solvers",
    "uploads",
];

record! {
    Erasure in "erasures", key 2 {
        guild: GuildId = "guild_id",
        member: MemberId = "member_id",
        anonymous: MemberId = "anonymous_id",
    }
}

record! {
    /// Who played a game, and whether and when it counted.
    PlayedRow in "games", key 1 {
        id: TableId = "id",
        host: MemberId = "host_id",
        guest: Option<MemberId> = "guest_id",
        ended_at: Option<Millis> = "ended_at",
        rated_order: Option<i64> = "rated_order",
    }
}

impl Erasure {
    /// The member is `$1`, and the server `$2`.
    fn args(&self) -> Vec<Value> {
        args![self.member, self.guild]
    }
}

const OWN: &str = "member_id = $1 AND guild_id = $2";

impl Session {
    /// The servers that hold anything of a member's. Ratings and rivals come only with games.
    pub async fn servers_of(&mut self, member: MemberId) -> Result<Vec<GuildId>> {
        let games = in_either_seat("SELECT DISTINCT guild_id AS n FROM games WHERE # = $1");
        let own = DELETED.map(|table| format!("SELECT guild_id FROM {table} WHERE member_id = $1"));
        let sql = format!(
            "{games} UNION {} UNION SELECT guild_id FROM tournaments
             WHERE host_id = $1 OR id IN (SELECT tournament_id FROM entrants WHERE member_id = $1)
             ORDER BY n",
            own.join(" UNION ")
        );
        self.list(&sql, args![member]).await
    }

    pub async fn erasures(&mut self, guild: GuildId) -> Result<Vec<Erasure>> {
        self.all("guild_id = $1", args![guild]).await
    }

    pub async fn erasure(&mut self, guild: GuildId, member: MemberId) -> Result<Option<Erasure>> {
        self.one(OWN, args![member, guild]).await
    }

    pub async fn live_game_ids(
        &mut self,
        guild: GuildId,
        member: MemberId,
    ) -> Result<Vec<TableId>> {
        let ids = in_either_seat(
            "SELECT id AS n FROM games WHERE # = $1 AND guild_id = $2 AND ended_at IS NULL",
        );
        self.list(&format!("{ids} ORDER BY n"), args![member, guild]).await
    }

    /// The latest tournament that the member organised or entered.
    pub async fn tournament_to_erase(
        &mut self,
        erasure: &Erasure,
    ) -> Result<Option<TournamentRow>> {
        let clause = "guild_id = $2 AND (host_id = $1
                          OR id IN (SELECT tournament_id FROM entrants WHERE member_id = $1))
                      ORDER BY id DESC LIMIT 1";
        self.one(clause, erasure.args()).await
    }

    /// The member's games in a tournament, which fit one batch, or else any batch of their games.
    pub async fn games_to_erase(
        &mut self,
        erasure: &Erasure,
        tournament: Option<TournamentId>,
    ) -> Result<Vec<PlayedRow>> {
        if let Some(tournament) = tournament {
            let clause = "tournament_id = $2 AND $1 IN (host_id, guest_id)";
            return self.all(clause, args![erasure.member, tournament]).await;
        }
        let half = BATCH_GAMES / 2;
        let ids = format!("SELECT id FROM games WHERE # = $1 AND guild_id = $2 LIMIT {half}");
        self.all(&format!("id IN ({})", in_either_seat(&ids)), erasure.args()).await
    }
}

impl Tx {
    /// One that is under way keeps its anonymous id, which some games may have already.
    pub async fn begin_erasure(&mut self, erasure: &Erasure) -> Result<()> {
        let sql = "INSERT INTO erasures (member_id, guild_id, anonymous_id)
                   SELECT $1, guild_id, $3 FROM servers WHERE guild_id = $2 ON CONFLICT DO NOTHING";
        self.execute(sql, args![erasure.member, erasure.guild, erasure.anonymous]).await.map(drop)
    }

    /// Erases what a member keeps for every server.
    pub async fn erase_preferences(&mut self, member: MemberId) -> Result<()> {
        for table in ["preferences", "variants_met"] {
            self.execute(&format!("DELETE FROM {table} WHERE member_id = $1"), args![member])
                .await?;
        }
        Ok(())
    }

    pub async fn anonymise_games(&mut self, erasure: &Erasure, ids: &[TableId]) -> Result<()> {
        if ids.is_empty() {
            return Ok(());
        }
        let columns = ["host_id", "guest_id", "winner_id"]
            .map(|name| format!("{name} = CASE WHEN {name} = $1 THEN $2 ELSE {name} END"));
        let mut args = args![erasure.member, erasure.anonymous];
        let ids = values_of_ids(ids, &mut args);
        let sql = format!("UPDATE games SET {} WHERE id IN ({ids})", columns.join(", "));
        self.execute(&sql, args).await.map(drop)
    }

    pub async fn anonymise_entrant(&mut self, erasure: &Erasure, id: TournamentId) -> Result<()> {
        let sql = "UPDATE entrants SET member_id = $2 WHERE member_id = $1 AND tournament_id = $3";
        self.execute(sql, args![erasure.member, erasure.anonymous, id]).await.map(drop)
    }

    /// Deletes a batch of head-to-head scores, from both sides. Says whether it was the last.
    pub async fn erase_some_rivals(&mut self, erasure: &Erasure) -> Result<bool> {
        let others = format!(
            "SELECT other_id FROM rivals WHERE {OWN} ORDER BY other_id LIMIT {BATCH_GAMES}"
        );
        let theirs = format!("guild_id = $2 AND member_id IN ({others}) AND other_id = $1");
        self.execute(&format!("DELETE FROM rivals WHERE {theirs}"), erasure.args()).await?;
        let own = format!("DELETE FROM rivals WHERE {OWN} AND other_id IN ({others})");
        Ok(self.execute(&own, erasure.args()).await? < BATCH_GAMES as u64)
    }

    /// Erases what is left once the games, tournaments and rivals are done.
    pub async fn finish_erasure(&mut self, erasure: &Erasure) -> Result<()> {
        let sql = format!("UPDATE ratings SET member_id = $3 WHERE {OWN}");
        if self.execute(&sql, args![erasure.member, erasure.guild, erasure.anonymous]).await? > 0 {
            // Drafts are published in the order of their ids, and this one has moved to the front.
            let sql = "UPDATE reratings SET published_to = $2 WHERE guild_id = $1";
            self.execute(sql, args![erasure.guild, i64::MIN]).await?;
        }
        for table in DELETED.into_iter().chain(["erasures"]) {
            self.execute(&format!("DELETE FROM {table} WHERE {OWN}"), erasure.args()).await?;
        }
        Ok(())
    }
}
