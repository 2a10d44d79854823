//! The commands that show how members stand.

use serenity::all::UserId;

use super::framework::{Context, reply, suggested};
use crate::club::{MemberId, Period, Ranking, Result};
use crate::discord::context::RequestContext;
use crate::discord::message::Message;
use crate::discord::reply::Reply;
use crate::discord::views;
use crate::rules::{GameKind, Rules};

pub async fn leaderboard_page(
    request: &RequestContext,
    ranking: Ranking,
    page: u32,
) -> Result<Message> {
    let board = request.club().leaderboard(request.caller, ranking, page).await?;
    let (caller, ranked) = (request.caller.member, board.standings.page.iter());
    let roster = request.roster(ranked.map(|placed| placed.member).chain([caller])).await;
    Ok(views::leaderboard(&board, caller, &roster, request.public_language().await?))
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

pub async fn profile_page(
    request: &RequestContext,
    member: MemberId,
    page: u32,
) -> Result<Message> {
    let profile = request.club().profile(request.caller, member, page).await?;
    let rivals = profile.rivals.iter().map(|(rival, _)| *rival);
    let opponents = profile.recent.iter().flat_map(|table| table.others(member));
    let roster = request.roster([member].into_iter().chain(rivals).chain(opponents)).await;
    let language = request.public_language().await?;
    // Without the permission, the profile goes without its chart.
    let look = match request.require_pictures() {
        Ok(()) => Some(request.club().channel_settings(request.caller).await?.appearance.look),
        Err(_) => None,
    };
    Ok(request.bot.render_pool.run(move || views::profile(&profile, &roster, language, look)).await)
}

#[poise::command(slash_command)]
pub async fn profile(ctx: Context<'_>, member: Option<UserId>) -> Result<()> {
    let request = ctx.data();
    let member = member.map_or(request.caller.member, |id| MemberId(id.get()));
    reply(ctx, Reply::Public(profile_page(request, member, 0).await?)).await
}
