//! What a running bot does by itself: due work, daily posts, the computer's turns, chores, its
//! heartbeat and clean-up.

use std::collections::HashMap;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use crate::club::{Club, GuildId, Result};
use crate::telemetry::log_background;
use crate::timing::TIMING;

const MAX_COMPUTER_TURNS: usize = 512;

/// `shards` gives those of this process that are connected, and how many there are in all.
pub async fn run<F>(club: Club, shards: impl Fn() -> F, stop: CancellationToken)
where
    F: Future<Output = (Vec<u32>, u32)>,
{
    let heartbeat = || async {
        let (connected, total) = shards().await;
        club.record_uptime(&connected, total).await
    };
    // Not awaited: a long purge is resumed at the next start, so it must not delay a shutdown.
    tokio::spawn(clean_up(club.clone(), stop.clone()));
    tokio::join!(
        every(|| TIMING.tick.duration(), &stop, || club.run_due()),
        every(|| TIMING.tick.duration(), &stop, || club.queue_daily_posts()),
        every(|| TIMING.heartbeat.duration(), &stop, heartbeat),
        every(|| TIMING.tick.duration(), &stop, || club.forget_pair_counts()),
        do_chores(&club, &stop),
        play_computer_turns(&club, &stop)
    );
}

async fn clean_up(club: Club, stop: CancellationToken) {
    let work = || async { club.forget_solvers().await.and(club.clean_up().await) };
    every(|| Duration::from_mins(1), &stop, work).await;
}

/// A pass that has begun is finished before it stops.
async fn every<F>(interval: fn() -> Duration, stop: &CancellationToken, work: impl Fn() -> F)
where
    F: Future<Output = Result<()>>,
{
    while stop.run_until_cancelled(sleep(interval())).await.is_some() {
        let outcome = work().await;
        let has_failed = outcome.is_err();
        log_background(outcome);
        if has_failed {
            stop.run_until_cancelled(sleep(TIMING.error_backoff.duration())).await;
        }
    }
}

async fn back_off_on_error<T>(outcome: Result<T>) -> Option<T> {
    match outcome {
        Ok(done) => return Some(done),
        Err(error) => log_background(Err(error)),
    }
    sleep(TIMING.error_backoff.duration()).await;
    None
}

/// Each server's chores have a task, so that servers take turns and one that fails holds up no
/// other. A stop cuts them short, and the next start resumes them.
async fn do_chores(club: &Club, stop: &CancellationToken) {
    let mut tasks = HashMap::<GuildId, AbortOnDropHandle<_>>::new();
    let start_tasks = async {
        loop {
            sleep(TIMING.tick.duration()).await;
            tasks.retain(|_, task| !task.is_finished());
            for guild in
                back_off_on_error(club.servers_with_chores().await).await.unwrap_or_default()
            {
                let club = club.clone();
                let work = async move { back_off_on_error(club.do_chores(guild).await).await };
                tasks.entry(guild).or_insert_with(|| AbortOnDropHandle::new(tokio::spawn(work)));
            }
        }
    };
    stop.run_until_cancelled(start_tasks).await;
}

async fn play_computer_turns(club: &Club, stop: &CancellationToken) {
    let mut turns = JoinSet::new();
    loop {
        tokio::select! {
            () = sleep(TIMING.tick.duration()) => {}
            () = club.computer_woken() => {}
            () = stop.cancelled() => break,
        }
        while turns.try_join_next().is_some() {}
        let claimed = club.claim_computer_turns((MAX_COMPUTER_TURNS - turns.len()) as u32).await;
        for table in back_off_on_error(claimed).await.unwrap_or_default() {
            let club = club.clone();
            turns.spawn(async move { log_background(club.play_computer_turn(table).await) });
        }
    }
    while turns.join_next().await.is_some() {}
}
