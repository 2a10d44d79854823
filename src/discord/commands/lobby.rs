//! Finding an opponent: `/lobby`, `/join`, Challenge, and the card that starts a game.

use serenity::all::{CommandData, ResolvedTarget};

use super::framework::{Context, reply, suggested};
use super::playing;
use super::table_option::{self, TableOption};
use crate::club::{Found, Invitation, Lobby, MemberId, Result, Speed, Table, TableKey, Target};
use crate::discord::context::RequestContext;
use crate::discord::control::Opponent;
use crate::discord::message::Message;
use crate::discord::reply::Reply;
use crate::discord::views;
use crate::rules::GameKind;
use crate::words::phrase;

/// The name of the command in a member's context menu.
pub const CHALLENGE: &str = "Challenge";

async fn show(request: &RequestContext, lobby: Lobby, page: u32) -> Message {
    let page = views::LobbyPage::of(&lobby, page);
    let roster = request.roster(page.people()).await;
    views::lobby(&page, request.caller, &roster, request.language)
}

pub async fn lobby_page(request: &RequestContext, page: u32) -> Result<Message> {
    Ok(show(request, request.club().lobby(request.caller, &request.sight()).await?, page).await)
}

#[poise::command(slash_command)]
pub async fn lobby(ctx: Context<'_>) -> Result<()> {
    reply(ctx, Reply::Private(lobby_page(ctx.data(), 0).await?)).await
}

/// The first board, or if it is in another channel, the way there.
pub fn seated(request: &RequestContext, table: Table) -> Reply {
    if table.channel == request.caller.channel {
        return table.into();
    }
    Reply::Private(views::seated_elsewhere(&table, request.language))
}

pub async fn take_seat(request: &RequestContext, key: TableKey) -> Result<Reply> {
    Ok(seated(request, request.club().take_seat(request.caller, &request.sight(), key).await?))
}

#[poise::command(slash_command)]
pub async fn join(
    ctx: Context<'_>,
    #[autocomplete = "suggested"] table: Option<TableOption>,
) -> Result<()> {
    let (request, number) = (ctx.data(), table_option::number(table)?);
    request.require_hosting().await?;
    let waiting = request.club().seats_elsewhere(request.caller, &request.sight(), number).await?;
    let answer = match &waiting[..] {
        [] => request.club().join(request.caller, Target::Number(number)).await?.into(),
        [only] => take_seat(request, only.key).await?,
        _ => Reply::Private(show(request, Lobby { waiting, running: Vec::new() }, 0).await),
    };
    reply(ctx, answer).await
}

/// Without a speed, on the channel's clock.
pub async fn start(
    request: &RequestContext,
    opponent: Opponent,
    game: GameKind,
    speed: Option<Speed>,
) -> Result<Reply> {
    let (club, caller) = (request.club(), request.caller);
    let mut invitation = Invitation::to(game);
    if let Some(speed) = speed {
        invitation.clock = Some(club.channel_settings(caller).await?.clock.at(speed));
    }
    let invitation = match opponent {
        Opponent::Anyone => return Box::pin(find(request, invitation)).await,
        Opponent::Member(member) => Invitation { opponent: Some(member), ..invitation },
        Opponent::Computer { level, private } => {
            let level = match level {
                Some(chosen) => chosen,
                None => club.next_level(caller, game).await?,
            };
            Invitation { level: Some(level), private, ..invitation }
        }
    };
    playing::open(request, invitation).await
}

async fn find(request: &RequestContext, invitation: Invitation) -> Result<Reply> {
    request.require_server()?;
    request.require_hosting().await?;
    Ok(match request.club().find_game(request.caller, &request.sight(), invitation).await? {
        Found::Seated(table) => seated(request, table),
        Found::Opened(table) => table.into(),
        Found::Waiting(table) => Reply::Private(views::already_waiting(&table, request.language)),
    })
}

pub async fn start_card(
    request: &RequestContext,
    opponent: Opponent,
    game: Option<GameKind>,
) -> Result<Message> {
    if !matches!(opponent, Opponent::Computer { .. }) {
        request.require_server()?;
    }
    request.club().require_allowed_channel(request.caller).await?;
    let settings = request.club().channel_settings(request.caller).await?;
    Ok(views::start_card((opponent, game), settings, request.is_direct(), request.language))
}

/// Starts a game at once if nothing is left to ask.
pub async fn ask(
    request: &RequestContext,
    opponent: Opponent,
    game: Option<GameKind>,
) -> Result<Reply> {
    match game {
        Some(game) if request.club().channel_settings(request.caller).await?.has_own_clock => {
            Box::pin(start(request, opponent, game, None)).await
        }
        _ => Ok(Reply::Private(start_card(request, opponent, game).await?)),
    }
}

pub async fn challenge_from_menu(request: &RequestContext, command: &CommandData) -> Result<Reply> {
    let (CHALLENGE, Some(ResolvedTarget::User(user, _))) = (&*command.name, command.target())
    else {
        return Err(phrase!("unknown-command").into());
    };
    let opponent = match MemberId(user.id.get()) {
        member if member == request.bot.application.member() => Opponent::COMPUTER,
        member if member == request.caller.member => return Err(phrase!("challenge-self").into()),
        _ if user.bot => return Err(phrase!("challenge-bot").into()),
        member => {
            request.bot.names.remember(member, user.display_name());
            Opponent::Member(member)
        }
    };
    Ok(Reply::Private(start_card(request, opponent, None).await?))
}
