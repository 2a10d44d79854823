//! The commands that show how members stand.

use serenity::all::UserId;

use super::{Context, reply, suggested};
use crate::club::{MemberId, Period, Ranking, Result};
use crate::discord::answer::Reply;
use crate::discord::message::Message;
use crate::discord::views;
use crate::discord::visit::Visit;
use crate::rules::{GameKind, Rules};

pub async fn leaderboard_page(visit: &Visit, ranking: Ranking, page: u32) -> Result<Message> {
    let board = visit.club().leaderboard(visit.caller, ranking, page).await?;
    Ok(views::leaderboard(&board, visit.caller.member, visit.public_language().await?))
}

#[poise::command(slash_command)]
pub async fn leaderboard(
    ctx: Context<'_>,
    game: GameKind,
    #[autocomplete = "suggested"] rules: Option<String>,
    period: Option<Period>,
    #[min = 1] season: Option<u32>,
) -> Result<()> {
    let preset = rules.map(|typed| Rules::parse(game, &typed)).transpose()?.map(Rules::preset);
    let ranking = Ranking { game, preset, period: period.unwrap_or(Period::All), season };
    reply(ctx, Reply::Public(leaderboard_page(ctx.data(), ranking, 0).await?)).await
}

pub async fn profile_page(visit: &Visit, member: MemberId, page: u32) -> Result<Message> {
    let profile = visit.club().profile(visit.caller, member, page).await?;
    let language = visit.public_language().await?;
    // Without the permission, the profile goes without its chart.
    let look = match visit.require_pictures() {
        Ok(()) => Some(visit.club().channel_settings(visit.caller).await?.appearance.look),
        Err(_) => None,
    };
    Ok(visit.bot.painters.run(move || views::profile(&profile, language, look)).await)
}

#[poise::command(slash_command)]
pub async fn profile(ctx: Context<'_>, member: Option<UserId>) -> Result<()> {
    let visit = ctx.data();
    let member = member.map_or(visit.caller.member, |id| MemberId(id.get()));
    reply(ctx, Reply::Public(profile_page(visit, member, 0).await?)).await
}
