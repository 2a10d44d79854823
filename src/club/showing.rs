//! Keeps count of what Discord has been shown, so that what it missed is shown later.

use std::sync::PoisonError;

use super::change::Change;
use super::time::{MINUTE, SECOND};
use super::{ChannelId, Club, Errand, ErrandKind, MessageId, Millis, Result, Table};
use crate::store::GameRow;

/// How long a member's own answer has to show a table before the outbox does. It outlasts
/// Discord's deadline and a request's time-out together.
pub(super) const GRACE: Millis = 7 * SECOND;
/// How long an errand is left to whoever claimed it.
const LEASE: Millis = MINUTE;
/// With the pauses below, about three hours of trying.
const MOST_ATTEMPTS: u32 = 20;

fn pause_after(attempt: u32) -> Millis {
    (SECOND << attempt.saturating_sub(1).min(10)).min(15 * MINUTE)
}

pub(super) fn board_errand(game: &GameRow) -> Errand {
    Errand {
        kind: ErrandKind::Board,
        subject: game.id,
        detail: game.revision,
        channel: game.channel,
    }
}

pub(super) fn retire_errand(game: &GameRow, channel: ChannelId, message: MessageId) -> Errand {
    Errand {
        kind: ErrandKind::Retire,
        subject: message.0 as i64,
        detail: game.number.into(),
        channel,
    }
}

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
        let errand = board_errand(table);
        match shown {
            // The common case waits to be crossed off with others. If that is lost in a crash,
            // the board is merely drawn once more.
            Shown::InPlace => {
                self.shown.lock().unwrap_or_else(PoisonError::into_inner).push(errand);
                return Ok(());
            }
            Shown::Posted(message) => self.adopt(table, message).await?,
            Shown::MessageLost => self.forget_message(table).await?,
            Shown::Missed => {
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
            tx.queue(retire_errand(posted, posted.channel, spare), now).await?;
        }
        let ping = before.ping.filter(|ping| Some(*ping) != posted.ping);
        tx.update_game(&before, &GameRow { message: live, ping, ..before.clone() }).await?;
        tx.finish(board_errand(posted)).await?;
        Ok(tx.commit().await?)
    }

    async fn forget_message(&self, lost: &Table) -> Result<()> {
        let mut tx = self.store.write().await?;
        let game = tx.game_by_id(lost.id).await?.filter(|game| game.row.message == lost.message);
        let Some(game) = game else { return Ok(()) };
        // A new revision also gives the new post a nonce of its own.
        let mut change = Change::new(self, tx, game.try_into()?);
        change.table.row.message = None;
        change.commit().await.map(drop)
    }

    /// Crosses off the boards that were updated in place, in the order that Discord took them.
    pub async fn flush_shown(&self) -> Result<()> {
        let shown = std::mem::take(&mut *self.shown.lock().unwrap_or_else(PoisonError::into_inner));
        let now = self.clock.now();
        // In short transactions, so that no step waits long behind them.
        for errands in shown.chunks(32) {
            let mut tx = self.store.write().await?;
            for errand in errands {
                if !tx.finish(*errand).await? {
                    // It may have landed on top of a newer board.
                    tx.queue_board_if_behind(errand.subject, errand.detail, now).await?;
                }
            }
            tx.commit().await?;
        }
        Ok(())
    }

    /// Whatever was waiting when the bot stopped need wait no longer.
    pub async fn resume_errands(&self) -> Result<()> {
        let mut tx = self.store.write().await?;
        tx.make_errands_due(self.clock.now()).await?;
        Ok(tx.commit().await?)
    }

    /// Returns when this process has queued something that is due at once.
    pub async fn errand_queued(&self) {
        self.errand_due.notified().await;
    }

    pub async fn channels_with_errands(&self) -> Result<Vec<ChannelId>> {
        Ok(self.store.read().await?.channels_with_errands(self.clock.now()).await?)
    }

    /// A channel's next errand, with the number of this attempt at it.
    pub async fn claim_errand(&self, channel: ChannelId) -> Result<Option<(Errand, u32)>> {
        let (mut tx, now) = (self.store.write().await?, self.clock.now());
        let claimed = tx.claim(channel, now, now + LEASE).await?;
        tx.commit().await?;
        Ok(claimed)
    }

    pub async fn drop_errand(&self, errand: Errand) -> Result<()> {
        let mut tx = self.store.write().await?;
        tx.finish(errand).await?;
        Ok(tx.commit().await?)
    }

    /// Tries again later, or gives up. A tap or `/board` still revives a table after that.
    pub async fn retry_errand(&self, errand: Errand, attempt: u32) -> Result<()> {
        if attempt >= MOST_ATTEMPTS {
            tracing::warn!(?errand, "gave up after {attempt} attempts");
            return self.drop_errand(errand).await;
        }
        let mut tx = self.store.write().await?;
        tx.reschedule(errand, self.clock.now() + pause_after(attempt)).await?;
        Ok(tx.commit().await?)
    }

    pub async fn table(&self, id: i64) -> Result<Option<Table>> {
        Ok(self.store.read().await?.game_by_id(id).await?.map(Table::try_from).transpose()?)
    }
}
