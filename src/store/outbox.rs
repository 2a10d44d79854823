//! What Discord has yet to be told. An outbox entry is written in the transaction that calls for
//! it, and stays until it has been sent or given up.

use super::record::{Record, update_statement, value_rows};
use super::session::RowLock;
use super::values::args;
use super::{ChannelId, Millis, OutboxEntry, Result, Revision, Session, TableId, TournamentId, Tx};

impl Session {
    /// Each with the time at which its most overdue entry came due.
    pub async fn channels_with_due_entries(
        &mut self,
        now: Millis,
    ) -> Result<Vec<(ChannelId, Millis)>> {
        let sql = "SELECT channel_id, MIN(due_at) AS first FROM outbox WHERE due_at <= $1
                   GROUP BY channel_id ORDER BY first";
        let rows = self.rows(sql, args![now]).await?;
        rows.iter().map(|row| Ok((row.get("channel_id")?, row.get("first")?))).collect()
    }

    /// How often a table's queued board has been attempted, and when it is next due.
    pub async fn queued_board(&mut self, table: TableId) -> Result<Option<(u32, Millis)>> {
        let sql = "SELECT attempts, due_at FROM outbox WHERE kind = 'board' AND subject = $1";
        let row = self.row(sql, args![table]).await?;
        row.map(|row| Ok((row.get("attempts")?, row.get("due_at")?))).transpose()
    }

    pub async fn outbox_depth(&mut self) -> Result<i64> {
        self.number("SELECT COUNT(*) AS n FROM outbox", args![]).await
    }
}

const QUEUE: &str = "INSERT INTO outbox (kind, subject, detail, channel_id, due_at, attempts)
                     VALUES ($1, $2, $3, $4, $5, 0) ON CONFLICT (kind, subject)
                     DO UPDATE SET detail = $3, channel_id = $4, due_at = $5, attempts = 0";

impl Tx {
    /// Queues an outbox entry in place of any of its kind with the same subject.
    pub async fn queue(&mut self, entry: OutboxEntry, due: Millis) -> Result<()> {
        self.execute(QUEUE, entry.due(due)).await.map(drop)
    }

    /// [`Self::update`] and [`Self::queue`] in one trip to the database, since every tap does both.
    pub async fn update_and_queue<R: Record>(
        &mut self,
        before: &R,
        after: &R,
        entry: OutboxEntry,
        due: Millis,
    ) -> Result<()> {
        let mut args = entry.due(due);
        let sql = match update_statement(before, after, &mut args) {
            Some(update) => &self.together(QUEUE, &update),
            None => QUEUE,
        };
        self.execute(sql, args).await.map(drop)
    }

    pub async fn queue_unless_queued(&mut self, entry: OutboxEntry, due: Millis) -> Result<()> {
        let sql = "INSERT INTO outbox (kind, subject, detail, channel_id, due_at, attempts)
                   VALUES ($1, $2, $3, $4, $5, 0) ON CONFLICT DO NOTHING";
        self.execute(sql, entry.due(due)).await.map(drop)
    }

    /// Queues a tournament's card, if it has a channel. An entry that is there keeps its time or
    /// lease, so that many changes make one edit and no two edits race.
    pub async fn queue_card(&mut self, tournament: TournamentId, due: Millis) -> Result<()> {
        let sql = "INSERT INTO outbox (kind, subject, detail, channel_id, due_at, attempts)
                   SELECT 'card', id, 0, channel_id, $2, 0 FROM tournaments
                   WHERE id = $1 AND channel_id <> $3 ON CONFLICT (kind, subject)
                   DO UPDATE SET detail = outbox.detail + 1, channel_id = excluded.channel_id";
        self.execute(sql, args![tournament, due, ChannelId::NOWHERE]).await.map(drop)
    }

    /// Removes a card's entry. If more than `changes` have been counted, it comes due again instead.
    pub async fn finish_card(
        &mut self,
        tournament: TournamentId,
        changes: i64,
        again_at: Millis,
    ) -> Result<()> {
        let sql = "DELETE FROM outbox WHERE kind = 'card' AND subject = $1 AND detail = $2";
        if self.execute(sql, args![tournament, changes]).await? == 0 {
            let sql =
                "UPDATE outbox SET due_at = $2, attempts = 0 WHERE kind = 'card' AND subject = $1";
            self.execute(sql, args![tournament, again_at]).await?;
        }
        Ok(())
    }

