//! The outbox: what Discord has yet to be told, and how often it is tried.

use std::time::Duration;

use super::time::{DAY, MINUTE};
use super::{ChannelId, Club, MessageId, Millis, OutboxEntry, Result, Table};
use crate::timing::TIMING;

/// With the back-off below, about three hours of trying.
const MAX_ATTEMPTS: u32 = 20;

/// An entry that a member is waiting for is stored as due this long ago. So one index orders the
/// outbox by urgency and then by age.
const HEAD_START: Millis = 365 * DAY;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// A member has just acted, and is waiting to see the board.
    Awaited,
    Routine,
}

impl Urgency {
    /// The latest due time of an entry that is at least this urgent.
    const fn due_by(self, now: Millis) -> Millis {
        match self {
            Self::Awaited => now - HEAD_START / 2,
            Self::Routine => now,
        }
    }
}

pub(super) const fn ahead_of_routine(now: Millis) -> Millis {
    now - HEAD_START
}

fn backoff_after(attempt: u32) -> Millis {
    (TIMING.outbox_backoff.millis() << attempt.saturating_sub(1).min(10)).min(15 * MINUTE)
}

pub(super) const fn board(table: &Table) -> OutboxEntry {
    OutboxEntry::ShowBoard { channel: table.channel, table: table.id, revision: table.revision }
}

pub(super) const fn retire(table: &Table, channel: ChannelId, message: MessageId) -> OutboxEntry {
    OutboxEntry::Retire { channel, message, table: table.id }
}

impl Club {
    /// Makes every entry due at once, at start. Not on a shared database, where another process
    /// may hold an entry's lease.
    pub async fn resume_outbox(&self) -> Result<()> {
        if self.store.is_shared() {
            return Ok(());
        }
        let mut tx = self.store.write().await?;
        tx.make_outbox_due(self.clock.now()).await?;
        Ok(tx.commit().await?)
    }

    /// Returns when this process has queued something that should not wait for the next tick.
    pub async fn outbox_woken(&self) {
        self.outbox_due.notified().await;
    }

    /// Each with the urgency of its next entry, the longest waiting first.
    pub async fn channels_with_due_entries(&self) -> Result<Vec<(ChannelId, Urgency)>> {
        let now = self.clock.now();
        let channels = self.store.read().await?.channels_with_due_entries(now).await?;
        let urgency = |due| {
            if due <= Urgency::Awaited.due_by(now) { Urgency::Awaited } else { Urgency::Routine }
        };
        Ok(channels.into_iter().map(|(channel, due)| (channel, urgency(due))).collect())
    }

    /// A channel's next entry of at least this urgency, with the number of this attempt at it.
    pub async fn claim_outbox_entry(
        &self,
        channel: ChannelId,
        urgency: Urgency,
    ) -> Result<Option<(OutboxEntry, u32)>> {
        let (mut tx, now) = (self.store.write().await?, self.clock.now());
        let lease_end = now + TIMING.outbox_lease.millis();
        let claimed = tx.claim(channel, urgency.due_by(now), lease_end).await?;
        tx.commit().await?;
        Ok(claimed)
    }

    pub async fn finish_outbox_entry(&self, entry: OutboxEntry) -> Result<()> {
        let mut tx = self.store.write().await?;
        tx.finish(entry).await?;
        Ok(tx.commit().await?)
    }

    /// Puts an entry off while its table's new message is still to be posted, and says whether it
    /// did.
    pub async fn postpone_until_posted(&self, entry: OutboxEntry, table: &Table) -> Result<bool> {
        if table.message.is_some() {
            return Ok(false);
        }
        let mut tx = self.store.write().await?;
        let soon = self.clock.now() + TIMING.tick.millis();
        // Reading the game first locks it, so that no step comes between the two reads.
        let is_posted = tx.game_by_id(table.id).await?.is_some_and(|it| it.row.message.is_some());
        let due = match tx.queued_board(table.id).await? {
            Some((attempts, retry_at)) if attempts > 1 => retry_at.max(soon),
            Some(_) => soon,
            // It has been posted since the table was read.
            None if is_posted => soon,
            None => return Ok(false),
        };
        tx.postpone(entry, due).await?;
        tx.commit().await?;
        Ok(true)
    }

    /// Puts an entry off until a rate limit has passed. That counts as no attempt.
    pub async fn postpone_outbox_entry(&self, entry: OutboxEntry, wait: Duration) -> Result<()> {
        let mut tx = self.store.write().await?;
        tx.postpone(entry, self.clock.now() + wait.as_millis() as Millis).await?;
        Ok(tx.commit().await?)
    }

    /// Tries again later, or gives up. A tap or `/board` still revives a table after that.
    pub async fn retry_outbox_entry(&self, entry: OutboxEntry, attempt: u32) -> Result<()> {
        if attempt >= MAX_ATTEMPTS {
            tracing::warn!(?entry, "gave up after {attempt} attempts");
            return self.finish_outbox_entry(entry).await;
        }
        let mut tx = self.store.write().await?;
        tx.reschedule(entry, self.clock.now() + backoff_after(attempt)).await?;
        Ok(tx.commit().await?)
    }
}
