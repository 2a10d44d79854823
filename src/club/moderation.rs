//! What a server's moderators decide. Discord checks who may.

use super::change::Change;
use super::chores::Chore;
use super::{
    Caller, Club, Ending, Intent, MemberId, Result, Stage, Table, Target, lookup, ratings,
    rerating, tournament,
};
use crate::store::{SeasonRow, ServerRow};
use crate::telemetry::log_background;
use crate::words::phrase;

impl Club {
    async fn moderate(&self, caller: Caller, number: u32) -> Result<Change<'_>> {
        let mut tx = self.store.write().await?;
        let table =
            lookup::find(&mut tx, caller, Target::Number(Some(number)), Intent::Study).await?;
        table.admit(caller.member, Intent::Study)?;
        let mut change = Change::new(self, tx, table);
        change.act_as(caller.member);
        Ok(change)
    }

    /// Ends a game, or closes a table, with no result.
    pub async fn abort(&self, caller: Caller, number: u32) -> Result<Table> {
        let mut change = self.moderate(caller, number).await?;
        if change.table.is_over() {
            return Err(phrase!("admin-already-over", table = number).into());
        }
        change.table.end(Ending::Stopped, None, change.now);
        change.commit().await
    }

    /// Takes a result away, and rates every later game again as if it had never been. Says whether
    /// the ratings are right already; a large ladder's follow shortly.
    pub async fn void(&self, caller: Caller, number: u32) -> Result<bool> {
        let mut change = self.moderate(caller, number).await?;
        if !change.table.has_result() {
            let is_over = matches!(change.table.stage(), Stage::Finished(_));
            return Err(phrase!("admin-no-result", table = number, over = is_over).into());
        }
        change.tx.lock_server(caller.guild).await?;
        let ladder = ratings::revert_result(&mut change.tx, &mut change.table).await?;
        if let Some(ladder) = ladder {
            rerating::schedule(&mut change.tx, ladder).await?;
        }
        let standing = tournament::prepare_void(&mut change.tx, &change.table).await?;
        let (ended_at, now) = (change.table.ended_at().unwrap_or(change.now), change.now);
        change.table.end(Ending::Voided, None, ended_at);
        let (mut tx, ..) = change.write().await?;
        if let Some(before) = standing {
            tournament::follow_void(&mut tx, &before, now).await?;
        }
        tx.commit().await?;
        self.outbox_due.notify_one();
        // The void stands even if what follows fails, and the scheduler then does the rest.
        let Some(ladder) = ladder else { return Ok(true) };
        let chore = self.rerate_if_small(ladder).await;
        let is_finished = matches!(chore, Ok(Chore::Finished));
        log_background(chore.map(drop));
        Ok(is_finished)
    }

    /// An excluded member still plays and is rated, but no leaderboard shows them.
    pub async fn exclude(&self, caller: Caller, member: MemberId, excluded: bool) -> Result<()> {
        let mut tx = self.write_for_caller(caller).await?;
        tx.set_excluded(caller.guild, member, excluded).await?;
        Ok(tx.commit().await?)
    }

    /// Returns the new season's number.
    pub async fn start_season(&self, caller: Caller) -> Result<u32> {
        let mut tx = self.write_for_caller(caller).await?;
        let server = tx.server(caller.guild).await?;
        let (guild, season) = (caller.guild, server.season);
        tx.put(&SeasonRow { guild, season, ended_at: self.clock.now() }).await?;
        tx.update(&server, &ServerRow { season: season + 1, ..server.clone() }).await?;
        tx.commit().await?;
        Ok(season + 1)
    }
}
