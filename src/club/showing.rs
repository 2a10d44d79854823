//! Keeps count of which board Discord has been shown, and in which message.

use std::collections::HashMap;
use std::sync::PoisonError;

use super::table::{PING_GUEST, PING_HOST};
use super::{ChannelId, Club, MessageId, Result, Table, outbox};
use crate::store::{GameRow, Tx};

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
    pub async fn note_shown(&self, table: &Table, shown: Shown) -> Result<()> {
        let errand = outbox::board(table);
        match shown {
            // The common case waits to be crossed off with others. If that is lost in a crash,
            // the board is merely drawn once more.
            Shown::InPlace if !table.awaits_thread() => {
                self.shown.lock().unwrap_or_else(PoisonError::into_inner).push(errand);
                return self.wake_computer(table).await;
            }
            Shown::Posted(message) => {
                self.adopt(table, message).await?;
                self.wake_computer(table).await?;
            }
            Shown::MessageLost => self.forget_message(table).await?,
            Shown::InPlace | Shown::Missed => {
                let mut tx = self.store.write().await?;
                tx.reschedule(errand, self.clock.now()).await?;
                tx.commit().await?;
            }
        }
        self.errand_due.notify_one();
        Ok(())
    }

    /// Makes a newly posted message the live one, unless a later post got there first.
    async fn adopt(&self, posted: &Table, message: MessageId) -> Result<()> {
        let (mut tx, now) = (self.store.write().await?, self.clock.now());
        let Some(before) = tx.game_by_id(posted.id).await?.map(|game| game.row) else {
            return Ok(());
        };
        let is_current = before.revision == posted.revision;
        let is_wanted =
            is_current || (before.message.is_none() && before.channel == posted.channel);
        let (live, spare) = if is_wanted {
            (Some(message), before.message)
        } else {
            (before.message, Some(message))
        };
        if let Some(spare) = spare.filter(|spare| Some(*spare) != live) {
            tx.queue(outbox::retire(posted, posted.channel, spare), now).await?;
        }
        let mut after = GameRow { message: live, ..before.clone() };
        if !posted.pinged().is_empty() {
            after.pings &= !posted.pings;
            // A first board may have waited behind a whole round's, and nobody could play on it.
            if is_current && before.steps.is_empty() {
                after.clock_at = now;
            }
        }
        tx.update(&before, &after).await?;
        if posted.awaits_thread() {
            tx.reschedule(outbox::board(posted), now).await?;
        } else {
            tx.finish(outbox::board(posted)).await?;
        }
        Ok(tx.commit().await?)
    }

    async fn forget_message(&self, lost: &Table) -> Result<()> {
        let change = self.begin_by_id(lost.id).await?;
        let Some(mut change) = change.filter(|change| change.table.message == lost.message) else {
            return Ok(());
        };
        // A new revision also gives the new post a nonce of its own.
        change.table.row.message = None;
        change.commit().await.map(drop)
    }

    /// Sends a game into the thread that was made for it. Without one, it stays in its channel.
    pub async fn settle_thread(&self, table: &Table, thread: Option<ChannelId>) -> Result<()> {
        let change = self.begin_by_id(table.id).await?;
        let Some(mut change) = change.filter(|change| change.table.awaits_thread()) else {
            return Ok(());
        };
        let row = &mut change.table.row;
        let announcement = row.message.take();
        if let Some(thread) = thread {
            (row.parent, row.channel) = (Some(row.channel), thread);
            // A mention is what brings a member into a thread.
            row.pings = if row.level.is_some() { PING_HOST } else { PING_HOST | PING_GUEST };
        } else {
            row.threaded = false;
            if let Some(announcement) = announcement {
                change
                    .tx
                    .queue(outbox::retire(table, table.channel, announcement), change.now)
                    .await?;
            }
        }
        change.commit().await.map(drop)
    }

    /// Crosses off the boards that were updated in place, in the order that Discord took them.
    pub async fn flush_shown(&self) -> Result<()> {
        let shown = std::mem::take(&mut *self.shown.lock().unwrap_or_else(PoisonError::into_inner));
        let now = self.clock.now();
        let mut latest: HashMap<_, _> = shown.iter().map(|it| (it.subject, it.detail)).collect();
        // In short transactions, so that no step waits long behind them.
        for errands in shown.chunks(Tx::BOARDS_AT_ONCE) {
            let mut tx = self.store.write().await?;
            for (game, revision) in tx.finish_boards(errands).await? {
                if latest.get(&game) == Some(&revision) {
                    latest.remove(&game);
                }
            }
            tx.commit().await?;
        }
        // What was no longer in the queue may have landed on top of a newer board.
        for (game, revision) in latest {
            let mut tx = self.store.write().await?;
            tx.queue_board_if_behind(game, revision, now).await?;
            tx.commit().await?;
        }
        Ok(())
    }
}
