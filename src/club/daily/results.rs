//! A member's solution of a daily puzzle: recording it, sharing it, and forgetting it.

use super::streaks;
use crate::club::time::DAY;
use crate::club::{Caller, Club, Millis, Result};
use crate::rules::GameKind;
use crate::store::{Session, SolverRow, Tx};
use crate::words::phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solved {
    pub day: i64,
    /// One more than the wrong steps.
    pub tries: u32,
    pub may_share: bool,
    /// Whether the daily post may name them. `None` in direct messages, which have no post.
    pub is_named: Option<bool>,
}

/// The server must be locked.
pub(in crate::club) async fn record_solution(
    tx: &mut Tx,
    Caller { guild, member, .. }: Caller,
    (game, day): (GameKind, i64),
    tries: u32,
    now: Millis,
) -> Result<()> {
    let server = tx.server(guild).await?;
    streaks::extend(tx, &server, member, (day, now)).await?;
    if !guild.is_direct() {
        streaks::extend(tx, &server, streaks::EVERYONE, (day, now)).await?;
    }
    let game = game.id().to_owned();
    Ok(tx
        .put(&SolverRow { guild, day, game, member, tries, solved_at: now, shared: false })
        .await?)
}

pub(in crate::club) async fn solution_of(
    db: &mut Session,
    caller: Caller,
    (game, day): (GameKind, i64),
) -> Result<Option<Solved>> {
    let Some(row) = db.solver((caller.guild, day, game.id()), caller.member).await? else {
        return Ok(None);
    };
    let is_seen = !caller.guild.is_direct();
    let is_named = is_seen.then_some(!db.preferences(caller.member).await?.unnamed);
    Ok(Some(Solved { day, tries: row.tries, may_share: is_seen && !row.shared, is_named }))
}

impl Club {
    /// Gives the caller's tries and streak for a public message, once for each puzzle.
    pub async fn share_solution(
        &self,
        caller: Caller,
        (game, day): (GameKind, i64),
    ) -> Result<(u32, u32)> {
        if self.daily_plan(caller.guild).await?.is_none_or(|plan| plan.channel != caller.channel) {
            self.require_allowed_channel(caller).await?;
        }
        let mut tx = self.write_in_server(caller.guild).await?;
        let row = tx.solver((caller.guild, day, game.id()), caller.member).await?;
        let row = row.filter(|_| !caller.guild.is_direct());
        let mut row = row.ok_or_else(|| phrase!("daily-nothing-to-share"))?;
        if std::mem::replace(&mut row.shared, true) {
            return Err(phrase!("daily-already-shared").into());
        }
        tx.put(&row).await?;
        let streak =
            streaks::current(&mut tx, caller.guild, caller.member, self.clock.now()).await?;
        tx.commit().await?;
        Ok((row.tries, streak))
    }

    /// Deletes the solvers of the days that are no longer yesterday in any time zone.
    pub async fn forget_solvers(&self) -> Result<()> {
        // No zone is more than twelve hours behind UTC.
        let yesterday = (self.clock.now() - DAY / 2) / DAY - 1;
        while self.store.read().await?.has_solvers_before(yesterday).await? {
            self.pace.in_turn(self.forget_some_solvers_before(yesterday)).await?;
        }
        Ok(())
    }

    async fn forget_some_solvers_before(&self, day: i64) -> Result<()> {
        let mut tx = self.store.write().await?;
        tx.forget_some_solvers_before(day).await?;
        Ok(tx.commit().await?)
    }
}
