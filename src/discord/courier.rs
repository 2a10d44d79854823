//! Works off the outbox. Each channel has a task of its own, so that a stuck
//! one delays no other.

use std::collections::HashMap;
use std::sync::Arc;

use tokio::task::{Id, JoinSet};
use tokio::time::{MissedTickBehavior, interval};
use tokio_util::sync::CancellationToken;

use super::monitor::{count_error, log_background};
use super::{Bot, errands};
use crate::club::{self, ChannelId};
use crate::timing::TIMING;

/// Each holds a drawn board while it waits its turn under the global limit.
const MOST_CHANNELS: usize = 256;

#[derive(Default)]
struct Rounds {
    tasks: JoinSet<()>,
    channels: HashMap<Id, ChannelId>,
}

impl Rounds {
    async fn start_due(&mut self, bot: &Arc<Bot>) -> club::Result<()> {
        while let Some(done) = self.tasks.try_join_next_with_id() {
            self.channels.remove(&done.map_or_else(|panic| panic.id(), |(id, ())| id));
        }
        for channel in bot.club.channels_with_errands().await? {
            if self.channels.len() < MOST_CHANNELS
                && !self.channels.values().any(|busy| *busy == channel)
            {
                let bot = bot.clone();
                let round = self
                    .tasks
                    .spawn(async move { log_background(serve_channel(&bot, channel).await) });
                self.channels.insert(round.id(), channel);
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
    log_background(bot.club.resume_errands().await);
    let mut rounds = Rounds::default();
    let mut tick = interval(TIMING.tick.duration());
    tick.set_missed_tick_behavior(MissedTickBehavior::Delay);
    while !stop.is_cancelled() {
        let outcome = tokio::select! {
            _ = tick.tick() => bot.club.flush_shown().await,
            () = bot.club.errand_queued() => Ok(()),
            () = stop.cancelled() => Ok(()),
        };
        let outcome = outcome.and(rounds.start_due(&bot).await);
        if outcome.is_err() {
            // A failing database is asked, and logged, once a second at most.
            tokio::time::sleep(TIMING.error_backoff.duration()).await;
        }
        log_background(outcome);
    }
    // The last pass may have missed what came due during it, and a busy channel sits one out.
    for _ in 0..2 {
        log_background(rounds.start_due(&bot).await);
        rounds.finish().await;
    }
    log_background(bot.club.flush_shown().await);
}

async fn serve_channel(bot: &Bot, channel: ChannelId) -> club::Result<()> {
    while let Some((errand, attempt)) = bot.club.claim_errand(channel).await? {
        let Err(setback) = errands::run(bot, errand).await else { continue };
        tracing::warn!(%setback, ?errand, attempt, "a message did not get through");
        count_error("discord");
        if setback.is_passing() {
            bot.club.retry_errand(errand, attempt).await?;
        } else {
            bot.club.drop_errand(errand).await?;
        }
    }
    Ok(())
}
