//! Handing over a member's data, and erasing it, or a server's.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::time::DAY;
use super::{Club, Ending, Error, GuildId, MemberId, Millis, Result, Stage};
use crate::rules::Seat;
use crate::store;

/// How long a server's data outlives the bot's removal, in case that was a mistake.
const KEPT_AFTER_REMOVAL: Millis = 30 * DAY;

/// One damaged game must not keep a member from their data.
fn unless_damaged<T>(outcome: Result<Option<T>>) -> Result<Option<T>> {
    match outcome {
        Err(Error::Store(store::Error::Unreadable(_))) => Ok(None),
        other => other,
    }
}

impl Club {
    /// All that is kept about a member, in every server. Running games show only what their
    /// players can see.
    pub async fn data_of(&self, member: MemberId) -> Result<Value> {
        let mut data = self.store.read().await?.data_of(member).await?;
        let (ids, mut games) =
            (self.store.read().await?.game_ids_of(member, false).await?, Vec::new());
        for id in ids {
            let Some(table) = unless_damaged(self.table(id).await)? else { continue };
            let step_times: Vec<_> = table.step_times.iter().map(Millis::to_string).collect();
            games.push(json!({
                "guild_id": table.guild.to_string(),
                "channel_id": table.channel.to_string(),
                "table": table.number,
                "opened_at": table.opened_at,
                "started_at": table.started_at(),
                "ended_at": table.ended_at(),
                "seen_at": table.seat_of(member).and_then(|seat| table.seated(seat).seen_at),
                "step_times": step_times.join(" "),
                "rating": table.rating_change(member).map(|change| change.rating),
                "record": table.record([None, None]).to_string(),
            }));
        }
        data.insert("member_id".to_owned(), member.to_string().into());
        data.insert("games".to_owned(), games.into());
        Ok(data.into())
    }

    /// Erases a member from every server. They resign the games that they are playing, and their
    /// opponents keep every game and rating, against an anonymous player.
    pub async fn forget(&self, member: MemberId) -> Result<()> {
        let live = self.store.read().await?.game_ids_of(member, true).await?;
        for id in live {
            let Some(mut change) = unless_damaged(self.begin_by_id(id).await)? else { continue };
            change.act_as(member);
            let winner = change.table.seat_of(member).map(Seat::other);
            match change.table.stage() {
                Stage::Waiting => change.table.end(Ending::Cancelled, None, change.now),
                Stage::Playing => change.table.end(Ending::Resignation, winner, change.now),
                Stage::Finished(_) | Stage::Closed(_) => continue,
            }
            change.commit().await?;
        }
        let mut tx = self.store.write().await?;
        tx.anonymise(member, MemberId::anonymous(rand::random())).await?;
        Ok(tx.commit().await?)
    }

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
            if server.left_at.is_none() != present.contains(&server.guild) {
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
            let mut tx = self.write_in_server(guild).await?;
            if tx.server(guild).await?.left_at.is_some_and(|left| left <= long_ago) {
                tx.purge_some(guild).await?;
            }
            tx.commit().await?;
        }
    }
}
