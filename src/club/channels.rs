//! The rules, clock, look and threads in force in a channel: its own, or else its server's.

use super::stored::unreadable;
use super::{Appearance, AppearanceChange, Caller, Club, Result, TimeControl};
use crate::rules::{GameKind, Rules};
use crate::store::{ServerRow, ServerVariantRow, Session};
use crate::words::phrase;

/// Where the rules in force come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Here,
    Parent,
    Server,
    Default,
}

/// Whose setting is read or changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Channel,
    /// It applies in every channel that has not chosen for itself.
    Server,
}

/// What applies in a channel. A thread takes what it has not chosen from its channel.
#[derive(Clone, Copy, Debug)]
pub struct ChannelSettings {
    pub clock: TimeControl,
    /// The clock was chosen for this channel, and not for the whole server.
    pub has_own_clock: bool,
    /// Nobody has chosen a clock, for the channel or for the server.
    pub has_default_clock: bool,
    pub appearance: Appearance,
    /// Each game gets a thread of its own.
    pub threads: bool,
}

/// What to change; the rest stays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ChannelChanges {
    /// First forgets all that was chosen.
    pub reset: bool,
    pub clock: Option<TimeControl>,
    pub threads: Option<bool>,
    pub appearance_change: AppearanceChange,
}

fn parse_clock(stored: Option<&str>) -> Result<TimeControl> {
    Ok(stored.map_or(Ok(TimeControl::DEFAULT), |clock| clock.parse().map_err(unreadable))?)
}

pub(super) async fn variant(
    db: &mut Session,
    caller: Caller,
    game: GameKind,
    scope: Scope,
) -> Result<(Rules, Source)> {
    let parse =
        |rules: String, source| Ok((Rules::parse(game, &rules).map_err(unreadable)?, source));
    for (channel, source) in [(Some(caller.channel), Source::Here), (caller.parent, Source::Parent)]
    {
        let Some(channel) = channel.filter(|_| scope == Scope::Channel) else { continue };
        if let Some(rules) = db.variant(channel, game.id()).await? {
            return parse(rules, source);
        }
    }
    match db.server_variant(caller.guild, game.id()).await? {
        Some(rules) => parse(rules, Source::Server),
        None => Ok((game.default_rules(), Source::Default)),
    }
}

pub(super) fn server_settings(server: &ServerRow) -> Result<ChannelSettings> {
    Ok(ChannelSettings {
        clock: parse_clock(server.clock.as_deref())?,
        has_own_clock: false,
        has_default_clock: server.clock.is_none(),
        appearance: Appearance::read(server.look.as_deref()),
        threads: server.threads,
    })
}

pub(super) async fn settings(db: &mut Session, caller: Caller) -> Result<ChannelSettings> {
    let mut own = db.channel(caller.guild, caller.channel).await?;
    if let Some(parent) = caller.parent {
        let parent = db.channel(caller.guild, parent).await?;
        (own.clock, own.look) = (own.clock.or(parent.clock), own.look.or(parent.look));
    }
    let server = db.server(caller.guild).await?;
    Ok(ChannelSettings {
        has_own_clock: own.clock.is_some(),
        has_default_clock: own.clock.is_none() && server.clock.is_none(),
        threads: caller.parent.is_none() && own.has_threads(&server),
        clock: parse_clock(own.clock.or(server.clock).as_deref())?,
        appearance: Appearance::read(own.look.or(server.look).as_deref()),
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
        None => variant(db, caller, game, Scope::Channel).await?.0,
    };
    Ok((rules, clock.unwrap_or(settings(db, caller).await?.clock)))
}

impl Club {
    pub async fn variant(&self, caller: Caller, game: GameKind) -> Result<(Rules, Source)> {
        self.variant_of(caller, game, Scope::Channel).await
    }

    pub async fn variant_of(
        &self,
        caller: Caller,
        game: GameKind,
        scope: Scope,
    ) -> Result<(Rules, Source)> {
        variant(&mut self.store.read().await?, caller, game, scope).await
    }

    pub async fn set_variant(&self, caller: Caller, rules: Rules, scope: Scope) -> Result<()> {
        let mut tx = self.write_for_caller(caller).await?;
        let (guild, game, rules) = (caller.guild, rules.game().id(), rules.spelled_out());
        match scope {
            Scope::Channel => tx.set_variant(guild, caller.channel, game, &rules).await?,
            Scope::Server => tx.put(&ServerVariantRow { guild, game: game.into(), rules }).await?,
        }
        Ok(tx.commit().await?)
    }

    /// Forgets the rules that were chosen, and returns those that apply instead.
    pub async fn reset_variant(
        &self,
        caller: Caller,
        game: GameKind,
        scope: Scope,
    ) -> Result<Rules> {
        let mut tx = self.store.write().await?;
        match scope {
            Scope::Channel => tx.clear_variant(caller.channel, game.id()).await?,
            Scope::Server => tx.clear_server_variant(caller.guild, game.id()).await?,
        }
        tx.commit().await?;
        Ok(self.variant_of(caller, game, scope).await?.0)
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
        let mut tx = self.write_for_caller(caller).await?;
        let mut row = tx.channel(caller.guild, caller.channel).await?;
        if choices.reset {
            (row.clock, row.look, row.threads, row.threads_chosen) = (None, None, false, false);
            tx.put(&row).await?;
        }
        let appearance =
            choices.appearance_change.applied_to(settings(&mut tx, caller).await?.appearance);
        row.clock = choices.clock.map(|clock| clock.to_string()).or(row.clock);
        row.look = appearance.map(|appearance| appearance.to_string()).or(row.look);
        row.threads = choices.threads.unwrap_or(row.threads);
        row.threads_chosen |= choices.threads.is_some();
        tx.put(&row).await?;
        tx.commit().await?;
        self.channel_settings(caller).await
    }
}
