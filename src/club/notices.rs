//! Tells a player who is not at the board that it is their turn.

use super::change::Change;
use super::time::SECOND;
use super::{Club, MessageId, Millis, Notice, OutboxEntry, Result, Table, TimeControl};

/// A player who acts within this time is present, and needs no notice.
const AWAY_AFTER: Millis = 90 * SECOND;
/// The reminder comes when a sixth of a correspondence step's time is left.
const REMINDER_DIVISOR: Millis = 6;

/// When the next message of this turn is due, and which it is.
pub(super) fn next(table: &Table) -> Option<(Millis, Notice)> {
    let deadline = table.deadline()?;
    let is_by_days = matches!(table.time_control, TimeControl::Days(_));
    // The computer answers at once, so its opponent knows whose turn it is.
    if table.notice.is_none() && table.level.is_none() {
        Some((table.clock_read_at + AWAY_AFTER, Notice::YourTurn))
    } else if table.notice != Some(Notice::Reminder) && is_by_days {
        Some((deadline - table.time_control.allowance() / REMINDER_DIVISOR, Notice::Reminder))
    } else {
        None
    }
}

pub(super) async fn send_if_due(change: &mut Change<'_>) -> Result<()> {
    let Change { tx, table, now, .. } = change;
    let Some((_, which)) = next(table).filter(|(due, _)| due <= now) else { return Ok(()) };
    table.notice = Some(which);
    if tx.preferences(table.player_to_move()).await?.notices {
        let entry =
            OutboxEntry::PostNotice { channel: table.channel, table: table.id, queued_at: *now };
        tx.queue(entry, *now).await?;
    }
    Ok(())
}

/// Deletes the notice of a turn that is over.
pub(super) async fn clear(change: &mut Change<'_>) -> Result<()> {
    change.table.notice = None;
    replace(change, None).await
}

async fn replace(change: &mut Change<'_>, notice: Option<MessageId>) -> Result<()> {
    let old = std::mem::replace(&mut change.table.notice_message, notice);
    let Some(old) = old.filter(|old| Some(*old) != notice) else { return Ok(()) };
    let entry = OutboxEntry::Delete { channel: change.table.channel, message: old };
    Ok(change.tx.queue(entry, change.now).await?)
}

impl Club {
    /// Records a notice's message, to delete it when the turn ends: at once, if it has ended.
    pub async fn record_notice(
        &self,
        entry: OutboxEntry,
        posted: &Table,
        message: MessageId,
    ) -> Result<()> {
        let Some(mut change) = self.begin_by_id(posted.id).await? else { return Ok(()) };
        let table = &change.table;
        if table.notice.is_some()
            && table.channel == posted.channel
            && table.game().steps() == posted.game().steps()
        {
            replace(&mut change, Some(message)).await?;
        } else {
            let late = OutboxEntry::Delete { channel: posted.channel, message };
            change.tx.queue(late, change.now).await?;
        }
        change.tx.finish(entry).await?;
        change.commit_without_redraw().await
    }
}
