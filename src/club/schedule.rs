//! What happens to a table when nobody acts. The database says what is due, so a restart
//! forgets nothing.

use super::change::Change;
use super::time::DAY;
use super::{Club, Ending, Millis, Result, Stage, Table};
use crate::store;

const INVITATION_LIFE: Millis = DAY;

/// When the scheduler next has something to do at this table.
pub(super) fn next_due(table: &Table) -> Option<Millis> {
    (table.stage() == Stage::Waiting).then(|| table.opened_at + INVITATION_LIFE)
}

impl Club {
    /// Does everything that has come due.
    pub async fn run_due(&self) -> Result<()> {
        let due = self.store.read().await?.due_games(self.clock.now()).await?;
        // Together, so that they share a commit.
        let outcomes =
            futures_util::future::join_all(due.into_iter().map(|id| self.attend(id))).await;
        outcomes.into_iter().collect()
    }

    async fn attend(&self, id: i64) -> Result<()> {
        let mut tx = self.store.write().await?;
        let table =
            match tx.game_by_id(id).await.and_then(|game| game.map(Table::try_from).transpose()) {
                Ok(Some(table)) => table,
                Ok(None) => return Ok(()),
                Err(error @ store::Error::Unreadable(_)) => {
                    tracing::error!(%error, "took a game off the schedule");
                    tx.unschedule_game(id).await?;
                    return Ok(tx.commit().await?);
                }
                Err(error) => return Err(error.into()),
            };
        let mut change = Change::new(self, tx, table);
        if change.table.due_at.is_none_or(|due| due > change.now) {
            return Ok(());
        }
        if change.table.stage() == Stage::Waiting {
            change.table.end(Ending::Expired, None, change.now);
            change.table.row.ping = None;
        }
        change.commit().await.map(drop)
    }
}
