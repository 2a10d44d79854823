//! Sends what is in the outbox. Each channel has a task of its own, so that a stuck one
//! delays no other.

use std::collections::HashMap;
use std::sync::Arc;

use tokio::task::{Id, JoinSet};
use tokio::time::{MissedTickBehavior, interval};
use tokio_util::sync::CancellationToken;

use super::bot::Bot;
use super::delivery;
use crate::club::{self, ChannelId};
use crate::telemetry::{count_error, log_background};
use crate::timing::TIMING;

/// Channels served at once. It bounds memory: each task holds a PNG while it waits for the rate
/// limiter.
const MAX_CHANNELS: usize = 256;

#[derive(Default)]
struct ChannelTasks {
    tasks: JoinSet<()>,
    channels: HashMap<Id, ChannelId>,
}

impl ChannelTasks {
    async fn start_due(&mut self, bot: &Arc<Bot>) -> club::Result<()> {
        while let Some(done) = self.tasks.try_join_next_with_id() {
            self.channels.remove(&done.map_or_else(|panic| panic.id(), |(id, ())| id));
        }
        for channel in bot.club.channels_with_due_entries().await? {
            if self.channels.len() < MAX_CHANNELS
                && !self.channels.values().any(|busy| *busy == channel)
            {
                let bot = bot.clone();
                let task = self
                    .tasks
                    .spawn(async move { log_background(serve_channel(&bot, channel).await) });
                self.channels.insert(task.id(), channel);
            }
        }
        Ok(())
    }

    async fn finish(&mut self) {
        while self.tasks.join_next().await.is_some() {}
        self.channels.clear();
    }
}

pub async fn run(bot: Arc<Bot>, stop: CancellationToken) {
    log_background(bot.club.resume_outbox().await);
    let mut tasks = ChannelTasks::default();
    let mut tick = interval(TIMING.tick.duration());
    tick.set_missed_tick_behavior(MissedTickBehavior::Delay);
    while !stop.is_cancelled() {
        let outcome = tokio::select! {
            _ = tick.tick() => bot.club.flush_shown().await,
            () = bot.club.outbox_woken() => Ok(()),
            () = stop.cancelled() => Ok(()),
        };
        let outcome = outcome.and(tasks.start_due(&bot).await);
        if outcome.is_err() {
            tokio::time::sleep(TIMING.error_backoff.duration()).await;
        }
        log_background(outcome);
    }
    // Twice, because the first pass skips the channels whose tasks are still running.
    for _ in 0..2 {
        log_background(tasks.start_due(&bot).await);
        tasks.finish().await;
    }
    log_background(bot.club.flush_shown().await);
}

async fn serve_channel(bot: &Bot, channel: ChannelId) -> club::Result<()> {
    while let Some((entry, attempt)) = bot.club.claim_outbox_entry(channel).await? {
        let Err(error) = delivery::send(bot, entry).await else { continue };
        tracing::warn!(%error, ?entry, attempt, "a message did not get through");
        count_error("discord");
        if error.is_transient() {
            bot.club.retry_outbox_entry(entry, attempt).await?;
        } else {
            bot.club.finish_outbox_entry(entry).await?;
        }
    }
    Ok(())
}
