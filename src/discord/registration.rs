//! Keeps Discord's lists of commands as they should be: ours in one scope, and none in any other.

use std::sync::Arc;

use anyhow::anyhow;
use serde_json::Value;
use serenity::http::Route;
use tokio::time::sleep;

use super::bot::Bot;
use super::commands::{are_registered, definitions};
use super::delivery_error::DeliveryError;
use super::permissions::invite_link;
use super::rest::{Backoff, RestError};
use crate::club::GuildId;

/// The type of the command that Discord gives an application with Activities.
const ENTRY_POINT: u8 = 4;

/// Makes these the commands of a server, or the global ones, unless they are already.
async fn replace(bot: &Bot, scope: Option<GuildId>, mut ours: Vec<Value>) -> Result<(), RestError> {
    let application_id = bot.application.id;
    let route = match scope {
        Some(guild) => Route::GuildCommands { application_id, guild_id: guild.0.max(1).into() },
        None => Route::Commands { application_id },
    };
    let (entry_points, theirs): (Vec<_>, Vec<_>) =
        bot.rest.commands(route).await?.into_iter().partition(|it| it["type"] == ENTRY_POINT);
    if are_registered(&ours, &theirs) {
        return Ok(());
    }
    // Discord refuses a list that lacks it.
    ours.extend(entry_points);
    bot.rest.set_commands(route, &ours).await
}

async fn clear(bot: &Bot, scope: Option<GuildId>) -> Result<(), RestError> {
    match replace(bot, scope, Vec::new()).await {
        // Discord drops a server's commands when the application leaves it.
        Err(failure) if failure.is_no_access() => Ok(()),
        Err(failure) if !failure.is_transient() => {
            tracing::warn!(%failure, ?scope, "commands may be listed twice: old ones were not cleared");
            Ok(())
        }
        outcome => outcome,
    }
}

async fn synchronise(bot: &Bot) -> Result<(), DeliveryError> {
    let (own, recorded) = (bot.leftovers.own, bot.club.command_scopes().await?);
    // Recorded first, so that no crash leaves a copy that is never cleared.
    if let Some(guild) = own.filter(|guild| !recorded.contains(guild)) {
        bot.club.add_command_scopes(&[guild]).await?;
    }
    replace(bot, own, definitions(own.is_none())).await?;
    if own.is_some() {
        clear(bot, None).await?;
    }
    for guild in recorded.into_iter().filter(|guild| Some(*guild) != own) {
        clear(bot, Some(guild)).await?;
        bot.club.remove_command_scope(guild).await?;
    }
    Ok(())
}

/// Returns false if it has to wait. The bot can run meanwhile on the commands that Discord has.
pub async fn register_or_postpone(bot: &Bot) -> anyhow::Result<bool> {
    match (synchronise(bot).await, bot.leftovers.own) {
        (Ok(()), _) => Ok(true),
        (Err(error), _) if error.is_transient() => {
            tracing::warn!(
                "cannot register the commands: {error}; the bot goes on, and tries again"
            );
            Ok(false)
        }
        (Err(DeliveryError::Discord(failure)), Some(guild)) if failure.is_no_access() => {
            Err(anyhow!(
                "the bot is not in the server that DISCORD_GUILD_ID names ({guild}). Invite it with {}",
                invite_link(bot.application.id)
            ))
        }
        (Err(error), _) => Err(anyhow!(error).context("cannot register the commands")),
    }
}

async fn synchronise_patiently(bot: &Bot) {
    let mut backoff = Backoff::default();
    while let Err(error) = synchronise(bot).await {
        let pause = match &error {
            DeliveryError::Discord(failure) => backoff.pause_after(failure),
            DeliveryError::Club(_) => Some(backoff.next_pause()),
        };
        let Some(pause) = pause else {
            return tracing::error!("cannot register the commands: {error}");
        };
        tracing::warn!("cannot register the commands: {error}. Trying again in {pause:.0?}");
        sleep(pause).await;
    }
}

/// Finishes a registration that was postponed, and clears leftovers as they are found.
pub async fn keep_registered(bot: Arc<Bot>, has_registered: bool) {
    if !has_registered {
        synchronise_patiently(&bot).await;
    }
    loop {
        bot.leftovers.until_suspected().await;
        synchronise_patiently(&bot).await;
    }
}
