//! Calls a player who is not at the board, when it is their turn or an offer awaits them.

use super::change::Change;
use super::table::Pings;
use super::time::SECOND;
use super::{
    Club, MessageId, Millis, News, Notice, Offer, OutboxEntry, Result, Table, TimeControl, news,
};

/// No notice comes sooner after the opponent's tap, which another may follow.
const SOONEST: Millis = 10 * SECOND;
/// The reminder comes when a sixth of a correspondence step's time is left.
const REMINDER_DIVISOR: Millis = 6;

/// How long a player may be silent. In a fast game, until half of the time is left.
fn patience(table: &Table) -> Millis {
    (table.time_to_step() / 2).clamp(SOONEST, news::AWAY_AFTER)
}

/// When the mover's next message of this turn is due, and which it is.
fn next_of_turn(table: &Table) -> Option<(Millis, Notice)> {
    let deadline = table.deadline().filter(|_| !table.is_private)?;
    let is_by_days = matches!(table.time_control, TimeControl::Days(_));
    // The computer answers at once, so its opponent knows whose turn it is.
    if table.notice.is_none() && table.level.is_none() {
        Some((table.clock_read_at + patience(table), Notice::YourTurn))
    } else if table.notice != Some(Notice::Reminder) && is_by_days {
        Some((deadline - table.time_control.allowance() / REMINDER_DIVISOR, Notice::Reminder))
    } else {
        None
    }
}

fn offer_due_at(table: &Table) -> Option<Millis> {
    let offer = table.open_offer().filter(|_| table.untold != Pings::NOBODY)?;
    let seen_at = table.seated(offer.by.other()).seen_at.unwrap_or(0);
    Some((seen_at + patience(table)).max(table.clock_read_at + SOONEST))
}

pub(super) fn next_due(table: &Table) -> Option<Millis> {
    next_of_turn(table).map(|(due, _)| due).into_iter().chain(offer_due_at(table)).min()
}

/// Decides whether the offer that has replaced `earlier` is to be announced.
pub(super) fn note_offer(table: &mut Table, earlier: Option<Offer>) {
    let Some(offer) = table.open_offer().filter(|_| table.level.is_none()) else {
        table.untold = Pings::NOBODY;
        return;
    };
    let answerer = *table.seated(offer.by.other());
    // Changing one offer for another must not ping an absent player again and again.
    let is_repeated = earlier.is_some_and(|earlier| earlier.by == offer.by)
        && answerer.seen_at.is_none_or(|seen_at| seen_at <= table.last_step_at());
    if !is_repeated {
        table.untold = table.only(answerer.member);
    }
}

pub(super) async fn send_if_due(change: &mut Change<'_>) -> Result<()> {
    let (table, now) = (&mut change.table, change.now);
    let mover = table.player_to_move();
    let mut notice = next_of_turn(table).filter(|(due, _)| *due <= now).map(|(_, which)| which);
    let is_offer_due = offer_due_at(table).is_some_and(|due| due <= now);
    // The mover's notice tells of an offer too, so that they get one message.
    if table.offer_to(mover).is_some() && (is_offer_due || notice.is_some()) {
        table.untold = Pings::NOBODY;
        notice = notice.or(table.notice).or(Some(Notice::YourTurn));
    } else if is_offer_due {
        let answerer = table.members(table.untold);
        table.untold = Pings::NOBODY;
        news::queue(change, News::Offered, &answerer).await?;
    }
    let Change { tx, table, .. } = change;
    if notice.is_some() {
        table.notice = notice;
        if tx.preferences(mover).await?.notices {
            let entry =
                OutboxEntry::PostNotice { channel: table.channel, table: table.id, queued_at: now };
            tx.queue(entry, now).await?;
        }
    }
    Ok(())
}

/// Has a notice's link follow its board to a new message in the same channel.
pub(super) async fn relink(change: &mut Change<'_>) -> Result<()> {
    let Table { id: table, channel, notice_message: Some(message), .. } = *change.table else {
        return Ok(());
    };
    Ok(change.tx.queue(OutboxEntry::Relink { channel, message, table }, change.now).await?)
}

/// Deletes the notice of a turn that is over.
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
