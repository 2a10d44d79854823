//! Sends a server's daily post.

use super::bot::Bot;
use super::delivery_error::DeliveryError;
use super::views;
use crate::club::{ChannelId, GuildId};

pub async fn send(
    bot: &Bot,
    guild: GuildId,
    channel: ChannelId,
    day: i64,
) -> Result<(), DeliveryError> {
    const UNKNOWN_CHANNEL: u32 = 10003;
    let Some(post) = bot.club.daily_post(guild, channel, day).await? else { return Ok(()) };
    // A roster waits only as long as an answer can. A post has time for slower look-ups.
    bot.roster(guild, post.members()).await;
    let roster = bot.roster(guild, post.members()).await;
    let draw = move || views::daily_post(&post, &roster);
    let message = bot.render_pool.run_in_background(draw).await;
    // The hyphen keeps it apart from the nonces of other posts.
    let nonce = format!("{guild:x}-{day:x}");
    let Err(failure) = bot.rest.post(channel, &message, nonce).await else { return Ok(()) };
    if !failure.is_transient() {
        bot.club.record_daily_post_refused(guild, day).await?;
    }
    if failure.code() == UNKNOWN_CHANNEL {
        Box::pin(bot.club.forget_place(guild, channel)).await?;
    }
    Err(failure.into())
}
