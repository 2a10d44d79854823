//! What each channel has chosen: its rules, its clock, its look, and threads.

use super::stored::unreadable;
use super::{Appearance, AppearanceChange, Caller, Club, Result, TimeControl};
use crate::rules::{GameKind, Rules};
use crate::store::Session;
use crate::words::phrase;

/// Where the rules in force come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Here,
    Parent,
    Default,
}

/// What applies in a channel. A thread takes what it has not chosen from its channel.
#[derive(Clone, Copy, Debug)]
pub struct ChannelSettings {
    pub clock: TimeControl,
    pub appearance: Appearance,
    /// Each game gets a thread of its own.
    pub threads: bool,
}

/// What to change; the rest stays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ChannelChanges {
    pub clock: Option<TimeControl>,
    pub threads: Option<bool>,
    pub appearance_change: AppearanceChange,
}

async fn variant(db: &mut Session, caller: Caller, game: GameKind) -> Result<(Rules, Source)> {
    for (channel, source) in [(Some(caller.channel), Source::Here), (caller.parent, Source::Parent)]
    {
        let Some(channel) = channel else { continue };
        if let Some(rules) = db.variant(channel, game.id()).await? {
            return Ok((Rules::parse(game, &rules).map_err(unreadable)?, source));
        }
    }
    Ok((game.default_rules(), Source::Default))
}

pub(super) async fn settings(db: &mut Session, caller: Caller) -> Result<ChannelSettings> {
    let mut own = db.channel(caller.guild, caller.channel).await?;
    if let Some(parent) = caller.parent {
        let parent = db.channel(caller.guild, parent).await?;
        (own.clock, own.look) = (own.clock.or(parent.clock), own.look.or(parent.look));
    }
    Ok(ChannelSettings {
        clock: own
            .clock
            .map_or(Ok(TimeControl::DEFAULT), |clock| clock.parse().map_err(unreadable))?,
        appearance: Appearance::read(own.look.as_deref()),
        threads: own.threads,
    })
}

/// The rules and clock of a new game: those asked for, or else the channel's.
pub(super) async fn terms(
    db: &mut Session,
    caller: Caller,
    game: GameKind,
    rules: Option<&str>,
    clock: Option<TimeControl>,
) -> Result<(Rules, TimeControl)> {
    let rules = match rules {
        Some(typed) => Rules::parse(game, typed)?,
        None => variant(db, caller, game).await?.0,
    };
    Ok((rules, clock.unwrap_or(settings(db, caller).await?.clock)))
}

impl Club {
    pub async fn variant(&self, caller: Caller, game: GameKind) -> Result<(Rules, Source)> {
        variant(&mut self.store.read().await?, caller, game).await
    }

    pub async fn set_variant(&self, caller: Caller, rules: Rules) -> Result<()> {
        let mut tx = self.write_for_caller(caller).await?;
        tx.set_variant(caller.guild, caller.channel, rules.game().id(), &rules.spelled_out())
            .await?;
        Ok(tx.commit().await?)
    }

    /// Forgets this channel's own rules, and returns those that apply instead.
    pub async fn reset_variant(&self, caller: Caller, game: GameKind) -> Result<(Rules, Source)> {
        let mut tx = self.store.write().await?;
        tx.clear_variant(caller.channel, game.id()).await?;
        tx.commit().await?;
        self.variant(caller, game).await
    }

    pub async fn channel_settings(&self, caller: Caller) -> Result<ChannelSettings> {
        settings(&mut self.store.read().await?, caller).await
    }

    pub async fn set_channel(
        &self,
        caller: Caller,
        choices: ChannelChanges,
    ) -> Result<ChannelSettings> {
        if choices.threads == Some(true) && caller.parent.is_some() {
            return Err(phrase!("channel-is-thread").into());
        }
        let appearance =
            choices.appearance_change.applied_to(self.channel_settings(caller).await?.appearance);
        let mut tx = self.write_for_caller(caller).await?;
        let mut row = tx.channel(caller.guild, caller.channel).await?;
        row.clock = choices.clock.map(|clock| clock.to_string()).or(row.clock);
        row.look = appearance.map(|appearance| appearance.to_string()).or(row.look);
        row.threads = choices.threads.unwrap_or(row.threads);
        tx.put(&row).await?;
        tx.commit().await?;
        self.channel_settings(caller).await
    }
}
