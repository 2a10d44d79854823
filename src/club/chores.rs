//! Long writes: re-ratings, erasures, purges and old tournaments' podiums. Each is a row that says how
//! far it has got, and is done in short batches, so that a member's step waits for one batch at most.

use super::stored::unreadable;
use super::{Club, GuildId, Result};
use crate::rules::GameKind;
use crate::store::Ladder;

/// Where a chore stands after a batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Chore {
    Unfinished,
    Finished,
}

impl Club {
    pub async fn servers_with_chores(&self) -> Result<Vec<GuildId>> {
        let mut db = self.store.read().await?;
        Ok([db.servers_with_chores().await?, db.servers_lacking_podiums().await?].concat())
    }

    /// Finishes a server's erasures, re-ratings and podiums. Any number of callers and processes may.
    pub async fn do_chores(&self, guild: GuildId) -> Result<()> {
        loop {
            let erasures = self.store.read().await?.erasures(guild).await?;
            for erasure in &erasures {
                self.pace.in_turn(Box::pin(self.erase_some(guild, erasure.member))).await?;
            }
            if !erasures.is_empty() {
                continue;
            }
            let reratings = self.store.read().await?.reratings(guild).await?;
            if reratings.is_empty()
                && self.pace.in_turn(Box::pin(self.store_a_podium(guild))).await? == Chore::Finished
            {
                return Ok(());
            }
            for rerating in reratings {
                let game: GameKind = rerating.game.parse().map_err(unreadable)?;
                let ladder = Ladder { guild, game: game.id(), season: rerating.season };
                self.pace.in_turn(self.rerate_some(ladder)).await?;
            }
        }
    }
}
