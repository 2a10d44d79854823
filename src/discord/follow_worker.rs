//! Redraws private views and pads when their games change, in this process or in another.

use std::sync::Arc;

use tokio::task::JoinSet;
use tokio::time::sleep;

use super::bot::Bot;
use super::delivery_error::DeliveryError;
use super::followers::{Follower, Place, Subscription, Surface};
use super::rest::RestError;
use super::{pad, private_view};
use crate::club::{Result, Stage};
use crate::telemetry::log_background;
use crate::timing::TIMING;

/// It bounds memory, and how many pictures a public board can wait behind.
const MAX_REDRAWS: usize = 64;

pub async fn run(bot: Arc<Bot>) {
    let mut redraws = JoinSet::new();
    loop {
        sleep(TIMING.follow_interval.duration()).await;
        while redraws.try_join_next().is_some() {}
        let outcome = start_redraws(&bot, &mut redraws).await;
        if outcome.is_err() {
            sleep(TIMING.error_backoff.duration()).await;
        }
        log_background(outcome);
    }
}

async fn start_redraws(bot: &Arc<Bot>, redraws: &mut JoinSet<()>) -> Result<()> {
    let tables = bot.followers.tables();
    if tables.is_empty() {
        return Ok(());
    }
    let revisions = bot.club.revisions(&tables).await?.into_iter().collect();
    for follower in bot.followers.claim_behind(&revisions, MAX_REDRAWS - redraws.len()) {
        let bot = bot.clone();
        redraws.spawn(async move {
            let shown = match redraw(&bot, &follower).await {
                Ok(shown) => shown,
                Err(DeliveryError::Discord(RestError::Paused(wait))) => {
                    bot.followers.pause(&follower, wait);
                    Some(follower.subscription)
                }
                // A follow-up may have arrived despite the error, so it is not sent again.
                Err(error)
                    if error.is_transient() && follower.subscription.place != Place::Unsent =>
                {
                    sleep(TIMING.error_backoff.duration()).await;
                    Some(follower.subscription)
                }
                // Usually the member has dismissed it.
                Err(_) => None,
            };
            bot.followers.release(&follower, shown);
        });
    }
    Ok(())
}

/// Returns what the follower shows now, unless there is no more to follow.
async fn redraw(
    bot: &Bot,
    Follower { subscription: before, token, .. }: &Follower,
) -> std::result::Result<Option<Subscription>, DeliveryError> {
    let Some(table) = bot.club.table(before.table).await? else { return Ok(None) };
    let mut after = Subscription {
        place: before.place,
        ..Subscription::new(&table, before.caller, before.viewer, before.surface)
    };
    if before.place == Place::Unsent {
        match table.stage() {
            Stage::Waiting => return Ok(Some(after)),
            // A follow-up can only go to its interaction's channel.
            _ if table.is_over()
                || table.awaits_thread()
                || table.channel != before.caller.channel =>
            {
                return Ok(None);
            }
            _ if table.message.is_none() => return Ok(Some(*before)),
            _ => {}
        }
    }
    let is_over = table.is_over();
    let (message, note) = match before.surface {
        // Redrawing the same position would put down a piece that the member has picked.
        Surface::Pad => (
            (!table.has_position_of(before.revision)).then(|| pad::draw(bot, &table, &after, None)),
            pad::note(bot, table, &after, before.offer).await,
        ),
        Surface::View => {
            let drawing = private_view::drawing(table, &after, bot.club.now());
            (Some(bot.render_pool.run_in_background(drawing).await), None)
        }
    };
    if let Some(message) = message {
        match before.place {
            Place::Answer => bot.rest.edit_answer(token, &message).await?,
            Place::FollowUp(id) => bot.rest.edit_follow_up(token, id, &message).await?,
            Place::Unsent => {
                after.place = Place::FollowUp(bot.rest.follow_up(token, &message).await?);
            }
        }
        after.record_shown(&bot.club);
    }
    if let Some(note) = note
        && let Err(failure) = bot.rest.follow_up(token, &note).await
    {
        tracing::warn!(%failure, "a pad's note did not get through");
    }
    Ok((!is_over).then_some(after))
}
