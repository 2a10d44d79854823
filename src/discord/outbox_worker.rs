//! Sends what is in the outbox. Each channel that is being served has a task of its own.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use tokio::task::{Id, JoinError, JoinSet};
use tokio::time::{MissedTickBehavior, interval};
use tokio_util::sync::CancellationToken;

use super::bot::Bot;
use super::channel_queue::ChannelQueue;
use super::delivery;
use super::delivery_error::DeliveryError;
use super::rest::RestError;
use crate::club::{self, ChannelId, Urgency};
use crate::telemetry::{count_error, log_background};
use crate::timing::TIMING;

#[derive(Default)]
struct ChannelTasks {
    queue: ChannelQueue,
    /// Each says whether it found an entry, so that there may be more.
    tasks: JoinSet<bool>,
    turns: HashMap<Id, (ChannelId, Urgency)>,
}

impl ChannelTasks {
    async fn queue_due(&mut self, bot: &Bot) -> club::Result<()> {
        for (channel, urgency) in bot.club.channels_with_due_entries().await? {
            self.queue.push(channel, urgency);
        }
        Ok(())
    }

    fn start_queued(&mut self, bot: &Arc<Bot>) {
        while let Some((channel, urgency)) = self.queue.pop(Instant::now()) {
            let bot = bot.clone();
            let task = self.tasks.spawn(async move {
                let outcome = send_next(&bot, channel, urgency).await;
                let has_sent = matches!(outcome, Ok(true));
                log_background(outcome.map(drop));
                has_sent
            });
            self.turns.insert(task.id(), (channel, urgency));
        }
    }

    fn end_turn(&mut self, done: Result<(Id, bool), JoinError>) {
        let (id, has_sent) = done.unwrap_or_else(|panic| (panic.id(), false));
        let Some((channel, urgency)) = self.turns.remove(&id) else { return };
        self.queue.release(channel);
        if has_sent {
            self.queue.push(channel, urgency);
        }
    }

    async fn drain(&mut self, bot: &Arc<Bot>) {
        loop {
            self.start_queued(bot);
            let Some(done) = self.tasks.join_next_with_id().await else { return };
            self.end_turn(done);
        }
    }
}

pub async fn run(bot: Arc<Bot>, stop: CancellationToken) {
    log_background(bot.club.resume_outbox().await);
    let mut tasks = ChannelTasks::default();
    let mut tick = interval(TIMING.tick.duration());
    tick.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        let outcome = tokio::select! {
            _ = tick.tick() => bot.club.flush_shown().await.and(tasks.queue_due(&bot).await),
            () = bot.club.outbox_woken() => tasks.queue_due(&bot).await,
            Some(done) = tasks.tasks.join_next_with_id() => {
                tasks.end_turn(done);
                Ok(())
            }
            () = stop.cancelled() => break,
        };
        tasks.start_queued(&bot);
        if outcome.is_err() {
            tokio::time::sleep(TIMING.error_backoff.duration()).await;
        }
        log_background(outcome);
    }
    // Twice, because showing a board can make more come due.
    for _ in 0..2 {
        log_background(tasks.queue_due(&bot).await);
        tasks.drain(&bot).await;
    }
    log_background(bot.club.flush_shown().await);
}

/// Returns whether the channel had an entry that was due.
async fn send_next(bot: &Bot, channel: ChannelId, urgency: Urgency) -> club::Result<bool> {
    let Some((entry, attempt)) = bot.club.claim_outbox_entry(channel, urgency).await? else {
        return Ok(false);
    };
    let Err(error) = Box::pin(delivery::send(bot, entry, attempt)).await else { return Ok(true) };
    tracing::warn!(%error, ?entry, attempt, "a message did not get through");
    count_error("discord");
    match error {
        DeliveryError::Discord(RestError::Paused(wait)) => {
            bot.club.postpone_outbox_entry(entry, wait).await?;
        }
        _ if error.is_transient() => bot.club.retry_outbox_entry(entry, attempt).await?,
        _ => bot.club.finish_outbox_entry(entry).await?,
    }
    Ok(true)
}
