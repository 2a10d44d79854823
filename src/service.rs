//! Starts the parts of a running bot, and stops them in order.

use std::sync::{Arc, OnceLock};

use anyhow::Context;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use crate::club::{Clock, Club};
use crate::discord::{
    Bot, Gateway, Rest, emoji_worker, follow_worker, keep_registered, naming_worker, outbox_worker,
    register_or_postpone, when_available,
};
use crate::settings::Settings;
use crate::store::Store;
use crate::timing::TIMING;
use crate::{daily_backup, monitor, scheduler};

struct Started {
    store: Store,
    club: Club,
    bot: Arc<Bot>,
    gateway: Gateway,
    has_registered: bool,
}

async fn start(settings: &Settings) -> anyhow::Result<Started> {
    for warning in &settings.warnings {
        tracing::warn!("{warning}");
    }
    let rest = Rest::new(settings)?;
    let store = Store::open(&settings.database)
        .await
        .with_context(|| format!("cannot use the database {}", settings.database))?;
    let club = Club::new(store.clone(), Clock::system());
    club.resume_time().await?;
    let monitored = Arc::new(OnceLock::new());
    if let Some(address) = settings.http {
        monitor::start(address, club.clone(), monitored.clone()).await?;
    }

    let application = when_available(&rest.host, || rest.application()).await;
    let application = application.map_err(|failure| failure.at_start(settings))?;
    application.require_gateway_delivery()?;
    let bot = Arc::new(Bot::new(club.clone(), rest, application, settings).await?);
    let has_registered = register_or_postpone(&bot).await?;
    let gateway = Gateway::prepare(&bot, settings).await?;
    monitored.get_or_init(|| gateway.clone());
    Ok(Started { store, club, bot, gateway, has_registered })
}

/// Runs the bot until `stop` is cancelled or Discord refuses it for good.
pub async fn run(settings: &Settings, stop: CancellationToken) -> anyhow::Result<()> {
    let Some(started) = stop.run_until_cancelled(start(settings)).await else { return Ok(()) };
    let Started { store, club, bot, gateway, has_registered } = started?;
    let status = gateway.clone();
    let (stop_outbox, stop_scheduler) = (CancellationToken::new(), CancellationToken::new());
    let outbox = tokio::spawn(outbox_worker::run(bot.clone(), stop_outbox.clone()));
    let shards = move || {
        let status = status.clone();
        async move { (status.connected().await, status.total_shards) }
    };
    bot.tasks.spawn(scheduler::run(club, shards, stop_scheduler.clone()));

    // Nothing is lost when these are cut short.
    let mut disposable = JoinSet::new();
    disposable.spawn(keep_registered(bot.clone(), has_registered));
    disposable.spawn(follow_worker::run(bot.clone()));
    disposable.spawn(naming_worker::run(bot.clone()));
    disposable.spawn(emoji_worker::run(bot.clone()));
    let (database, backups) = (settings.database.clone(), settings.backups.clone());
    disposable.spawn(daily_backup::run(database, backups, Clock::system()));

    let outcome = gateway.run(stop).await;
    drop(disposable);

    // The outbox stops last, since the other tasks add to it as they finish.
    stop_scheduler.cancel();
    bot.tasks.close();
    let shutdown = async {
        bot.tasks.wait().await;
        stop_outbox.cancel();
        let _ = outbox.await;
        store.close().await;
    };
    if tokio::time::timeout(TIMING.shutdown_timeout.duration(), shutdown).await.is_err() {
        tracing::warn!("stopped with messages unsent; they follow after the next start");
    }
    outcome
}
