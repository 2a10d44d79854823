//! Records which board Discord has been shown, and in which message.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::change::Change;
use super::table::{Pings, TournamentGame};
use super::{
    ChannelId, Club, Focus, MessageId, Millis, Result, Revision, Table, TableId, outbox, tournament,
};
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
    /// The answer was late or lost, so the outbox should take over now.
    Missed,
    /// Discord does not let the bot show it in its channel.
    Refused,
}

/// What has been shown and is not yet stored. After a crash the board is only drawn once more.
#[derive(Default)]
pub(super) struct Unflushed {
    /// Boards that were updated in place, in the order of Discord's responses.
    boards: Vec<(TableId, Revision)>,
    /// Turns that a clock was waiting for, and when each was shown.
    turns: Vec<(TableId, Revision, Millis)>,
}

fn lock(unflushed: &Mutex<Unflushed>) -> MutexGuard<'_, Unflushed> {
    unflushed.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Club {
    pub async fn record_shown(&self, table: &Table, shown: Shown) -> Result<()> {
        match shown {
            // The common case, which is stored later, in a batch.
            Shown::InPlace if !table.awaits_thread() => {
                if table.unshown.is_some() {
                    self.record_turn_shown(table.id, table.revision);
                }
                self.record_edit(table);
                return self.wake_computer(table).await;
            }
            Shown::Posted(message) => {
                Box::pin(self.set_live_message(table, message)).await?;
                self.wake_computer(table).await?;
            }
            Shown::MessageLost => Box::pin(self.forget_message(table)).await?,
            Shown::Refused => Box::pin(self.evacuate(table.id, table.channel)).await?,
            Shown::Missed if table.message.is_some() || table.focus() != Focus::Start => {
                Box::pin(self.stop_clock_until_shown(table)).await?;
            }
            Shown::InPlace | Shown::Missed => {
                let mut tx = self.store.write().await?;
                let due = outbox::ahead_of_routine(self.clock.now());
                tx.reschedule(outbox::board(table), due).await?;
                tx.commit().await?;
            }
        }
        self.outbox_due.notify_one();
        Ok(())
    }

    /// A private game has no board to show. Its clock starts when its player's view is drawn.
    pub async fn skip_board(&self, table: &Table) -> Result<()> {
        self.record_edit(table);
        self.wake_computer(table).await
    }

    /// Notes that a table's message has just been edited to show this revision.
    pub fn record_edit(&self, table: &Table) {
        lock(&self.unflushed).boards.push((table.id, table.revision));
    }

    /// Notes that the player to move has just been shown this revision, in public or in private.
    pub fn record_turn_shown(&self, table: TableId, revision: Revision) {
        lock(&self.unflushed).turns.push((table, revision, self.clock.now()));
    }

    /// A tap was to change the buttons, and the mover may not be able to go on without them.
    async fn stop_clock_until_shown(&self, missed: &Table) -> Result<()> {
        let change = self.begin_by_id(missed.id).await?;
        let Some(mut change) = change.filter(|it| it.table.revision == missed.revision) else {
            return Ok(());
        };
        if change.table.unshown.is_none() {
            change.table.wait_until_shown();
        }
        change.commit_and_redraw().await
    }

    /// Makes a newly posted message the live one, unless a later post got there first.
    async fn set_live_message(&self, posted: &Table, message: MessageId) -> Result<()> {
        let Some(mut change) = self.begin_by_id(posted.id).await? else { return Ok(()) };
        let Change { ref mut tx, ref mut table, now, .. } = change;
        let is_current = table.revision == posted.revision;
        // An invitation cannot serve as the first board, which has to notify.
        let can_serve =
            table.channel == posted.channel && table.started_at() == posted.started_at();
        let is_wanted = is_current || (table.message.is_none() && can_serve);
        let spare = if is_wanted { table.message.replace(message) } else { Some(message) };
        if let Some(spare) = spare.filter(|spare| Some(*spare) != table.message) {
            tx.queue(outbox::retire(posted, posted.channel, spare), now).await?;
        }
        if let Some(TournamentGame { tournament, .. }) = table.tournament.filter(|_| is_wanted) {
            // Its card links to the board.
            tournament::refresh_card(tx, tournament, now).await?;
        }
        table.role = table.role.filter(|_| posted.role.is_none());
        if !posted.pinged().is_empty() {
            table.pings = table.pings.without(posted.pings);
        }
        if posted.awaits_thread() {
            tx.reschedule(outbox::board(posted), outbox::ahead_of_routine(now)).await?;
        } else {
            table.start_clock(posted.revision, now);
            tx.finish(outbox::board(posted)).await?;
        }
        change.commit_without_redraw().await
    }

    async fn forget_message(&self, lost: &Table) -> Result<()> {
        let change = self.begin_by_id(lost.id).await?;
        let Some(mut change) = change.filter(|change| change.table.message == lost.message) else {
            return Ok(());
        };
        change.move_to(change.table.channel, None).await?;
        // A new revision also gives the new post a nonce of its own.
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

    /// Starts the clocks of the turns that were shown, and removes the outbox entries of the boards.
    pub async fn flush_shown(&self) -> Result<()> {
        let Unflushed { boards, turns } = std::mem::take(&mut *lock(&self.unflushed));
        // Clocks come first: if they fail, the boards stay in the outbox and are shown again.
        for turns in turns.chunks(BOARDS_PER_TRANSACTION) {
            let mut tx = self.store.write().await?;
            for batch in turns.chunks(Tx::MAX_BOARDS_PER_BATCH) {
                tx.start_clocks(batch).await?;
            }
            tx.commit().await?;
        }
        self.finish_boards(&boards).await
    }

    /// A table's last revision in the list is the one that its message shows.
    async fn finish_boards(&self, shown: &[(TableId, Revision)]) -> Result<()> {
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
