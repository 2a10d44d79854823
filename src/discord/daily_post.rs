//! Sends a server's daily post.

use super::bot::Bot;
use super::delivery_error::DeliveryError;
use crate::club::{ChannelId, GuildId};

pub async fn send(_: &Bot, _: GuildId, _: ChannelId, _day: i64) -> Result<(), DeliveryError> {
    Ok(())
}
