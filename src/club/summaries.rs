//! Turns the rows of a list into summaries, and fills in what rows of earlier formats lack.

use super::{Club, Error, Result, Summary};
use crate::store::{self, GameRow, SummaryRow};

impl Club {
    /// Leaves out a game that cannot be read. Call it without holding a connection or the writer.
    pub(super) async fn summarise(&self, rows: Vec<SummaryRow>) -> Result<Vec<Summary>> {
        let mut summaries = Vec::with_capacity(rows.len());
        for row in &rows {
            let summary = match Summary::try_from(row) {
                Ok(summary) if summary.lacks_turn() => Box::pin(self.find_turn(row)).await,
                read => read.map(Some).map_err(Error::Store),
            };
            match summary {
                Err(Error::Store(error @ store::Error::Unreadable(_))) => {
                    tracing::error!(%error, "skipped a game");
                }
                summary => summaries.extend(summary?),
            }
        }
        Ok(summaries)
    }

    /// Replays a game, and stores whose turn it is so that no list need do so again. All lists
    /// together replay one game at a time.
    async fn find_turn(&self, row: &SummaryRow) -> Result<Option<Summary>> {
        let _replaying = self.replaying.lock().await;
        // Another list may have done it meanwhile.
        let row = self.store.read().await?.summary_by_number(row.guild, row.number).await?;
        let Some(mut row) = row else { return Ok(None) };
        if Summary::try_from(&row)?.lacks_turn() {
            let Some(table) = self.table(row.id).await? else { return Ok(None) };
            let replayed = GameRow::from(&table);
            let mut tx = self.store.write().await?;
            tx.store_turn(&replayed).await?;
            tx.commit().await?;
            (row.host_to_move, row.step_count) = (replayed.host_to_move, replayed.step_count);
        }
        Ok(Some(Summary::try_from(&row)?))
    }
}
