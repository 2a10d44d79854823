//! The daily post.

use super::{Caller, ChannelId, Club, GuildId, Result};
use crate::rules::GameKind;
use crate::store::Tx;

/// What a server has asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyPlan {
    pub channel: ChannelId,
    /// In the server's time zone.
    pub hour: u8,
    pub game: GameKind,
}

/// Call it after a server's time zone has changed, in the same transaction.
pub(super) async fn reschedule(_: &mut Tx, _: GuildId, _now: super::Millis) -> Result<()> {
    Ok(())
}

impl Club {
    pub async fn daily_plan(&self, _: GuildId) -> Result<Option<DailyPlan>> {
        Ok(None)
    }

    /// `None` turns the post off.
    pub async fn set_daily_plan(&self, _: Caller, _: Option<DailyPlan>) -> Result<()> {
        Ok(())
    }
}
