//! The daily ritual: a post in each server that asks for it, and members' results and streaks.

mod post;
mod results;
mod schedule;
pub(super) mod streaks;

pub use post::{DailyPost, Week};
pub use results::Solved;
pub(super) use results::{record_solution, solution_of};
pub(super) use schedule::reschedule;

use super::stored::unreadable;
use super::{Caller, ChannelId, Club, GuildId, Result, Zone};
use crate::rules::GameKind;
use crate::store::{DailyRow, Tx};
pub use crate::store::{TopPlayer, Upset};
use crate::words::phrase;

const LAST_HOUR: u8 = 23;

/// What a server has asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyPlan {
    pub channel: ChannelId,
    /// In the server's time zone.
    pub hour: u8,
    pub game: GameKind,
}

impl DailyPlan {
    /// `None` while the post is off.
    fn read(row: &DailyRow) -> Result<Option<Self>> {
        let Some(channel) = row.channel else { return Ok(None) };
        Ok(Some(Self { channel, hour: hour_of(row), game: row.game.parse().map_err(unreadable)? }))
    }
}

fn hour_of(row: &DailyRow) -> u8 {
    row.hour.min(LAST_HOUR.into()) as u8
}

impl Club {
    pub async fn daily_plan(&self, guild: GuildId) -> Result<Option<DailyPlan>> {
        let row = self.store.read().await?.daily_post(guild).await?;
        row.as_ref().map_or(Ok(None), DailyPlan::read)
    }

    /// `None` turns the post off. A plan also ends a pause. If its hour has passed and today has had
    /// no post, that one is due at once.
    pub async fn set_daily_plan(&self, caller: Caller, plan: Option<DailyPlan>) -> Result<()> {
        Ok(self.write_daily_plan(caller, plan).await?.commit().await?)
    }

    /// For a plan whose hour and game the moderator has yet to see: it posts nothing at once.
    pub async fn begin_daily_plan(&self, caller: Caller, plan: DailyPlan) -> Result<()> {
        let (mut tx, now) = (self.write_daily_plan(caller, Some(plan)).await?, self.clock.now());
        let zone = Zone::of(&tx.server(caller.guild).await?);
        if let Some(row) = tx.daily_post(caller.guild).await?.filter(|row| row.due_at <= Some(now))
        {
            tx.put(&DailyRow { due_at: Some(zone.moment(zone.day(now) + 1, plan.hour)), ..row })
                .await?;
        }
        Ok(tx.commit().await?)
    }

    pub async fn today(&self, guild: GuildId) -> Result<i64> {
        Ok(Zone::of(&self.store.read().await?.server(guild).await?).day(self.clock.now()))
    }

    async fn write_daily_plan(&self, caller: Caller, plan: Option<DailyPlan>) -> Result<Tx> {
        if plan.is_some_and(|plan| plan.hour > LAST_HOUR || caller.guild.is_direct()) {
            return Err(phrase!("control-unknown").into());
        }
        let (mut tx, now) = (self.write_for_caller(caller).await?, self.clock.now());
        let row = match (plan, tx.daily_post(caller.guild).await?) {
            (Some(plan), before) => DailyRow {
                guild: caller.guild,
                channel: Some(plan.channel),
                hour: plan.hour.into(),
                game: plan.game.id().to_owned(),
                played_at: now,
                paused: false,
                ..before.unwrap_or_default()
            },
            (None, Some(before)) => DailyRow { channel: None, ..before },
            (None, None) => return Ok(tx),
        };
        tx.put(&row).await?;
        reschedule(&mut tx, caller.guild, now).await?;
        Ok(tx)
    }
}
