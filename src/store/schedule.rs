//! What is due, when each shard was up, and which process answers an interaction.

use super::record::{record, value_rows};
use super::session::RowLock;
use super::values::args;
use super::{GuildId, Millis, Result, Revision, Session, Store, TableId, Tx};

record! {
    /// A stretch of time in which one shard was connected and could store steps.
    UptimeSpan in "uptime", key 3 {
        shard: u32 = "shard",
        shards: u32 = "shards",
        since: Millis = "since",
        until: Millis = "until",
    }
}

impl Session {
    /// The longest due and the latest, so that a game does not wait for a whole backlog before it.
    pub async fn due_games(&mut self, now: Millis) -> Result<Vec<TableId>> {
        const DUE: &str = "SELECT id, due_at FROM games WHERE due_at <= $1 ORDER BY due_at";
        let sql = format!(
            "SELECT id AS n, due_at FROM ({DUE}, id LIMIT 100) AS oldest
             UNION SELECT id, due_at FROM ({DUE} DESC, id DESC LIMIT 100) AS latest
             ORDER BY due_at DESC, n"
        );
        self.list(&sql, args![now]).await
    }

    pub async fn running_live_game_ids(&mut self, guild: GuildId) -> Result<Vec<TableId>> {
        let sql = "SELECT id AS n FROM games WHERE guild_id = $1 AND ended_at IS NULL
                   AND started_at IS NOT NULL AND clock LIKE '%+%'";
        self.list(sql, args![guild]).await
    }

    pub async fn computer_is_due(&mut self, now: Millis) -> Result<bool> {
        let sql = "SELECT 1 AS n FROM games WHERE think_at <= $1 LIMIT 1";
        Ok(self.row(sql, args![now]).await?.is_some())
    }

    /// The latest moment at which any process was running, or 0.
    pub async fn last_uptime(&mut self) -> Result<Millis> {
        self.number("SELECT COALESCE(MAX(until), 0) AS n FROM uptime", args![]).await
    }

    /// The spans in which a server was served after a moment.
    pub async fn uptime(&mut self, guild: GuildId, after: Millis) -> Result<Vec<UptimeSpan>> {
        self.all("until > $1 AND $2 % shards = shard", args![after, guild.shard_key()]).await
    }
}

impl Tx {
    /// Takes games in which the computer is due. They come due again at `lease_end`.
    pub async fn claim_computer_turns(
        &mut self,
        now: Millis,
        lease_end: Millis,
        most: u32,
    ) -> Result<Vec<TableId>> {
        let sql = format!(
            "UPDATE games SET think_at = $2 WHERE id IN (
                       SELECT id FROM games WHERE think_at <= $1 ORDER BY think_at LIMIT $3 {}
                   ) RETURNING id AS n",
            self.locking(RowLock::Skip)
        );
        self.list(&sql, args![now, lease_end, most]).await
    }

    /// Makes the computer's turn due now, unless its time is no longer `was`.
    pub async fn make_computer_due(&mut self, id: TableId, was: Millis, now: Millis) -> Result<()> {
        let sql = "UPDATE games SET think_at = $3 WHERE id = $1 AND think_at = $2";
        self.execute(sql, args![id, was, now]).await.map(drop)
    }

    /// Starts the clocks that were waiting for these revisions, from when each was shown.
    pub async fn start_clocks(&mut self, shown: &[(TableId, Revision, Millis)]) -> Result<()> {
        let (rows, args) = value_rows(shown, |&(table, revision, at)| args![table, revision, at]);
        let sql = format!(
            "UPDATE games SET clock_at = shown.column3, unshown_revision = NULL
             FROM (VALUES {rows}) AS shown
             WHERE id = shown.column1 AND unshown_revision <= shown.column2"
        );
        self.execute(&sql, args).await.map(drop)
    }

    /// Takes a game off the schedule without reading it.
    pub async fn unschedule_game(&mut self, id: TableId) -> Result<()> {
        let sql = "UPDATE games SET due_at = NULL, think_at = NULL WHERE id = $1";
        self.execute(sql, args![id]).await.map(drop)
    }

    pub async fn forget_uptime(&mut self, before: Millis) -> Result<()> {
        self.execute("DELETE FROM uptime WHERE until < $1", args![before]).await.map(drop)
    }

    pub async fn write_heartbeat(&mut self, now: Millis) -> Result<()> {
        let sql = "INSERT INTO heartbeat (id, beat_at) VALUES (1, $1)
                   ON CONFLICT (id) DO UPDATE SET beat_at = excluded.beat_at";
        self.execute(sql, args![now]).await.map(drop)
    }
}

impl Store {
    /// True for the first process to ask, and for no other.
    pub async fn claim_interaction(&self, id: u64, now: Millis) -> Result<bool> {
        if !self.is_shared() {
            return Ok(true);
        }
        let sql = "INSERT INTO interactions (id, seen_at) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        Ok(self.read().await?.execute(sql, args![id as i64, now]).await? > 0)
    }

    pub async fn forget_interactions(&self, before: Millis) -> Result<()> {
        if self.is_shared() {
            let sql = "DELETE FROM interactions WHERE seen_at < $1";
            self.read().await?.execute(sql, args![before]).await?;
        }
        Ok(())
    }
}