    /// Takes a channel's most overdue entry, which comes due again at `lease_end` unless it is
    /// finished or moved first. Returns it with the number of this attempt.
    pub async fn claim(
        &mut self,
        channel: ChannelId,
        due_by: Millis,
        lease_end: Millis,
    ) -> Result<Option<(OutboxEntry, u32)>> {
        let sql = format!(
            "UPDATE outbox SET due_at = $3, attempts = attempts + 1 WHERE (kind, subject) = (
                       SELECT kind, subject FROM outbox WHERE channel_id = $1 AND due_at <= $2
                       ORDER BY due_at, kind <> 'standings', kind, subject LIMIT 1 {}
                   ) AND due_at <= $2 RETURNING kind, subject, detail, attempts",
            self.locking(RowLock::Skip)
        );
        let Some(row) = self.row(&sql, args![channel, due_by, lease_end]).await? else {
            return Ok(None);
        };
        Ok(OutboxEntry::decode(&row, channel)?.zip(row.optional("attempts")?))
    }

    /// Moves an outbox entry, unless a newer one has taken its place. A card's is never replaced.
    pub async fn reschedule(&mut self, entry: OutboxEntry, due: Millis) -> Result<()> {
        let sql = "UPDATE outbox SET due_at = $5
                   WHERE kind = $1 AND subject = $2 AND channel_id = $4
                   AND (detail = $3 OR kind = 'card')";
        self.execute(sql, entry.due(due)).await.map(drop)
    }

    /// The same, for a claimed entry that was not attempted after all.
    pub async fn postpone(&mut self, entry: OutboxEntry, due: Millis) -> Result<()> {
        let sql = "UPDATE outbox SET due_at = $5, attempts = attempts - 1 WHERE attempts > 0
                   AND kind = $1 AND subject = $2 AND channel_id = $4
                   AND (detail = $3 OR kind = 'card')";
        self.execute(sql, entry.due(due)).await.map(drop)
    }

    /// Removes an outbox entry, unless a newer one has taken its place.
    pub async fn finish(&mut self, entry: OutboxEntry) -> Result<()> {
        let sql = "DELETE FROM outbox WHERE kind = $1 AND subject = $2 AND detail = $3";
        self.execute(sql, entry.encode()[..3].to_vec()).await.map(drop)
    }

    pub const MAX_BOARDS_PER_BATCH: usize = 64;

    /// [`Self::finish`] for several boards. Returns those that were removed.
    pub async fn finish_boards(
        &mut self,
        boards: &[(TableId, Revision)],
    ) -> Result<Vec<(TableId, Revision)>> {
        let (pairs, args) = value_rows(boards, |&(table, revision)| args![table, revision]);
        let sql = format!(
            "DELETE FROM outbox WHERE kind = 'board' AND (subject, detail) IN (VALUES {pairs})
             RETURNING subject, detail"
        );
        let removed = self.rows(&sql, args).await?;
        removed.iter().map(|row| Ok((row.get("subject")?, row.get("detail")?))).collect()
    }

    /// Queues a game's board unless `shown` is its revision or the board is queued already.
    pub async fn queue_board_if_behind(
        &mut self,
        game: TableId,
        shown: Revision,
        due: Millis,
    ) -> Result<()> {
        let sql = "INSERT INTO outbox (kind, subject, detail, channel_id, due_at, attempts)
                   SELECT 'board', id, revision, channel_id, $3, 0 FROM games
                   WHERE id = $1 AND revision <> $2 ON CONFLICT DO NOTHING";
        self.execute(sql, args![game, shown, due]).await.map(drop)
    }

    pub async fn make_outbox_due(&mut self, now: Millis) -> Result<()> {
        self.execute("UPDATE outbox SET due_at = $1 WHERE due_at > $1", args![now]).await.map(drop)
    }
}
