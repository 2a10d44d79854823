//! What Discord has yet to be told. An errand is written in the transaction that calls for it,
//! and stays until it has been run or given up.

use super::record::placeholders;
use super::session::RowLock;
use super::values::{Value, args};
use super::{ChannelId, Millis, Result, Session, Tx};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrandKind {
    /// Show a game. The subject is its id, and the detail its revision.
    Board,
    /// Take the controls off a message. The subject is its id, and the detail its game's.
    Retire,
    /// Tell the player to move. The subject is the game's id, and the detail when this was decided.
    Notice,
    /// Delete the message that is the subject.
    Delete,
    /// Post the result of a game, the subject, outside its thread.
    Result,
    /// Post a tournament's standings. The subject is its id, and the detail when they changed.
    Standings,
}

impl ErrandKind {
    const NAMES: &[(Self, &str)] = &[
        (Self::Board, "board"),
        (Self::Retire, "retire"),
        (Self::Notice, "notice"),
        (Self::Delete, "delete"),
        (Self::Result, "result"),
        (Self::Standings, "standings"),
    ];

    fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Errand {
    pub kind: ErrandKind,
    pub subject: i64,
    pub detail: i64,
    pub channel: ChannelId,
}

impl Errand {
    fn due(self, at: Millis) -> Vec<Value> {
        args![self.kind.name(), self.subject, self.detail, self.channel, at]
    }
}

impl Session {
    pub async fn channels_with_errands(&mut self, now: Millis) -> Result<Vec<ChannelId>> {
        let sql = "SELECT DISTINCT channel_id FROM outbox WHERE due_at <= $1";
        self.rows(sql, args![now]).await?.iter().map(|row| row.get("channel_id")).collect()
    }

    pub async fn errand_count(&mut self) -> Result<i64> {
        self.number("SELECT COUNT(*) AS n FROM outbox", args![]).await
    }
}

impl Tx {
    /// Queues an errand in place of any of its kind with the same subject.
    pub async fn queue(&mut self, errand: Errand, due: Millis) -> Result<()> {
        let sql = "INSERT INTO outbox (kind, subject, detail, channel_id, due_at, attempts)
                   VALUES ($1, $2, $3, $4, $5, 0) ON CONFLICT (kind, subject)
                   DO UPDATE SET detail = $3, channel_id = $4, due_at = $5, attempts = 0";
        self.execute(sql, errand.due(due)).await.map(drop)
    }

    pub async fn queue_unless_queued(&mut self, errand: Errand, due: Millis) -> Result<()> {
        let sql = "INSERT INTO outbox (kind, subject, detail, channel_id, due_at, attempts)
                   VALUES ($1, $2, $3, $4, $5, 0) ON CONFLICT DO NOTHING";
        self.execute(sql, errand.due(due)).await.map(drop)
    }

    /// Takes a channel's most overdue errand, which comes due again at `lease_end` unless it is
    /// finished or moved first. Returns it with the number of this attempt.
    pub async fn claim(
        &mut self,
        channel: ChannelId,
        now: Millis,
        lease_end: Millis,
    ) -> Result<Option<(Errand, u32)>> {
        let sql = format!(
            "UPDATE outbox SET due_at = $3, attempts = attempts + 1 WHERE (kind, subject) = (
                       SELECT kind, subject FROM outbox WHERE channel_id = $1 AND due_at <= $2
                       ORDER BY due_at, kind <> 'standings', kind, subject LIMIT 1 {}
                   ) AND due_at <= $2 RETURNING kind, subject, detail, attempts",
            self.locking(RowLock::Skip)
        );
        let Some(row) = self.row(&sql, args![channel, now, lease_end]).await? else {
            return Ok(None);
        };
        let name: String = row.get("kind")?;
        let known = ErrandKind::NAMES.iter().find(|(_, known)| *known == name);
        let Some(&(kind, _)) = known else { return Ok(None) };
        let errand =
            Errand { kind, subject: row.get("subject")?, detail: row.get("detail")?, channel };
        Ok(Some((errand, row.get("attempts")?)))
    }

    /// Moves an errand, unless a newer one has taken its place.
    pub async fn reschedule(&mut self, errand: Errand, due: Millis) -> Result<()> {
        let sql = "UPDATE outbox SET due_at = $5
                   WHERE kind = $1 AND subject = $2 AND detail = $3 AND channel_id = $4";
        self.execute(sql, errand.due(due)).await.map(drop)
    }

    /// Removes an errand, unless a newer one has taken its place.
    pub async fn finish(&mut self, errand: Errand) -> Result<()> {
        let sql = "DELETE FROM outbox WHERE kind = $1 AND subject = $2 AND detail = $3";
        self.execute(sql, args![errand.kind.name(), errand.subject, errand.detail]).await.map(drop)
    }

    pub const BOARDS_AT_ONCE: usize = 64;

    /// The same for several boards. Returns the game and revision of each that was removed.
    pub async fn finish_boards(&mut self, boards: &[Errand]) -> Result<Vec<(i64, i64)>> {
        // Padded to a power of two, so that few statements have to be kept prepared.
        let padded = boards.iter().cycle().take(boards.len().next_power_of_two());
        let args: Vec<_> = padded.flat_map(|board| args![board.subject, board.detail]).collect();
        let pair = |first| format!("({})", placeholders(first, 2));
        let pairs = (1..args.len()).step_by(2).map(pair).collect::<Vec<_>>().join(", ");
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
        game: i64,
        shown: i64,
        due: Millis,
    ) -> Result<()> {
        let sql = "INSERT INTO outbox (kind, subject, detail, channel_id, due_at, attempts)
                   SELECT 'board', id, revision, channel_id, $3, 0 FROM games
                   WHERE id = $1 AND revision <> $2 ON CONFLICT DO NOTHING";
        self.execute(sql, args![game, shown, due]).await.map(drop)
    }

    pub async fn make_errands_due(&mut self, now: Millis) -> Result<()> {
        self.execute("UPDATE outbox SET due_at = $1 WHERE due_at > $1", args![now]).await.map(drop)
    }
}
