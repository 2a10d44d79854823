//! The connections over which Discord sends interactions.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{anyhow, bail};
use futures_util::TryStreamExt;
use futures_util::stream::FuturesUnordered;
use serenity::all::{GatewayError, ShardId, ShardInfo};
use tokio_util::sync::CancellationToken;

use super::bot::Bot;
use super::rest::when_allowed;
use super::shard::{Shard, Shared};
use crate::settings::Settings;

/// A first connection that cannot be made is more likely a mistake than an outage.
const READY_DEADLINE: Duration = Duration::from_secs(45);

/// Clones share the shards.
#[derive(Clone)]
pub struct Gateway {
    shared: Arc<Shared>,
    shards: Arc<[Shard]>,
    pub total_shards: u32,
}

impl Gateway {
    pub async fn prepare(bot: &Arc<Bot>, settings: &Settings) -> anyhow::Result<Self> {
        let info = when_allowed(|| bot.rest.gateway()).await;
        let info = info.map_err(|failure| failure.at_start(settings))?;
        let advised = info.shards.max(1);
        let (own, total) = settings.shards.clone().unwrap_or((0..=advised - 1, advised));
        let shared = Arc::new(Shared::new(bot.clone(), info.url));
        let shards = own.map(|id| Shard::new(shared.clone(), ShardInfo { id: ShardId(id), total }));
        let shards = shards.collect::<Result<_, _>>()?;
        Ok(Self { shared, shards, total_shards: total })
    }

    /// The shards through which interactions can reach this process.
    pub async fn connected(&self) -> Vec<u32> {
        let mut connected = Vec::new();
        for shard in self.shards.iter() {
            connected.extend(shard.is_connected().await.then_some(shard.id().0));
        }
        connected
    }

    pub async fn is_connected(&self) -> bool {
        self.connected().await.len() == self.shards.len()
    }

    pub async fn run(&self, stop: CancellationToken) -> anyhow::Result<()> {
        let never_ready = async {
            if tokio::time::timeout(READY_DEADLINE, self.shared.ready.cancelled()).await.is_ok() {
                std::future::pending::<()>().await;
            }
        };
        let shards: FuturesUnordered<_> =
            self.shards.iter().map(|shard| shard.run(&stop)).collect();
        tokio::select! {
            outcome = shards.try_collect::<()>() => {
                outcome.map_err(explain)?;
                tracing::info!("stopping");
                Ok(())
            }
            () = never_ready => bail!("Discord's gateway did not answer within {READY_DEADLINE:?}"),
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
