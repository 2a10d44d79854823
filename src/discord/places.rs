//! Tells the club of places that are gone: deleted channels and threads, and servers in an outage.

use std::collections::HashSet;

use serenity::all::Guild;
use tokio::sync::Mutex;
use tokio::time::sleep;

use super::bot::Bot;
use crate::club::{ChannelId, GuildId, Result};
use crate::telemetry::log_background;
use crate::timing::TIMING;

/// Discord announces every server at once, so they take turns, and leave the database's
/// connections and the global rate limit to members.
static USING_DATABASE: Mutex<()> = Mutex::const_new(());
static ASKING_DISCORD: Mutex<()> = Mutex::const_new(());

/// Discord tells of a deletion only once, so a busy database is waited for.
async fn until_done<T, F: Future<Output = Result<T>>>(work: impl Fn() -> F) -> T {
    let _turn = USING_DATABASE.lock().await;
    loop {
        match work().await {
            Ok(done) => return done,
            Err(error) => log_background(Err(error)),
        }
        sleep(TIMING.error_backoff.duration()).await;
    }
}

pub async fn forget(bot: &Bot, guild: GuildId, place: ChannelId) {
    until_done(|| bot.club.forget_place(guild, place)).await;
}

pub async fn stop_clocks(bot: &Bot, guild: GuildId) {
    until_done(|| bot.club.stop_live_clocks(guild)).await;
}

/// A server's channels and active threads. One that is unavailable does not list them.
pub fn listed(guild: Guild) -> Option<HashSet<ChannelId>> {
    let threads = guild.threads.into_iter().map(|thread| thread.id);
    let places = guild.channels.into_keys().chain(threads).map(|id| ChannelId(id.get()));
    (!guild.unavailable).then(|| places.collect())
}

/// Discord is asked about each, since it may be an archived thread, or newer than the list.
pub async fn forget_unlisted(bot: &Bot, guild: GuildId, listed: &HashSet<ChannelId>) {
    for (place, is_allowed) in until_done(|| bot.club.places_not_in(guild, listed)).await {
        let _turn = ASKING_DISCORD.lock().await;
        // With no answer, the list decides for an allowed channel, which is never a thread.
        if !bot.rest.channel_exists(place).await.unwrap_or(!is_allowed) {
            forget(bot, guild, place).await;
        }
    }
}
