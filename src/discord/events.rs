//! What the gateway tells us.

use std::sync::Arc;

use serenity::all::{Context, FullEvent, GatewayIntents, ShardManager};
use tokio_util::sync::CancellationToken;

use super::bot::Bot;
use super::permissions::invite_link;
use super::{dispatch, places};
use crate::club::{ChannelId, GuildId};
use crate::telemetry::log_background;

pub struct Events {
    bot: Arc<Bot>,
    manager: Arc<ShardManager>,
    ready: CancellationToken,
}

impl Events {
    /// Interactions need no intent. This one, which is not privileged, tells of the bot's removal
    /// and of deleted channels.
    pub const INTENTS: GatewayIntents = GatewayIntents::GUILDS;

    /// `ready` is cancelled, as a signal, once the first shard is ready.
    pub const fn new(bot: Arc<Bot>, manager: Arc<ShardManager>, ready: CancellationToken) -> Self {
        Self { bot, manager, ready }
    }
}

#[serenity::async_trait]
impl serenity::framework::Framework for Events {
    async fn dispatch(&self, context: Context, event: FullEvent) {
        self.bot.club.record_heard(context.shard_id.0);
        match event {
            FullEvent::InteractionCreate { interaction } => {
                let work = dispatch::handle(&self.bot, (&context, &self.manager), interaction);
                self.bot.tasks.track_future(work).await;
            }
            FullEvent::Ready { data_about_bot: ready } => {
                let (name, shard) = (&ready.user.name, context.shard_id.0);
                let shards = ready.shard.map_or(1, |shard| shard.total).max(1);
                self.bot.club.record_connected(shard, shards);
                tracing::info!("connected as {name} on shard {shard}");
                if !self.ready.is_cancelled() {
                    tracing::info!("invite the bot with {}", invite_link(self.bot.application.id));
                    self.ready.cancel();
                }
                let present = ready.guilds.iter().map(|guild| GuildId(guild.id.get())).collect();
                log_background(self.bot.club.record_servers((shard, shards), &present).await);
            }
            FullEvent::GuildCreate { guild, .. } => {
                let (guild, listed) = (GuildId(guild.id.get()), places::listed(guild));
                log_background(self.bot.club.record_presence(guild, true).await);
                if let Some(listed) = listed {
                    places::forget_unlisted(&self.bot, guild, &listed).await;
                }
            }
            FullEvent::ChannelDelete { channel, .. } => {
                let guild = GuildId(channel.guild_id.get());
                places::forget(&self.bot, guild, ChannelId(channel.id.get())).await;
            }
            FullEvent::ThreadDelete { thread, .. } => {
                let guild = GuildId(thread.guild_id.get());
                places::forget(&self.bot, guild, ChannelId(thread.id.get())).await;
            }
            // An unavailable server is only an outage of Discord's.
            FullEvent::GuildDelete { incomplete: guild, .. } if guild.unavailable => {
                places::stop_clocks(&self.bot, GuildId(guild.id.get())).await;
            }
            FullEvent::GuildDelete { incomplete: guild, .. } => {
                log_background(self.bot.club.record_presence(GuildId(guild.id.get()), false).await);
            }
            _ => {}
        }
    }
}
