//! What the gateway tells us.

use std::sync::Arc;

use serenity::all::{Client, Context, FullEvent, GatewayIntents, ShardManager};
use tokio_util::sync::CancellationToken;

use super::bot::Bot;
use super::dispatch;
use super::permissions::invite_link;
use crate::club::GuildId;
use crate::telemetry::log_background;

pub struct Events {
    bot: Arc<Bot>,
    manager: Option<Arc<ShardManager>>,
    ready: CancellationToken,
}

impl Events {
    /// Interactions need no intent. This one, which is not privileged, tells of the bot's removal.
    pub const INTENTS: GatewayIntents = GatewayIntents::GUILDS;

    /// `ready` is cancelled, as a signal, once the first shard is ready.
    pub const fn new(bot: Arc<Bot>, ready: CancellationToken) -> Self {
        Self { bot, manager: None, ready }
    }
}

#[serenity::async_trait]
impl serenity::framework::Framework for Events {
    async fn init(&mut self, client: &Client) {
        self.manager = Some(client.shard_manager.clone());
    }

    async fn dispatch(&self, context: Context, event: FullEvent) {
        match (event, &self.manager) {
            (FullEvent::InteractionCreate { interaction }, Some(manager)) => {
                let work = dispatch::handle(&self.bot, (&context, manager), interaction);
                self.bot.tasks.track_future(work).await;
            }
            (FullEvent::Ready { data_about_bot: ready }, _) => {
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
            (FullEvent::GuildCreate { guild, .. }, _) => {
                log_background(self.bot.club.record_presence(GuildId(guild.id.get()), true).await);
            }
            // An unavailable server is only an outage of Discord's.
            (FullEvent::GuildDelete { incomplete: guild, .. }, _) if !guild.unavailable => {
                log_background(self.bot.club.record_presence(GuildId(guild.id.get()), false).await);
            }
            _ => {}
        }
    }
}
