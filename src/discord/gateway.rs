//! The connections over which Discord sends interactions.

use std::sync::Arc;

use futures_util::TryStreamExt;
use futures_util::stream::FuturesUnordered;
use serenity::all::{ShardId, ShardInfo};
use tokio_util::sync::CancellationToken;

use super::bot::Bot;
use super::rest::when_available;
use super::session_starts::SessionStarts;
use super::shard::{Shard, Shared};
use crate::settings::Settings;

/// Clones share the shards.
#[derive(Clone)]
pub struct Gateway {
    shards: Arc<[Shard]>,
    pub total_shards: u32,
}

impl Gateway {
    pub async fn prepare(bot: &Arc<Bot>, settings: &Settings) -> anyhow::Result<Self> {
        let info = when_available(&bot.rest.host, || bot.rest.gateway()).await;
        let info = info.map_err(|failure| failure.at_start(settings))?;
        let advised = info.shards.max(1);
        let (own, total) = settings.shards.clone().unwrap_or((0..=advised - 1, advised));
        let starts = SessionStarts::new(info.session_start_limit);
        let shared = Arc::new(Shared::new(bot.clone(), info.url, starts));
        let shards = own.map(|id| Shard::new(shared.clone(), ShardInfo { id: ShardId(id), total }));
        Ok(Self { shards: shards.collect(), total_shards: total })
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
        let shards: FuturesUnordered<_> =
            self.shards.iter().map(|shard| shard.run(&stop)).collect();
        shards.try_collect::<()>().await?;
        tracing::info!("stopping");
        Ok(())
    }
}
