//! What a day's post holds. It is read when the post is sent, so it follows members' latest wishes.

use super::{DailyPlan, TopPlayer, Upset, streaks};
use crate::club::setup::server_language;
use crate::club::{
    Appearance, Caller, ChannelId, Club, GuildId, MemberId, Puzzle, Result, Scope, Zone, channels,
};
use crate::store::Session;
use crate::words::Language;

/// With the two of an upset, these are few enough to look up at once and to fit one message.
const MAX_SOLVERS: u32 = 10;
const MAX_TOP_PLAYERS: u32 = 5;
/// A win against a smaller gap in ratings surprises nobody.
const LEAST_UPSET: f64 = 50.0;

pub struct DailyPost {
    pub language: Language,
    pub appearance: Appearance,
    pub day: i64,
    pub puzzle: Puzzle,
    /// Yesterday's best who may be named, each with their tries.
    pub solvers: Vec<(MemberId, u32)>,
    /// All of yesterday's.
    pub solver_count: u32,
    /// The server's.
    pub streak: u32,
    /// On a Monday, if the week had results to show.
    pub week: Option<Week>,
    /// The posts pause after this one.
    pub is_last: bool,
}

/// The rated games from Monday to Sunday, of every game together.
pub struct Week {
    pub top: Vec<TopPlayer>,
    /// How many more share the last place in `top`.
    pub more: u32,
    pub upset: Option<Upset>,
}

impl DailyPost {
    pub fn members(&self) -> Vec<MemberId> {
        let mut members = Vec::new();
        if let Some(week) = &self.week {
            members.extend(week.top.iter().filter_map(|player| player.member));
            members.extend(week.upset.iter().flat_map(|upset| upset.players).flatten());
        }
        members.extend(self.solvers.iter().map(|(member, _)| member));
        members
    }
}

/// Day 0 was a Thursday.
const fn is_monday(day: i64) -> bool {
    day.rem_euclid(7) == 4
}

async fn past_week(
    db: &mut Session,
    guild: GuildId,
    zone: &Zone,
    day: i64,
) -> Result<Option<Week>> {
    if !is_monday(day) {
        return Ok(None);
    }
    let week = (guild, zone.moment(day - 7, 0), zone.moment(day, 0));
    let (top, total) = db.top_players(week, MAX_TOP_PLAYERS).await?;
    if top.is_empty() {
        return Ok(None);
    }
    let upset = db.biggest_upset(week, LEAST_UPSET).await?;
    Ok(Some(Week { more: total - top.len() as u32, top, upset }))
}

impl Club {
    /// `None` if that day is over, or the post is no longer wanted in that channel.
    pub async fn daily_post(
        &self,
        guild: GuildId,
        channel: ChannelId,
        day: i64,
    ) -> Result<Option<DailyPost>> {
        let (mut db, now) = (self.store.read().await?, self.clock.now());
        let server = db.server(guild).await?;
        let zone = Zone::of(&server);
        let Some(row) = db.daily_post(guild).await? else { return Ok(None) };
        let is_wanted = |plan: &DailyPlan| {
            plan.channel == channel && server.left_at.is_none() && zone.day(now) <= day
        };
        let Some(plan) = DailyPlan::read(&row)?.filter(is_wanted) else { return Ok(None) };
        let language = server_language(&server);
        let member = streaks::EVERYONE;
        let place = Caller { guild, channel, parent: None, member, locale: language };
        let appearance = channels::settings(&mut db, place).await?.appearance;
        let yesterday = (guild, day - 1, plan.game.id());
        let solvers = db.best_solvers(yesterday, MAX_SOLVERS).await?;
        let solver_count = db.solver_count(yesterday).await?;
        let streak = streaks::length(&db.streak(guild, member).await?, &zone, now);
        let week = past_week(&mut db, guild, &zone, day).await?;
        let (rules, _) = channels::variant(&mut db, place, plan.game, Scope::Channel).await?;
        drop(db);
        let puzzle = Puzzle::of_day(self.daily_puzzle(rules, day, None).await?);
        let is_last = row.paused;
        Ok(Some(DailyPost {
            language,
            appearance,
            day,
            puzzle,
            solvers,
            solver_count,
            streak,
            week,
            is_last,
        }))
    }
}
