//! Uploads the pad's missing emojis in the background.

use std::sync::Arc;

use tokio::time::sleep;

use super::bot::Bot;
use super::rest::RestError;
use crate::render::Look;
use crate::rules::{GameKind, Position};
use crate::telemetry::count_error;
use crate::timing::TIMING;

pub async fn run(bot: Arc<Bot>) {
    if TIMING.warm_up {
        for preset in GameKind::ALL.into_iter().flat_map(|game| game.default_rules().presets()) {
            bot.emojis.set_for(&Position::start(preset.outcome), Look::default());
        }
    }
    loop {
        let was_refused = tokio::select! {
            () = bot.emojis.some_missing() => false,
            () = bot.rest.emojis_refused() => true,
        };
        let mut outcome = upload_missing(&bot).await;
        while let Err(RestError::Paused(wait)) = outcome {
            sleep(wait).await;
            outcome = upload_missing(&bot).await;
        }
        if let Err(failure) = &outcome {
            tracing::warn!(%failure, "pads show labels, because their emojis could not be uploaded");
            count_error("discord");
        }
        if was_refused || outcome.is_err() {
            sleep(TIMING.emoji_backoff.duration()).await;
        }
    }
}

/// It lists them every time, since the owner may have deleted some, or another process added them.
async fn upload_missing(bot: &Bot) -> Result<(), RestError> {
    let application = bot.application.id;
    for tile in bot.emojis.reconcile(bot.rest.emojis(application).await?) {
        let (png, tile) = bot.render_pool.run_in_background(move || (tile.png(), tile)).await;
        bot.emojis.record(bot.rest.upload_emoji(application, &tile.name, &png).await?);
    }
    Ok(())
}
