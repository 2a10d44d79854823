//! Where a server lets members play, and what follows when a channel or thread is deleted.

use std::collections::HashSet;

use super::{Caller, ChannelId, Club, GuildId, Result};
use crate::store::{ChannelRow, Session};
use crate::words::{Phrase, phrase};

/// An empty list is no limit. A thread is allowed with its parent.
pub(super) fn is_allowed(
    allowed: &[ChannelId],
    channel: ChannelId,
    parent: Option<ChannelId>,
) -> bool {
    allowed.is_empty() || allowed.iter().any(|it| *it == channel || Some(*it) == parent)
}

pub(super) async fn require_allowed(db: &mut Session, caller: Caller) -> Result<()> {
    let allowed = db.allowed_channels(caller.guild).await?;
    if is_allowed(&allowed, caller.channel, caller.parent) {
        return Ok(());
    }
    Err(phrase!("channel-not-allowed", channels = named(&allowed)).into())
}

impl Club {
    /// Changes the channels that the bot is limited to, and returns them. With none, there is no
    /// limit.
    pub async fn limit_channels(
        &self,
        caller: Caller,
        add: Option<ChannelId>,
        remove: Option<ChannelId>,
        clear: bool,
    ) -> Result<Vec<Phrase>> {
        let mut tx = self.write_for_caller(caller).await?;
        if clear {
            tx.allow_every_channel(caller.guild).await?;
        }
        for (channel, allowed) in [(add, true), (remove, false)] {
            let Some(channel) = channel else { continue };
            let row = tx.channel(caller.guild, channel).await?;
            if row.guild == caller.guild {
                tx.put(&ChannelRow { allowed, ..row }).await?;
            }
        }
        let allowed = tx.allowed_channels(caller.guild).await?;
        tx.commit().await?;
        Ok(named(&allowed))
    }

    pub async fn require_allowed_channel(&self, caller: Caller) -> Result<()> {
        require_allowed(&mut self.store.read().await?, caller).await
    }

    pub async fn is_playing_here(&self, caller: Caller) -> Result<bool> {
        Ok(self.store.read().await?.is_playing_in(caller.channel, caller.member).await?)
    }

    /// Drops a deleted place's settings, rules and entry on the list of allowed channels. A
    /// tournament there goes on without a channel, and its games go elsewhere if they can.
    pub async fn forget_place(&self, guild: GuildId, place: ChannelId) -> Result<()> {
        self.evacuate_all(guild, place).await?;
        if !self.store.read().await?.places(guild).await?.contains(&place) {
            return Ok(());
        }
        let mut tx = self.write_in_server(guild).await?;
        tx.forget_place(guild, place).await?;
        Ok(tx.commit().await?)
    }

    /// The places that something is kept about, other than these, and whether each is allowed.
    pub async fn places_not_in(
        &self,
        guild: GuildId,
        listed: &HashSet<ChannelId>,
    ) -> Result<Vec<(ChannelId, bool)>> {
        let mut db = self.store.read().await?;
        let mut places = db.places(guild).await?;
        places.retain(|place| !listed.contains(place));
        if places.is_empty() {
            return Ok(Vec::new());
        }
        let allowed = db.allowed_channels(guild).await?;
        Ok(places.into_iter().map(|place| (place, allowed.contains(&place))).collect())
    }
}

/// As many as fit a message.
fn named(channels: &[ChannelId]) -> Vec<Phrase> {
    channels.iter().take(60).map(|channel| phrase!("plain", text = *channel)).collect()
}
