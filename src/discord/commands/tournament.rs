//! `/tournament`. Each subcommand answers with the tournament as it then stands.

use super::framework::{Context, parent, reply, suggested};
use super::playing::invitation;
use crate::club::{Format, Plan, Result, Tournament, TournamentKey};
use crate::discord::context::RequestContext;
use crate::discord::control::Action;
use crate::discord::message::Message;
use crate::discord::reply::Reply;
use crate::discord::views;
use crate::rules::GameKind;
use crate::words::phrase;

#[poise::command(
    slash_command,
    subcommands("create", "join", "leave", "start", "standings", "cancel")
)]
pub async fn tournament(_: Context<'_>) -> Result<()> {
    parent().await
}

async fn show(request: &RequestContext, tournament: &Tournament, page: u8) -> Message {
    let roster = request.roster(views::tournament_members(tournament, page)).await;
    views::tournament(tournament, page, &roster)
}

/// What a subcommand or a button does, to the tournament with this key or else the channel's.
pub async fn act(
    request: &RequestContext,
    key: Option<TournamentKey>,
    action: Action,
) -> Result<Message> {
    let (club, caller) = (request.club(), request.caller);
    let (tournament, page) = match action {
        Action::Join => (club.join_tournament(caller, key).await?, 0),
        Action::Leave => (club.leave_tournament(caller, key).await?, 0),
        Action::Start => {
            request.require_hosting().await?;
            (club.start_tournament(caller, key, request.is_moderator).await?, 0)
        }
        Action::Cancel => (club.cancel_tournament(caller, key, request.is_moderator).await?, 0),
        Action::Page(page) => (club.tournament(caller, key).await?, page),
        _ => return Err(phrase!("control-unknown").into()),
    };
    Ok(show(request, &tournament, page).await)
}

async fn answer(ctx: Context<'_>, action: Action) -> Result<()> {
    let (request, club, caller) = (ctx.data(), ctx.data().club(), ctx.data().caller);
    let Some(key) = club.stranded_tournament(caller).await? else {
        return reply(ctx, Reply::Public(act(request, None, action).await?)).await;
    };
    let has_moved = matches!(action, Action::Page(_) | Action::Start)
        && request.require_hosting().await.is_ok()
        && club.adopt_tournament(caller, key, request.is_moderator).await?;
    let mut message = act(request, Some(key), action).await?;
    let news = match club.tournament(caller, Some(key)).await? {
        tournament if tournament.is_over() => None,
        _ if has_moved => Some(phrase!("channel-has-tournament")),
        _ => Some(phrase!("channel-of-tournament-deleted")),
    };
    if let Some(news) = news {
        let news = request.public_language().await?.say(&news);
        message.content = format!("{}\n{news}", message.content);
    }
    reply(ctx, Reply::Public(message)).await
}

#[poise::command(slash_command)]
async fn create(
    ctx: Context<'_>,
    game: GameKind,
    format: Option<Format>,
    #[autocomplete = "suggested"] rules: Option<String>,
    rated: Option<bool>,
    #[autocomplete = "suggested"] clock: Option<String>,
    #[min = 1]
    #[max = 15]
    rounds: Option<u32>,
) -> Result<()> {
    let (request, games) = (ctx.data(), invitation(game, rules, rated, clock.as_deref())?);
    request.require_hosting().await?;
    let rounds = rounds.map(|rounds| rounds.clamp(1, 15));
    let plan = Plan { games, format: format.unwrap_or(Format::Swiss), rounds };
    let tournament = request.club().create_tournament(request.caller, plan).await?;
    reply(ctx, Reply::Public(show(request, &tournament, 0).await)).await
}

#[poise::command(slash_command)]
async fn join(ctx: Context<'_>) -> Result<()> {
    answer(ctx, Action::Join).await
}

#[poise::command(slash_command)]
async fn leave(ctx: Context<'_>) -> Result<()> {
    answer(ctx, Action::Leave).await
}

#[poise::command(slash_command)]
async fn start(ctx: Context<'_>) -> Result<()> {
    answer(ctx, Action::Start).await
}

#[poise::command(slash_command)]
async fn standings(ctx: Context<'_>) -> Result<()> {
    answer(ctx, Action::Page(0)).await
}

#[poise::command(slash_command)]
async fn cancel(ctx: Context<'_>) -> Result<()> {
    answer(ctx, Action::Cancel).await
}
