//! One change to one table: read it, alter it, and commit it with all that follows from it.

use super::showing::{self, GRACE};
use super::{
    Caller, ChannelId, Club, MessageId, Millis, Result, Stage, Table, Target, Want, lookup,
};
use crate::store::{GameRow, Tx};
use crate::words::phrase;

/// Where the changed table will be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Placement {
    /// In a new message at the foot of this channel, as the answer to a command.
    Fresh(ChannelId),
    /// In the message that was tapped, as the answer to the tap.
    InPlace(MessageId),
    /// In its live message, by the outbox.
    Background,
}

pub(super) struct Change<'a> {
    club: &'a Club,
    pub tx: Tx,
    before: GameRow,
    pub table: Table,
    pub placement: Placement,
    pub now: Millis,
}

impl Club {
    /// Starts a change that a member asks for, if they may make it.
    pub(super) async fn begin(
        &self,
        caller: Caller,
        target: Target,
        want: Want,
    ) -> Result<Change<'_>> {
        let mut tx = self.store.write().await?;
        let table = lookup::find(&mut tx, caller, target, want).await?;
        let mut change = Change::new(self, tx, table);
        let admitted = change.table.admit(caller.member, want);
        change.placement = match target {
            Target::Tap { revision, message, .. } if revision != change.table.revision => {
                change.mend_stale(caller.channel, message, revision).await?;
                return Err(admitted.err().unwrap_or_else(|| phrase!("table-stale")).into());
            }
            Target::Tap { message, .. } => Placement::InPlace(message),
            Target::Number(_) => Placement::Fresh(caller.channel),
            Target::Aside { .. } => Placement::Background,
        };
        admitted?;
        if want == Want::Step {
            change.table.require_turn(caller.member)?;
        }
        Ok(change)
    }
}

impl<'a> Change<'a> {
    pub fn new(club: &'a Club, tx: Tx, table: Table) -> Self {
        let (before, now) = (table.row.clone(), club.clock.now());
        Self { club, tx, before, table, placement: Placement::Background, now }
    }

    /// Commits the table, its result, the ratings and the errand to show it, all or nothing.
    pub async fn commit(mut self) -> Result<Table> {
        let just_finished =
            matches!(self.table.stage(), Stage::Finished(_)) && self.before.ended_at.is_none();
        if just_finished {
            super::ratings::settle(&mut self.tx, &mut self.table, self.now).await?;
        }
        // Following the clock keeps a revision from being used again after a backup is restored.
        self.table.row.revision = self.now.max(self.before.revision + 1);
        self.table.row.due_at = super::schedule::next_due(&self.table);
        let due = match self.placement {
            Placement::Fresh(channel) => self.move_to(channel, None).await?,
            Placement::InPlace(message) => self.move_to(self.table.channel, Some(message)).await?,
            Placement::Background => self.now,
        };
        self.tx.update_game(&self.before, &self.table.row).await?;
        self.tx.queue(showing::board_errand(&self.table), due).await?;
        self.tx.commit().await?;
        if due <= self.now {
            self.club.errand_due.notify_one();
        }
        Ok(self.table)
    }

    /// Makes `message` the live one and retires the old. Returns when the outbox should step in,
    /// if the member's own answer has not shown the table by then.
    async fn move_to(&mut self, channel: ChannelId, message: Option<MessageId>) -> Result<Millis> {
        if let Some(old) = self.table.message.filter(|old| Some(*old) != message) {
            self.tx
                .queue(showing::retire_errand(&self.table, self.table.channel, old), self.now)
                .await?;
        }
        self.table.row.channel = channel;
        self.table.row.message = message;
        Ok(self.now + GRACE)
    }

    /// A stale tap is usually a double tap, and needs nothing. It can also be the only sign of a
    /// message that was left behind by a crash, a lost edit or a restored backup.
    async fn mend_stale(
        mut self,
        channel: ChannelId,
        message: MessageId,
        revision: i64,
    ) -> Result<()> {
        if revision > self.table.revision {
            self.move_to(channel, Some(message)).await?;
            return self.commit().await.map(drop);
        }
        let errand = match self.table.message {
            Some(live) if live != message => showing::retire_errand(&self.table, channel, message),
            _ if self.now - self.table.revision > GRACE => showing::board_errand(&self.table),
            _ => return Ok(()),
        };
        self.tx.queue_unless_queued(errand, self.now).await?;
        self.tx.commit().await?;
        self.club.errand_due.notify_one();
        Ok(())
    }
}
