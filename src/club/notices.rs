//! Tells a player who is not at the board that it is their turn.

use super::change::Change;
use super::time::SECOND;
use super::{Club, Errand, ErrandKind, MessageId, Millis, Result, Table, TimeControl, outbox};

/// A player who touches the board within this time is at it, and needs no notice.
const AWAY_AFTER: Millis = 90 * SECOND;
/// The reminder comes when this part of a correspondence step's time is left.
const LAST_PART: Millis = 6;
const NOTICE: u32 = 1;
const REMINDER: u32 = 2;

impl Table {
    pub fn is_reminded(&self) -> bool {
        self.notices == REMINDER
    }
}

/// When the next message of this turn is due, and which it is.
pub(super) fn next(table: &Table) -> Option<(Millis, u32)> {
    let deadline = table.deadline()?;
    let is_by_days = matches!(table.time_control, TimeControl::Days(_));
    // The computer answers at once, so its opponent knows whose turn it is.
    if table.notices < NOTICE && table.level.is_none() {
        Some((table.clock_at + AWAY_AFTER, NOTICE))
    } else if table.notices < REMINDER && is_by_days {
        Some((deadline - table.time_control.allowance() / LAST_PART, REMINDER))
    } else {
        None
    }
}

pub(super) async fn send_if_due(change: &mut Change<'_>) -> Result<()> {
    let Change { tx, table, now, .. } = change;
    let Some((_, which)) = next(table).filter(|(due, _)| due <= now) else { return Ok(()) };
    table.row.notices = which;
    if tx.preferences(table.player_to_move()).await?.notices {
        tx.queue(outbox::errand(ErrandKind::Notice, table.id, *now, table.channel), *now).await?;
    }
    Ok(())
}

/// The turn is over, and so is its notice.
pub(super) async fn clear(change: &mut Change<'_>) -> Result<()> {
    change.table.row.notices = 0;
    replace(change, None).await
}

async fn replace(change: &mut Change<'_>, notice: Option<MessageId>) -> Result<()> {
    let old = std::mem::replace(&mut change.table.row.notice, notice);
    let Some(old) = old.filter(|old| Some(*old) != notice) else { return Ok(()) };
    let errand = outbox::errand(ErrandKind::Delete, old.0 as i64, 0, change.table.channel);
    Ok(change.tx.queue(errand, change.now).await?)
}

impl Club {
    /// Keeps a notice's message, so that it can be cleared away; at once, if it came too late.
    pub async fn note_notice(
        &self,
        errand: Errand,
        posted: &Table,
        message: MessageId,
    ) -> Result<()> {
        let Some(mut change) = self.begin_by_id(posted.id).await? else { return Ok(()) };
        let table = &change.table;
        if table.notices > 0 && (&table.steps, table.channel) == (&posted.steps, posted.channel) {
            replace(&mut change, Some(message)).await?;
        } else {
            let late = outbox::errand(ErrandKind::Delete, message.0 as i64, 0, posted.channel);
            change.tx.queue(late, change.now).await?;
        }
        change.tx.finish(errand).await?;
        change.commit_unseen().await
    }
}
