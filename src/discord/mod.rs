//! The bot as Discord sees it: commands and taps in, messages out.

mod answer;
mod autocomplete;
mod chores;
mod commands;
mod control;
mod courier;
mod dispatch;
mod errands;
mod events;
mod gateway;
mod message;
mod monitor;
mod pace;
mod painters;
mod permissions;
mod receipts;
mod rest;
mod taps;
mod views;
mod visit;

use std::sync::Arc;

use anyhow::Context;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use control::Control;
pub use permissions::invite_link;
pub use rest::Rest;

use crate::club::{Clock, Club};
use crate::settings::Settings;
use crate::store::Store;
use crate::timing::TIMING;

const MOST_FOLLOWERS: usize = 200;

/// What every task of a running bot shares.
struct Bot {
    club: Club,
    rest: Rest,
    application: rest::Application,
    doorman: dispatch::Doorman,
    /// Work that must finish before the bot exits.
    tasks: TaskTracker,
    painters: painters::Painters,
    receipts: receipts::Receipts,
    /// Bounds the private views that are kept up to date.
    followers: Arc<Semaphore>,
}

/// Runs the bot until `stop` is cancelled or Discord turns it away for good.
pub async fn serve(settings: &Settings, stop: CancellationToken) -> anyhow::Result<()> {
    let rest = Rest::new(settings)?;
    let store = Store::open(&settings.database)
        .await
        .with_context(|| format!("cannot use the database {}", settings.database))?;
    let application = rest.application().await.map_err(|failure| failure.at_start(settings))?;
    commands::register(&rest, application.id, settings).await?;

    let bot = Arc::new(Bot {
        club: Club::new(store.clone(), Clock::system()),
        rest,
        application,
        doorman: dispatch::Doorman::new(settings.member_rate),
        tasks: TaskTracker::new(),
        followers: Arc::new(Semaphore::new(MOST_FOLLOWERS)),
        painters: painters::Painters::new(),
        receipts: receipts::Receipts::default(),
    });
    bot.painters.run(crate::render::warm_up).await;
    let gateway = gateway::Gateway::prepare(&bot, settings).await?;
    if let Some(address) = settings.http {
        monitor::start(address, &bot, gateway.status()).await?;
    }
    let quiet = CancellationToken::new();
    let courier = tokio::spawn(courier::run(bot.clone(), quiet.clone()));
    let idle = CancellationToken::new();
    bot.tasks.spawn(chores::run(bot.clone(), gateway.status(), idle.clone()));

    let outcome = gateway.run(stop).await;

    idle.cancel();
    bot.tasks.close();
    let wound_down = async {
        bot.tasks.wait().await;
        quiet.cancel();
        let _ = courier.await;
        store.close().await;
    };
    if tokio::time::timeout(TIMING.shutdown_timeout.duration(), wound_down).await.is_err() {
        tracing::warn!("stopped with messages unsent; they follow after the next start");
    }
    outcome
}
