//! One change to one table: read it, alter it, and commit it with all that follows from it.

use super::outbox;
use super::table::{Pings, Snapshot};
use super::{
    Caller, ChannelId, Club, Intent, MemberId, MessageId, Millis, Offers, OutboxEntry, Result,
    Revision, Stage, Table, TableId, Target, computer, lookup, news, notices, ratings, schedule,
    tournament,
};
use crate::store::Tx;
use crate::timing::TIMING;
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
    pub club: &'a Club,
    pub tx: Tx,
    // The large fields are boxed, since each future that takes a change holds a copy of it.
    before: Box<Snapshot>,
    stage_before: Stage,
    was_over: bool,
    /// A change adds steps or takes them back, never both.
    steps_before: usize,
    offers_before: Offers,
    /// The member who asked for it, and so needs no news of it.
    pub actor: Option<MemberId>,
    /// Somebody is waiting to see it, so the outbox shows it ahead of routine work.
    is_awaited: bool,
    pub table: Box<Table>,
    pub placement: Placement,
    pub now: Millis,
}

impl Club {
    /// Starts a change that a member asks for, if they may make it.
    pub(super) async fn begin(
        &self,
        caller: Caller,
        target: Target,
        intent: Intent,
    ) -> Result<Change<'_>> {
        let target = self.resolve(caller, target, intent).await?;
        let mut tx = self.store.write().await?;
        let table = lookup::find(&mut tx, caller, target, intent).await?;
        let mut change = Change::new(self, tx, table);
        let admitted = change.table.admit(caller.member, intent);
        change.placement = match target {
            Target::Number(_) | Target::Tap { .. } if change.table.is_private => {
                Placement::Background
            }
            Target::Tap { revision, message, .. } if !change.table.has_position_of(revision) => {
                Box::pin(change.repair_stale_message(caller.channel, message, revision)).await?;
                return Err(admitted.err().unwrap_or_else(|| phrase!("table-stale")).into());
            }
            Target::Private { revision, .. } if !change.table.has_position_of(revision) => {
                return Err(admitted.err().unwrap_or_else(|| phrase!("view-stale")).into());
            }
            // The tapped message has been replaced, and may be deleted at any moment.
            Target::Tap { revision, message, .. }
                if revision != change.table.revision && change.table.message != Some(message) =>
            {
                let retire = outbox::retire(&change.table, caller.channel, message);
                change.tx.queue_unless_queued(retire, change.now).await?;
                Placement::Fresh(caller.channel)
            }
            Target::Tap { message, .. } => Placement::InPlace(message),
            // Only `/board` brings a game over from another channel.
            Target::Number(_)
                if change.table.channel == caller.channel || intent == Intent::Watch =>
            {
                Placement::Fresh(caller.channel)
            }
            Target::Number(_) | Target::Key { .. } | Target::Private { .. } => {
                Placement::Background
            }
        };
        admitted?;
        if intent == Intent::Step {
            change.table.require_turn(caller.member)?;
        }
        // A member has acted, so the message with the ping was posted, even if that is not recorded
        // yet.
        (change.table.pings, change.table.role) = (Pings::NOBODY, None);
        change.act_as(caller.member);
        if change.is_out_of_time().await? {
            change.placement = Placement::Background;
            let table = Box::pin(change.time_out()).await?;
            return Err(phrase!("table-out-of-time", table = table.number).into());
        }
        let table = &mut change.table;
        let was_unfound = table.unfound_by != Pings::NOBODY;
        if table.may_be_hidden_from_mover() && table.player_to_move() == caller.member {
            table.clock_read_at = change.now;
        }
        table.unfound_by = table.unfound_by.without(table.only(caller.member));
        if change.placement == Placement::Fresh(caller.channel) {
            table.prepare_move_to(caller, was_unfound);
        }
        Ok(change)
    }

    /// Starts a change that follows from a member's earlier request, unless the game is gone.
    pub(super) async fn begin_by_id(&self, id: TableId) -> Result<Option<Change<'_>>> {
        let mut tx = self.store.write().await?;
        let Some(game) = tx.game_by_id(id).await? else { return Ok(None) };
        Ok(Some(Change { is_awaited: true, ..Change::new(self, tx, game.try_into()?) }))
    }
}

impl<'a> Change<'a> {
    pub fn new(club: &'a Club, tx: Tx, table: Table) -> Self {
        Self {
            club,
            tx,
            before: Box::new(Snapshot::of(&table)),
            stage_before: table.stage(),
            was_over: table.is_over(),
            steps_before: table.game().steps().len(),
            offers_before: table.offers(),
            actor: None,
            is_awaited: false,
            table: Box::new(table),
            placement: Placement::Background,
            now: club.clock.now(),
        }
    }

    pub fn act_as(&mut self, member: MemberId) {
        (self.actor, self.is_awaited) = (Some(member), true);
        self.table.mark_seen(member, self.now);
    }

