//! The connection over which Discord sends interactions.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{anyhow, bail};
use serenity::all::{Client, ClientBuilder, ConnectionStage, GatewayError, ShardManager};
use tokio_util::sync::CancellationToken;

use super::bot::Bot;
use super::events::Events;
use crate::settings::Settings;

/// serenity would try for ever to make a first connection that cannot be made.
const READY_DEADLINE: Duration = Duration::from_secs(45);

pub struct Gateway {
    client: Client,
    shards: RangeInclusive<u32>,
    total_shards: u32,
    ready: CancellationToken,
}

/// Tells whether interactions can reach this process.
#[derive(Clone)]
pub struct GatewayStatus {
    manager: Arc<ShardManager>,
    own_shards: usize,
    pub total_shards: u32,
}

impl GatewayStatus {
    pub async fn connected(&self) -> Vec<u32> {
        let runners = self.manager.runners.lock().await;
        let connected =
            runners.iter().filter(|(_, runner)| runner.stage == ConnectionStage::Connected);
        connected.map(|(shard, _)| shard.0).collect()
    }

    pub async fn is_connected(&self) -> bool {
        self.connected().await.len() == self.own_shards
    }
}

impl Gateway {
    pub async fn prepare(bot: &Arc<Bot>, settings: &Settings) -> anyhow::Result<Self> {
        let info = bot.rest.gateway().await.map_err(|failure| failure.at_start(settings))?;
        let ready = CancellationToken::new();
        let events = Events::new(bot.clone(), ready.clone());
        let client = ClientBuilder::new_with_http(bot.rest.for_gateway(), Events::INTENTS);
        let client = client.framework(events).await?;
        // If its own request for the address failed, serenity has fallen back to discord.gg.
        *client.ws_url.lock().await = info.url;
        let total = info.shards.max(1);
        let (shards, total_shards) = settings.shards.clone().unwrap_or((0..=total - 1, total));
        Ok(Self { client, shards, total_shards, ready })
    }

    pub fn status(&self) -> GatewayStatus {
        GatewayStatus {
            manager: self.client.shard_manager.clone(),
            own_shards: self.shards.clone().count(),
            total_shards: self.total_shards,
        }
    }

    pub async fn run(mut self, stop: CancellationToken) -> anyhow::Result<()> {
        let manager = self.client.shard_manager.clone();
        // serenity takes the end of this range as the last shard, not as one past it.
        let shards = *self.shards.start()..*self.shards.end();
        let never_ready = async {
            if tokio::time::timeout(READY_DEADLINE, self.ready.cancelled()).await.is_ok() {
                std::future::pending::<()>().await;
            }
        };
        tokio::select! {
            outcome = self.client.start_shard_range(shards, self.total_shards) => outcome.map_err(explain),
            () = never_ready => bail!("Discord's gateway did not answer within {READY_DEADLINE:?}"),
            () = stop.cancelled() => {
                tracing::info!("stopping");
                let _ = tokio::time::timeout(Duration::from_secs(2), manager.shutdown_all()).await;
                Ok(())
            }
        }
    }
}

fn explain(error: serenity::Error) -> anyhow::Error {
    match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => {
            anyhow!(
                "Discord's gateway refused DISCORD_TOKEN. If the token was reset, set the new one"
            )
        }
        serenity::Error::Gateway(
            GatewayError::InvalidShardData | GatewayError::OverloadedShard,
        ) => {
            anyhow!("Discord's gateway refused the shards. Check QIPAN_SHARDS, or leave it out")
        }
        other => anyhow!("Discord's gateway closed for good: {other}"),
    }
}
