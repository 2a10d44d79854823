//! What a running bot does by itself: the schedule, the computer's turns, its heartbeat, tidying.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::Bot;
use super::gateway::Status;
use super::monitor::log_background;
use crate::club::Result;
use crate::timing::TIMING;

const MOST_THINKING: usize = 512;

pub async fn run(bot: Arc<Bot>, gateway: Status, stop: CancellationToken) {
    let club = &bot.club;
    let beat = || async { club.beat(&gateway.connected().await, gateway.total).await };
    // A long purge is resumed at the next start, so nothing waits for it.
    let (tidier, tidying) = (bot.clone(), stop.clone());
    tokio::spawn(
        async move { every(Duration::from_mins(1), &tidying, || tidier.club.tidy()).await },
    );
    tokio::join!(
        every(TIMING.tick.duration(), &stop, || club.run_due()),
        every(TIMING.heartbeat.duration(), &stop, beat),
        think(&bot, &stop)
    );
}

/// A pass that has begun is finished before it stops.
async fn every<F>(pause: Duration, stop: &CancellationToken, work: impl Fn() -> F)
where
    F: Future<Output = Result<()>>,
{
    while stop.run_until_cancelled(sleep(pause)).await.is_some() {
        let outcome = work().await;
        let has_failed = outcome.is_err();
        log_background(outcome);
        if has_failed {
            stop.run_until_cancelled(sleep(TIMING.error_backoff.duration())).await;
        }
    }
}

async fn think(bot: &Arc<Bot>, stop: &CancellationToken) {
    let mut thoughts = JoinSet::new();
    loop {
        tokio::select! {
            () = sleep(TIMING.tick.duration()) => {}
            () = bot.club.computer_woken() => {}
            () = stop.cancelled() => break,
        }
        while thoughts.try_join_next().is_some() {}
        match bot.club.claim_thinking((MOST_THINKING - thoughts.len()) as u32).await {
            Ok(games) => {
                for (id, bot) in games.into_iter().zip(std::iter::repeat(bot.clone())) {
                    thoughts.spawn(async move { log_background(bot.club.think(id).await) });
                }
            }
            Err(error) => {
                log_background(Err(error));
                sleep(TIMING.error_backoff.duration()).await;
            }
        }
    }
    while thoughts.join_next().await.is_some() {}
}
