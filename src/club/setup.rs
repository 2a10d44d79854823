//! What a moderator sets for the whole server, and the bot's welcome there.

use super::time::DAY;
use super::{
    Appearance, Caller, ChannelChanges, ChannelId, ChannelSettings, Club, DailyPlan, GuildId,
    Millis, OutboxEntry, Result, RoleId, Scope, Source, Zone, channels, daily, places,
};
use crate::rules::{GameKind, Rules};
use crate::store::ServerRow;
use crate::words::{Language, phrase};

/// A server that the bot joined longer ago, while it was down, is past welcoming.
const WELCOME_WITHIN: Millis = DAY;

pub struct Setup {
    pub language: Language,
    pub zone: Zone,
    /// For each game.
    pub rules: Vec<(Rules, Source)>,
    pub defaults: ChannelSettings,
    pub daily: Option<DailyPlan>,
    /// An open table pings it.
    pub role: Option<RoleId>,
}

/// The moderators' choice, or else the language of the server in Discord.
pub(super) fn server_language(server: &ServerRow) -> Language {
    let locale = server.language.as_deref().or(server.locale.as_deref());
    locale.map(Language::of_locale).unwrap_or_default()
}

impl Club {
    pub async fn setup(&self, caller: Caller) -> Result<Setup> {
        let daily = self.daily_plan(caller.guild).await?;
        let mut db = self.store.read().await?;
        let (server, mut rules) = (db.server(caller.guild).await?, Vec::new());
        for game in GameKind::ALL {
            rules.push(channels::variant(&mut db, caller, game, Scope::Server).await?);
        }
        Ok(Setup {
            language: server.language.as_deref().map_or(caller.locale, Language::of_locale),
            zone: Zone::of(&server),
            rules,
            defaults: channels::server_settings(&server)?,
            daily,
            role: server.role,
        })
    }

    async fn change_server(
        &self,
        caller: Caller,
        change: &(dyn Fn(&mut ServerRow) + Sync),
    ) -> Result<ServerRow> {
        let mut tx = self.write_for_caller(caller).await?;
        let before = tx.server(caller.guild).await?;
        let mut after = before.clone();
        change(&mut after);
        tx.update(&before, &after).await?;
        if after.zone != before.zone {
            daily::reschedule(&mut tx, caller.guild, self.clock.now()).await?;
        }
        tx.commit().await?;
        Ok(after)
    }

    pub async fn set_defaults(
        &self,
        caller: Caller,
        choices: ChannelChanges,
    ) -> Result<ChannelSettings> {
        let change = |server: &mut ServerRow| {
            if choices.reset {
                (server.clock, server.look, server.threads) = (None, None, false);
            }
            let look = Appearance::read(server.look.as_deref());
            let look = choices.appearance_change.applied_to(look).map(|look| look.to_string());
            server.clock = choices.clock.map(|clock| clock.to_string()).or(server.clock.take());
            server.look = look.or(server.look.take());
            server.threads = choices.threads.unwrap_or(server.threads);
        };
        channels::server_settings(&self.change_server(caller, &change).await?)
    }

    pub async fn set_language(&self, caller: Caller, language: Language) -> Result<()> {
        let change = |server: &mut ServerRow| server.language = Some(language.id().to_owned());
        self.change_server(caller, &change).await.map(drop)
    }

    pub async fn set_zone(&self, caller: Caller, zone: &Zone) -> Result<()> {
        let change = |server: &mut ServerRow| server.zone = Some(zone.name().to_owned());
        self.change_server(caller, &change).await.map(drop)
    }

    pub async fn set_role(&self, caller: Caller, role: Option<RoleId>) -> Result<()> {
        // The role of everyone has its server's id.
        if role == Some(RoleId(caller.guild.0)) {
            return Err(phrase!("setup-role-everyone").into());
        }
        self.change_server(caller, &|server| server.role = role).await.map(drop)
    }

    /// Welcomes a server that has just added the bot, in the first of these channels that it allows.
    /// A server that the bot has a row for was welcomed, or knows the bot from an earlier release.
    pub async fn welcome(
        &self,
        (guild, locale): (GuildId, Language),
        joined_at: Millis,
        channels: &[ChannelId],
    ) -> Result<()> {
        let now = self.clock.now();
        if now - joined_at > WELCOME_WITHIN
            || !self.store.read().await?.is_absent_from(guild).await?
        {
            return Ok(());
        }
        let mut tx = self.write_in_server(guild).await?;
        if tx.is_absent_from(guild).await? {
            tx.upsert_server(guild, locale.id()).await?;
            let allowed = tx.allowed_channels(guild).await?;
            if let Some(&channel) =
                channels.iter().find(|it| places::is_allowed(&allowed, **it, None))
            {
                tx.queue(OutboxEntry::PostWelcome { channel, guild, queued_at: now }, now).await?;
            }
        }
        Ok(tx.commit().await?)
    }

    /// The language of what the whole server sees.
    pub async fn language(&self, caller: Caller) -> Result<Language> {
        let chosen = self.store.read().await?.server(caller.guild).await?.language;
        Ok(chosen.as_deref().map_or(caller.locale, Language::of_locale))
    }

    /// The language of a post that answers nobody, unless the bot has left the server.
    pub async fn language_of(&self, guild: GuildId) -> Result<Option<Language>> {
        let server = self.store.read().await?.server(guild).await?;
        Ok(server.left_at.is_none().then(|| server_language(&server)))
    }
}
