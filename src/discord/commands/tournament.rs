//! `/tournament`, and what its subcommands and buttons share.

use super::framework::{Context, parent, reply, suggested};
use super::playing::invitation;
use crate::club::{Format, Plan, Result, Tournament, TournamentKey, Wish};
use crate::discord::context::RequestContext;
use crate::discord::message::Message;
use crate::discord::reply::{Card, Reply};
use crate::discord::views::{self, TournamentView};
use crate::rules::GameKind;
use crate::words::phrase;

#[poise::command(
    slash_command,
    subcommands("create", "join", "leave", "start", "standings", "cancel")
)]
pub async fn tournament(_: Context<'_>) -> Result<()> {
    parent().await
}

/// Makes a message that names the members of one page.
pub async fn show(
    request: &RequestContext,
    (tournament, page): (&Tournament, u8),
    message: impl FnOnce(TournamentView<'_>) -> Message,
) -> Message {
    let roster = request.roster(views::tournament_members(tournament, page)).await;
    message(TournamentView::new(tournament, &roster, request.club().now()).on_page(page))
}

/// Returns the tournament as it then stands.
pub async fn grant(request: &RequestContext, key: TournamentKey, wish: Wish) -> Result<Tournament> {
    let (club, caller, key) = (request.club(), request.caller, Some(key));
    match wish {
        Wish::Enter => club.join_tournament(caller, key).await,
        Wish::Leave => club.leave_tournament(caller, key).await,
        Wish::Start => {
            request.require_hosting().await?;
            club.start_tournament(caller, key, request.is_moderator).await
        }
        Wish::Cancel => club.cancel_tournament(caller, key, request.is_moderator).await,
        Wish::See => club.tournament(caller, key).await,
    }
}

/// Entering and leaving are answered in private, since the card shows them to the channel.
async fn answer(ctx: Context<'_>, wish: Wish) -> Result<()> {
    let (request, club, caller) = (ctx.data(), ctx.data().club(), ctx.data().caller);
    let meant = club.tournaments_meant((caller, request.is_moderator), wish).await?;
    let [only] = &meant[..] else {
        return reply(ctx, Reply::Private(views::which_tournament(&meant, wish, request.language)))
            .await;
    };
    let has_moved = only.is_stranded()
        && matches!(wish, Wish::See | Wish::Start)
        && request.require_hosting().await.is_ok()
        && club.adopt_tournament(caller, only.key, request.is_moderator).await?;
    let tournament = &grant(request, only.key, wish).await?;
    let news = if has_moved {
        Some(phrase!("channel-has-tournament"))
    } else {
        (tournament.is_stranded() && !tournament.is_over())
            .then(|| phrase!("channel-of-tournament-deleted"))
    };
    let answer = match wish {
        Wish::Enter | Wish::Leave => {
            Reply::Private(views::entry(tournament, caller.member, request.language))
        }
        Wish::Start | Wish::Cancel => Reply::Public(
            show(request, (tournament, 0), |view| view.with_news(news).status()).await,
        ),
        Wish::See => Reply::Public(
            show(request, (tournament, 0), |view| view.with_news(news).snapshot()).await,
        ),
    };
    reply(ctx, answer).await
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "poise makes an option of each")]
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
    name: Option<String>,
    starts: Option<String>,
    #[min = 1]
    #[max = 360]
    minutes: Option<u32>,
    #[min = 1]
    #[max = 90]
    days: Option<u32>,
) -> Result<()> {
    let (request, games) = (ctx.data(), invitation(game, rules, rated, clock.as_deref())?);
    request.require_hosting().await?;
    let plan = Plan { games, format, name, starts, rounds, minutes, days };
    let tournament = request.club().create_tournament(request.caller, plan).await?;
    let card = show(request, (&tournament, 0), |view| view.card()).await;
    reply(ctx, Card::New(Box::new(tournament), card)).await
}

#[poise::command(slash_command)]
async fn join(ctx: Context<'_>) -> Result<()> {
    answer(ctx, Wish::Enter).await
}

#[poise::command(slash_command)]
async fn leave(ctx: Context<'_>) -> Result<()> {
    answer(ctx, Wish::Leave).await
}

#[poise::command(slash_command)]
async fn start(ctx: Context<'_>) -> Result<()> {
    answer(ctx, Wish::Start).await
}

#[poise::command(slash_command)]
async fn standings(ctx: Context<'_>) -> Result<()> {
    answer(ctx, Wish::See).await
}

#[poise::command(slash_command)]
async fn cancel(ctx: Context<'_>) -> Result<()> {
    answer(ctx, Wish::Cancel).await
}
