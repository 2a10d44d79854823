//! Where a server lets members play, and what follows when a channel or thread is deleted.

use std::collections::HashSet;

use super::{Caller, ChannelId, Club, GuildId, Result, TournamentKey};
use crate::store::{ChannelRow, Session, TournamentRow};
use crate::words::{Phrase, phrase};

/// The latest in the caller's channel, or else in the thread's parent.
async fn tournament_here(db: &mut Session, caller: Caller) -> Result<Option<TournamentRow>> {
    Ok(match (db.latest_tournament(caller.guild, caller.channel).await?, caller.parent) {
        (None, Some(parent)) => db.latest_tournament(caller.guild, parent).await?,
        (row, _) => row,
    })
}

async fn takes_part(db: &mut Session, caller: Caller, row: &TournamentRow) -> Result<bool> {
    let entrants = db.entrants(row.id).await?;
    Ok(row.host == caller.member || entrants.iter().any(|it| it.member == caller.member))
}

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

    pub async fn has_tournament_here(&self, caller: Caller) -> Result<bool> {
        Ok(tournament_here(&mut self.store.read().await?, caller).await?.is_some())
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

    /// The tournament without a channel that a command here means, if any. The caller's own comes
    /// before another's, and one that is live before one that is over.
    pub async fn stranded_tournament(&self, caller: Caller) -> Result<Option<TournamentKey>> {
        let mut db = self.store.read().await?;
        let stranded = db.stranded_tournaments(caller.guild).await?;
        if stranded.is_empty() {
            return Ok(None);
        }
        let mut best = None;
        for row in tournament_here(&mut db, caller).await?.into_iter().chain(stranded) {
            let rank = (row.ended_at.is_none(), takes_part(&mut db, caller, &row).await?);
            let is_stranded = row.channel == ChannelId::NOWHERE;
            let is_meant = !is_stranded || rank != (false, false);
            if is_meant && best.is_none_or(|(best, _)| rank > best) {
                best = Some((rank, is_stranded.then_some(row.key)));
            }
        }
        Ok(best.and_then(|(_, key)| key))
    }

    /// Moves a stranded tournament to the caller's channel, and returns whether it did. An entrant
    /// may not, since they could pick a channel that their opponents cannot see.
    pub async fn adopt_tournament(
        &self,
        caller: Caller,
        key: TournamentKey,
        is_moderator: bool,
    ) -> Result<bool> {
        let mut tx = self.write_in_server(caller.guild).await?;
        let may_move = |row: &TournamentRow| {
            row.channel == ChannelId::NOWHERE
                && row.ended_at.is_none()
                && (is_moderator || row.host == caller.member)
        };
        let Some(row) = tx.tournament_by_key(caller.guild, key).await?.filter(may_move) else {
            return Ok(false);
        };
        if tx.has_live_tournament(caller.guild, caller.channel).await? {
            return Ok(false);
        }
        let moved = TournamentRow { channel: caller.channel, parent: caller.parent, ..row.clone() };
        tx.update(&row, &moved).await?;
        let games = tx.tournament_games(row.id).await?;
        tx.commit().await?;
        for game in games.iter().filter(|game| game.ending.is_none()) {
            Box::pin(self.adopt_board(game.id, caller)).await?;
        }
        Ok(true)
    }
}

/// As many as fit a message.
fn named(channels: &[ChannelId]) -> Vec<Phrase> {
    channels.iter().take(60).map(|channel| phrase!("plain", text = *channel)).collect()
}
