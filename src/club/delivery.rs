//! Records which board Discord has been shown, and in which message.

use std::collections::HashMap;
use std::sync::PoisonError;

use super::change::Change;
use super::table::Pings;
use super::{ChannelId, Club, MessageId, Result, Table, notices, outbox};
use crate::store::Tx;

/// Few enough that no step waits long behind them. Under load each transaction queues behind every
/// tap in flight, so it must clear several times as many boards as those add.
const BOARDS_PER_TRANSACTION: usize = 8 * Tx::MAX_BOARDS_PER_BATCH;

/// How an attempt to show a table ended.
#[derive(Clone, Copy, Debug)]
pub enum Shown {
    InPlace,
    Posted(MessageId),
    /// Its live message can no longer be edited, so it needs a new one.
    MessageLost,
    /// The outbox should take over now.
    Missed,
}

impl Club {
    pub async fn record_shown(&self, table: &Table, shown: Shown) -> Result<()> {
        match shown {
            // The common case: its outbox entry is removed later, in a batch. After a crash in
            // between, the board is only drawn once more.
            Shown::InPlace if !table.awaits_thread() => {
                self.record_edit(table);
                return self.wake_computer(table).await;
            }
            Shown::Posted(message) => {
                Box::pin(self.set_live_message(table, message)).await?;
                self.wake_computer(table).await?;
            }
            Shown::MessageLost => Box::pin(self.forget_message(table)).await?,
            Shown::InPlace | Shown::Missed => {
                let mut tx = self.store.write().await?;
                tx.reschedule(outbox::board(table), self.clock.now()).await?;
                tx.commit().await?;
            }
        }
        self.outbox_due.notify_one();
        Ok(())
    }

    /// Notes that a table's message has just been edited to show this revision.
    pub fn record_edit(&self, table: &Table) {
        self.shown.lock().unwrap_or_else(PoisonError::into_inner).push((table.id, table.revision));
    }

    /// Makes a newly posted message the live one, unless a later post got there first.
    async fn set_live_message(&self, posted: &Table, message: MessageId) -> Result<()> {
        let Some(mut change) = self.begin_by_id(posted.id).await? else { return Ok(()) };
        let Change { ref mut tx, ref mut table, now, .. } = change;
        let is_current = table.revision == posted.revision;
        let is_wanted = is_current || (table.message.is_none() && table.channel == posted.channel);
        let spare = if is_wanted { table.message.replace(message) } else { Some(message) };
        if let Some(spare) = spare.filter(|spare| Some(*spare) != table.message) {
            tx.queue(outbox::retire(posted, posted.channel, spare), now).await?;
        }
        if !posted.pinged().is_empty() {
            table.pings = table.pings.without(posted.pings);
            // The clock starts now: a first board can wait long behind the rest of its round.
            if is_current && table.game().steps().is_empty() {
                table.clock_read_at = now;
            }
        }
        if posted.awaits_thread() {
            tx.reschedule(outbox::board(posted), now).await?;
        } else {
            tx.finish(outbox::board(posted)).await?;
        }
        change.commit_without_redraw().await
    }

    async fn forget_message(&self, lost: &Table) -> Result<()> {
        let change = self.begin_by_id(lost.id).await?;
        let Some(mut change) = change.filter(|change| change.table.message == lost.message) else {
            return Ok(());
        };
        // A new revision also gives the new post a nonce of its own.
        notices::relink(&mut change).await?;
        if let Some(old) = change.table.message.take() {
            change.tx.queue(outbox::retire(lost, lost.channel, old), change.now).await?;
        }
        change.commit().await.map(drop)
    }

    /// Sends a game into the thread that was made for it. Without one, it stays in its channel.
    pub async fn move_to_thread(&self, table: &Table, thread: Option<ChannelId>) -> Result<()> {
        let change = self.begin_by_id(table.id).await?;
        let Some(mut change) = change.filter(|change| change.table.awaits_thread()) else {
            return Ok(());
        };
        let moved = &mut change.table;
        let announcement = moved.message.take();
        if let Some(thread) = thread {
            (moved.parent, moved.channel) = (Some(moved.channel), thread);
            // A mention is what brings a member into a thread.
            moved.pings = if moved.level.is_some() { Pings::HOST } else { Pings::BOTH };
        } else {
            moved.threaded = false;
            if let Some(announcement) = announcement {
                change
                    .tx
                    .queue(outbox::retire(table, table.channel, announcement), change.now)
                    .await?;
            }
        }
        change.commit().await.map(drop)
    }

    /// Removes the outbox entries of boards that were updated in place. They are listed in the
    /// order of Discord's responses, so a table's last is the one that its message shows.
    pub async fn flush_shown(&self) -> Result<()> {
        let shown = std::mem::take(&mut *self.shown.lock().unwrap_or_else(PoisonError::into_inner));
        let now = self.clock.now();
        let mut latest: HashMap<_, _> = shown.iter().copied().collect();
        for boards in shown.chunks(BOARDS_PER_TRANSACTION) {
            let mut tx = self.store.write().await?;
            for batch in boards.chunks(Tx::MAX_BOARDS_PER_BATCH) {
                for (game, revision) in tx.finish_boards(batch).await? {
                    if latest.get(&game) == Some(&revision) {
                        latest.remove(&game);
                    }
                }
            }
            tx.commit().await?;
        }
        // An edit whose entry was already replaced may have overwritten a newer board.
        let games: Vec<_> = latest.keys().copied().collect();
        if games.is_empty() {
            return Ok(());
        }
        let mut behind = self.revisions(&games).await?;
        behind.retain(|(game, revision)| latest[game] != *revision);
        for games in behind.chunks(Tx::MAX_BOARDS_PER_BATCH) {
            let mut tx = self.store.write().await?;
            for &(game, _) in games {
                tx.queue_board_if_behind(game, latest[&game], now).await?;
            }
            tx.commit().await?;
        }
        Ok(())
    }
}
