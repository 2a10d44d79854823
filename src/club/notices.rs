//! Calls a player who is not at the board, when it is their turn or an offer awaits them.

use super::change::Change;
use super::time::SECOND;
use super::{Club, MemberId, MessageId, Millis, Notice, OutboxEntry, Result, Table, TimeControl};

/// A player who acts within this time is present, and needs no notice.
pub(super) const AWAY_AFTER: Millis = 90 * SECOND;
/// No notice comes sooner after the opponent's tap, which another may follow.
const SOONEST: Millis = 10 * SECOND;
/// The reminder comes when a sixth of a correspondence step's time is left.
const REMINDER_DIVISOR: Millis = 6;

impl Table {
    /// Who must answer an offer, or else move.
    fn player_to_act(&self) -> MemberId {
        self.open_offer().map_or(self.player_to_move(), |offer| self.player(offer.by.other()))
    }

    /// Whom this turn's latest notice is for.
    pub fn notified(&self) -> MemberId {
        if self.notice == Some(Notice::Reminder) {
            self.player_to_move()
        } else {
            self.player_to_act()
        }
    }
}

fn first_notice_at(table: &Table) -> Millis {
    // In a fast game, while half of the time is left.
    let wait = (table.time_left(table.player_to_move()) / 2).clamp(SOONEST, AWAY_AFTER);
    let Some(offer) = table.open_offer() else { return table.clock_read_at + wait };
    let seen_at = table.seated(offer.by.other()).seen_at.unwrap_or(0);
    (seen_at + wait).max(table.clock_read_at + SOONEST)
}

/// When the next message of this turn is due, and which it is.
pub(super) fn next(table: &Table) -> Option<(Millis, Notice)> {
    let reminder_at = table.deadline()? - table.time_control.allowance() / REMINDER_DIVISOR;
    let reminds = matches!(table.time_control, TimeControl::Days(_));
    // The computer answers at once, so its opponent knows whose turn it is.
    if table.notice.is_none() && table.level.is_none() {
        let due = first_notice_at(table);
        // One message is enough where both would come together.
        let is_late = reminds && due >= reminder_at && table.notified() == table.player_to_move();
        Some((due, if is_late { Notice::Reminder } else { Notice::YourTurn }))
    } else if table.notice != Some(Notice::Reminder) && reminds {
        Some((reminder_at, Notice::Reminder))
    } else {
        None
    }
}

pub(super) async fn send_if_due(change: &mut Change<'_>) -> Result<()> {
    let Change { tx, table, now, .. } = change;
    let Some((_, which)) = next(table).filter(|(due, _)| due <= now) else { return Ok(()) };
    table.notice = Some(which);
    if tx.preferences(table.notified()).await?.notices {
        let entry =
            OutboxEntry::PostNotice { channel: table.channel, table: table.id, queued_at: *now };
        tx.queue(entry, *now).await?;
    }
    Ok(())
}

/// Deletes a notice that has been acted on, and starts waiting afresh.
pub(super) async fn clear(change: &mut Change<'_>) -> Result<()> {
    change.table.notice = None;
    withdraw(change).await
}

/// Deletes a notice whose link no longer leads to the board. It is not sent again.
pub(super) async fn withdraw(change: &mut Change<'_>) -> Result<()> {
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
            && (table.channel, table.open_offer()) == (posted.channel, posted.open_offer())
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