    /// Commits the table, its result, the ratings and the outbox entry to show it, all or nothing.
    pub async fn commit(self) -> Result<Table> {
        let club = self.club;
        let (tx, table, is_awaited) = self.write().await?;
        tx.commit().await?;
        if is_awaited {
            club.outbox_due.notify_one();
        }
        Ok(table)
    }

    /// Commits what no board shows, and leaves the board's controls working.
    pub async fn commit_without_redraw(mut self) -> Result<()> {
        self.before.update_to(&mut self.tx, &self.table).await?;
        Ok(self.tx.commit().await?)
    }

    /// Commits what the board shows but no control depends on. The revision stays, so the old
    /// controls work until the outbox redraws the board.
    pub async fn commit_and_redraw(mut self) -> Result<()> {
        self.table.due_at = schedule::next_due(&self.table);
        self.tx.queue(outbox::board(&self.table), self.outbox_time()).await?;
        self.commit_without_redraw().await
    }

    /// Writes what [`Self::commit`] does, and leaves the transaction open. Also says whether
    /// somebody is waiting for the outbox to show it.
    pub async fn write(mut self) -> Result<(Tx, Table, bool)> {
        let just_finished = matches!(self.table.stage(), Stage::Finished(_)) && !self.was_over;
        if just_finished {
            self.apply_result().await?;
        }
        if self.table.is_over() && !self.was_over {
            news::list_untold(&mut self.table, self.actor);
        } else if self.table.offers() != self.offers_before {
            notices::note_offer(&mut self.table, self.offers_before.all().next());
        }
        let has_stepped = self.table.game().steps().len() != self.steps_before;
        if just_finished || has_stepped {
            notices::clear(&mut self).await?;
        }
        self.table.revision = self.table.revision.next(self.now);
        if has_stepped || self.table.stage() != self.stage_before {
            self.table.position_revision = self.table.revision;
            self.table.wait_until_shown();
        }
        self.table.due_at = schedule::next_due(&self.table);
        self.table.computer_turn = computer::next_turn(&self.table);
        let due = match self.placement {
            Placement::Fresh(channel) => self.move_to(channel, None).await?,
            Placement::InPlace(message) => self.move_to(self.table.channel, Some(message)).await?,
            Placement::Background => self.outbox_time(),
        };
        let board = outbox::board(&self.table);
        self.before.update_and_queue(&mut self.tx, &self.table, board, due).await?;
        Ok((self.tx, *self.table, due < self.now))
    }

    const fn outbox_time(&self) -> Millis {
        if self.is_awaited { outbox::ahead_of_routine(self.now) } else { self.now }
    }

    async fn apply_result(&mut self) -> Result<()> {
        self.tx.lock_server(self.table.guild).await?;
        ratings::apply_result(&mut self.tx, &mut self.table, self.now).await?;
        tournament::record_result(&mut self.tx, &self.table, self.now).await?;
        if let Some(parent) = self.table.parent.filter(|_| self.table.threaded) {
            let entry = OutboxEntry::PostResult {
                channel: parent,
                table: self.table.id,
                queued_at: self.now,
            };
            self.tx.queue(entry, self.now).await?;
        }
        Ok(())
    }

    /// Makes `message` the live one and retires the old. Returns the time at which the outbox
    /// shows the table, unless the member's own answer has done so.
    pub async fn move_to(
        &mut self,
        channel: ChannelId,
        message: Option<MessageId>,
    ) -> Result<Millis> {
        if let Some(old) = self.table.message.filter(|old| Some(*old) != message) {
            self.tx.queue(outbox::retire(&self.table, self.table.channel, old), self.now).await?;
        }
        if channel != self.table.channel {
            notices::withdraw(self).await?;
            news::tell_of_move(self).await?;
        } else if message != self.table.message {
            notices::relink(self).await?;
        }
        self.table.channel = channel;
        self.table.message = message;
        Ok(self.now + TIMING.answer_grace.millis())
    }

    /// A stale tap is usually a double tap, and needs nothing. It can also be the only sign of a
    /// message that was left behind by a crash, a lost edit or a restored backup.
    async fn repair_stale_message(
        mut self,
        channel: ChannelId,
        message: MessageId,
        revision: Revision,
    ) -> Result<()> {
        if revision > self.table.revision {
            self.move_to(channel, Some(message)).await?;
            return self.commit().await.map(drop);
        }
        let entry = match self.table.message {
            Some(live) if live != message => outbox::retire(&self.table, channel, message),
            _ if self.now - self.table.revision.made_at() > TIMING.answer_grace.millis() => {
                outbox::board(&self.table)
            }
            _ => return Ok(()),
        };
        self.tx.queue_unless_queued(entry, self.now).await?;
        self.tx.commit().await?;
        self.club.outbox_due.notify_one();
        Ok(())
    }
}
