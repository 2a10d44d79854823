//! How long a server's data is kept, and what a member's export and erasure share.

use std::collections::HashSet;

use super::time::DAY;
use super::{Club, Error, GuildId, Millis, Result};
use crate::store;

/// How long a server's data outlives the bot's removal, in case that was a mistake.
const KEPT_AFTER_REMOVAL: Millis = 30 * DAY;

/// One damaged game must not keep a member from their data.
pub(super) fn unless_damaged<T>(outcome: Result<Option<T>>) -> Result<Option<T>> {
    match outcome {
        Err(Error::Store(store::Error::Unreadable(_))) => Ok(None),
        other => other,
    }
}

impl Club {
    /// The bot was added to a server, or removed from it.
    pub async fn record_presence(&self, guild: GuildId, is_present: bool) -> Result<()> {
        // Discord announces every server at each start, so most calls change nothing.
        if self.store.read().await?.server(guild).await?.left_at.is_none() == is_present {
            return Ok(());
        }
        let mut tx = self.write_in_server(guild).await?;
        tx.set_left(guild, (!is_present).then(|| self.clock.now())).await?;
        Ok(tx.commit().await?)
    }

    /// Catches up with removals that happened while the bot was down.
    pub async fn record_servers(
        &self,
        (shard, shards): (u32, u32),
        present: &HashSet<GuildId>,
    ) -> Result<()> {
        // A bot started with the wrong token sees no servers. Do not mark them all for deletion.
        if present.is_empty() {
            return Ok(());
        }
        let known = self.store.read().await?.servers_of_shard(shard, shards).await?;
        for server in known {
            if server.left_at.is_none()
                != (server.guild.is_direct() || present.contains(&server.guild))
            {
                self.record_presence(server.guild, server.left_at.is_some()).await?;
            }
        }
        Ok(())
    }

    pub(super) async fn purge_departed(&self) -> Result<()> {
        let long_ago = self.clock.now() - KEPT_AFTER_REMOVAL;
        loop {
            let departed = self.store.read().await?.server_left_before(long_ago).await?;
            let Some(guild) = departed else { return Ok(()) };
            self.pace.in_turn(self.purge_some(guild, long_ago)).await?;
        }
    }

    async fn purge_some(&self, guild: GuildId, left_before: Millis) -> Result<()> {
        let mut tx = self.write_in_server(guild).await?;
        // An older release, running beside this one, takes direct messages for a server that it left.
        if guild.is_direct() {
            tx.set_left(guild, None).await?;
        } else if tx.server(guild).await?.left_at.is_some_and(|left| left <= left_before) {
            tx.purge_some(guild).await?;
        }
        Ok(tx.commit().await?)
    }
}
