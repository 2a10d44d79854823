//! What the gateway tells us.

use std::collections::HashSet;
use std::sync::Arc;

use serenity::all::{
    Context, Event, GatewayIntents, Guild, GuildDeleteEvent, RawEventHandler, Ready, ShardManager,
};
use tokio_util::sync::CancellationToken;

use super::bot::Bot;
use super::permissions::invite_link;
use super::{dispatch, places, unreadable};
use crate::club::{ChannelId, GuildId};
use crate::telemetry::log_background;
use crate::words::Language;

pub struct Events {
    bot: Arc<Bot>,
    manager: Arc<ShardManager>,
    ready: CancellationToken,
}

impl Events {
    /// Interactions need no intent. This one, which is not privileged, tells of the bot's arrival
    /// and removal, and of channels and who can see them.
    pub const INTENTS: GatewayIntents = GatewayIntents::GUILDS;

    /// `ready` is cancelled, as a signal, once the first shard is ready.
    pub const fn new(bot: Arc<Bot>, manager: Arc<ShardManager>, ready: CancellationToken) -> Self {
        Self { bot, manager, ready }
    }

    /// Call it before an event is given a task, since tasks overtake each other and a channel's
    /// older permissions could then replace its newer.
    pub fn note_in_order(&self, event: &Event) {
        self.bot.visibility.note(event);
    }

    async fn on_server(&self, server: Guild) {
        let (bot, guild) = (&self.bot, GuildId(server.id.get()));
        bot.access.note_joined(guild);
        let (locale, joined_at) = (
            Language::of_locale(&server.preferred_locale),
            server.joined_at.unix_timestamp() * 1000,
        );
        let system = server.system_channel_id.map(|id| ChannelId(id.get()));
        let (channels, listed) =
            (bot.visibility.channels_to_greet(guild, system), places::listed(server));
        log_background(bot.club.welcome((guild, locale), joined_at, &channels).await);
        log_background(bot.club.record_presence(guild, true).await);
        if let Some(listed) = listed {
            places::forget_unlisted(bot, guild, &listed).await;
        }
    }

    async fn on_ready(&self, shard: u32, ready: &Ready) {
        let (bot, club) = (&self.bot, &self.bot.club);
        let shards = ready.shard.map_or(1, |shard| shard.total).max(1);
        let present: HashSet<_> = ready.guilds.iter().map(|it| GuildId(it.id.get())).collect();
        for guild in &present {
            bot.access.note_joined(*guild);
        }
        club.record_connected(shard, shards);
        tracing::info!("connected as {} on shard {shard}", ready.user.name);
        if !self.ready.is_cancelled() {
            tracing::info!("invite the bot with {}", invite_link(bot.application.id));
            self.ready.cancel();
        }
        log_background(club.record_servers((shard, shards), &present).await);
        log_background(bot.leftovers.search(club, &present).await);
    }
}

/// Only a raw handler is told of events that could not be parsed.
#[serenity::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, context: Context, event: Event) {
        let bot = &self.bot;
        bot.club.record_heard(context.shard_id.0);
        match event {
            Event::InteractionCreate(event) => {
                let work = dispatch::handle(bot, (&context, &self.manager), event.interaction);
                bot.tasks.track_future(work).await;
            }
            Event::Ready(event) => self.on_ready(context.shard_id.0, &event.ready).await,
            Event::GuildCreate(event) => Box::pin(self.on_server(event.guild)).await,
            Event::ChannelDelete(event) => {
                let guild = GuildId(event.channel.guild_id.get());
                places::forget(bot, guild, ChannelId(event.channel.id.get())).await;
            }
            Event::ThreadDelete(event) => {
                let guild = GuildId(event.thread.guild_id.get());
                places::forget(bot, guild, ChannelId(event.thread.id.get())).await;
            }
            // An unavailable server is only an outage of Discord's.
            Event::GuildDelete(GuildDeleteEvent { guild, .. }) if guild.unavailable => {
                places::stop_clocks(bot, GuildId(guild.id.get())).await;
            }
            Event::GuildDelete(event) => {
                let guild = GuildId(event.guild.id.get());
                bot.access.note_left(guild);
                log_background(bot.club.record_presence(guild, false).await);
            }
            Event::Unknown(event) => Box::pin(unreadable::report(bot, &event)).await,
            _ => {}
        }
    }
}
