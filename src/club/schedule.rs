//! What happens when nobody acts. The database says what is due, so a restart forgets nothing,
//! and any process may do it.

use futures_util::future::join_all;

use super::change::Change;
use super::time::{DAY, MINUTE, SECOND};
use super::uptime::Availability;
use super::{Club, Ending, Error, Millis, Result, Stage, Table, TableId, news, notices};
use crate::store;
use crate::timing::TIMING;

const INVITATION_LIFE: Millis = DAY;
/// Tables handled together. They share a commit, and more would delay members' steps.
const CONCURRENCY: usize = 4;

impl Table {
    /// When its invitation lapses, if nobody has joined.
    pub const fn expires_at(&self) -> Millis {
        self.opened_at + INVITATION_LIFE
    }
}

/// When the scheduler next has something to do at this table.
pub(super) fn next_due(table: &Table) -> Option<Millis> {
    match table.stage() {
        Stage::Waiting => Some(table.expires_at()),
        Stage::Playing => table.deadline().into_iter().chain(notices::next_due(table)).min(),
        Stage::Finished(_) | Stage::Closed(_) => news::next_due(table),
    }
}

impl Club {
    /// Does what has come due: up to 200 tables and 20 tournaments in one call.
    pub async fn run_due(&self) -> Result<()> {
        let due = self.store.read().await?.due_games(self.clock.now()).await?;
        let run_due_table =
            |id| async move { self.unless_unreadable(id, self.run_due_table(id).await).await };
        // One table's failure must not hold up the others.
        let mut outcome = Ok(());
        for tables in due.chunks(CONCURRENCY) {
            let batch = join_all(tables.iter().copied().map(run_due_table));
            outcome = self.pace.in_turn(batch).await.into_iter().fold(outcome, Result::and);
        }
        outcome.and(self.run_due_tournaments().await)
    }

    /// Deletes expired data. It may be called rarely.
    pub async fn clean_up(&self) -> Result<()> {
        let now = self.clock.now();
        self.store.forget_interactions(now - 15 * MINUTE).await?;
        let mut tx = self.store.write().await?;
        tx.forget_uptime(now - 365 * DAY).await?;
        tx.commit().await?;
        self.purge_departed().await
    }

    /// Unschedules a game whose row is unreadable. It would otherwise be retried for ever.
    pub(super) async fn unless_unreadable(&self, id: TableId, outcome: Result<()>) -> Result<()> {
        let Err(Error::Store(error @ store::Error::Unreadable(_))) = outcome else {
            return outcome;
        };
        tracing::error!(%error, "took a game off the schedule");
        let mut tx = self.store.write().await?;
        tx.unschedule_game(id).await?;
        Ok(tx.commit().await?)
    }

    async fn run_due_table(&self, id: TableId) -> Result<()> {
        let mut tx = self.store.write().await?;
        let Some(game) = tx.claim_due_game(id, self.clock.now()).await? else { return Ok(()) };
        let mut change = Change::new(self, tx, game.try_into()?);
        if change.table.stage() == Stage::Waiting {
            change.table.end(Ending::Expired, None, change.now);
            return change.commit().await.map(drop);
        }
        if change.table.is_over() {
            news::tell_of_end(&mut change).await?;
            change.table.due_at = next_due(&change.table);
            return change.commit_without_redraw().await;
        }
        let (table, now) = (&mut change.table, change.now);
        let Availability { up, is_up } =
            self.uptime.since_clock_read(&mut change.tx, table, now).await?;
        if table.unshown.is_some() {
            return change.keep_waiting_until_shown(up).await;
        }
        if table.deadline().is_some_and(|deadline| deadline <= table.clock_read_at + up) {
            if table.may_be_hidden_from_mover() {
                return Box::pin(change.restart_turn_at_home()).await;
            }
            return change.time_out().await.map(drop);
        }
        if is_up && now - table.clock_read_at - up > TIMING.outage_after.millis() {
            // The bot was down, so the board gets a new deadline.
            table.charge(up, now);
            return change.commit_and_redraw().await;
        }
        if is_up {
            notices::send_if_due(&mut change).await?;
        }
        let soonest = now + if is_up { SECOND } else { 10 * SECOND };
        change.table.due_at = next_due(&change.table).map(|due| due.max(soonest));
        change.commit_without_redraw().await
    }
}
