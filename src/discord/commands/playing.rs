//! The commands that start, play and end games.

use serenity::all::User;

use super::framework::{Context, reply, suggested};
use super::table_option::{self, TableOption};
use crate::club::{
    Intent, Invitation, MemberId, Proposal, Result, Summary, Table, Target, WantedBoard,
};
use crate::discord::context::RequestContext;
use crate::discord::message::Message;
use crate::discord::reply::Reply;
use crate::discord::{pad, private_view, views};
use crate::engine::Level;
use crate::rules::{GameKind, Step};
use crate::words::phrase;

/// For a challenge to the bot that names none.
const DEFAULT_LEVEL: u8 = 3;

pub async fn open(request: &RequestContext, mut invitation: Invitation) -> Result<Reply> {
    let (club, caller) = (request.club(), request.caller);
    // Direct messages are private as they are, and a board there outlasts a private view.
    invitation.private &= !request.is_direct();
    if invitation.private {
        request.require_pictures()?;
        club.require_allowed_channel(caller).await?;
    } else {
        request.require_hosting().await?;
    }
    if invitation.level.is_some() {
        invitation.opponent = Some(request.bot.application.member());
    } else {
        request.require_server()?;
    }
    let table = club.open(caller, invitation).await?;
    let note = if table.guest().is_none() { point_to_match(request, &table).await } else { None };
    Ok(Reply::Table { table: Box::new(table), pad: None, note: note.map(Box::new) })
}

/// The table is already stored, so a failure here must not turn its answer into an error.
async fn point_to_match(request: &RequestContext, own: &Table) -> Option<Message> {
    let other = request.club().match_for(request.caller, &request.sight(), own).await.ok()??;
    let roster = request.roster([other.host]).await;
    Some(views::matching_table(own, &other, &roster, request.language))
}

/// From the options that every command that starts games has.
pub(super) fn invitation(
    game: GameKind,
    rules: Option<String>,
    rated: Option<bool>,
    clock: Option<&str>,
) -> Result<Invitation> {
    let (rated, clock) = (rated.unwrap_or(true), clock.map(str::parse).transpose()?);
    Ok(Invitation { rules, rated, clock, ..Invitation::to(game) })
}

/// The answer to a command that changed a table. One in another channel is updated where it is.
fn changed(request: &RequestContext, table: Table) -> Reply {
    if table.channel == request.caller.channel || table.is_private {
        return table.into();
    }
    Reply::Private(views::update_follows(&table, request.language))
}

fn read_level(level: Option<u8>) -> Result<Option<Level>> {
    Ok(level.map(|level| Level::new(level).ok_or_else(|| phrase!("level-unknown"))).transpose()?)
}

#[poise::command(slash_command)]
pub async fn play(
    ctx: Context<'_>,
    game: GameKind,
    #[autocomplete = "suggested"] rules: Option<String>,
    rated: Option<bool>,
    #[autocomplete = "suggested"] clock: Option<String>,
    #[min = 1]
    #[max = 8]
    level: Option<u8>,
    private: Option<bool>,
) -> Result<()> {
    let (request, mut level) = (ctx.data(), read_level(level)?);
    if request.is_direct() && level.is_none() {
        level = Some(request.club().next_level(request.caller, game).await?);
    }
    let invitation = Invitation {
        level,
        private: private == Some(true),
        ..invitation(game, rules, rated, clock.as_deref())?
    };
    reply(ctx, open(request, invitation).await?).await
}

#[poise::command(slash_command)]
pub async fn challenge(
    ctx: Context<'_>,
    opponent: User,
    game: GameKind,
    #[autocomplete = "suggested"] rules: Option<String>,
    rated: Option<bool>,
    #[autocomplete = "suggested"] clock: Option<String>,
    #[min = 1]
    #[max = 8]
    level: Option<u8>,
) -> Result<()> {
    let (request, member) = (ctx.data(), MemberId(opponent.id.get()));
    let level = match level {
        _ if member == request.bot.application.member() => {
            read_level(level.or(Some(DEFAULT_LEVEL)))?
        }
        _ if opponent.bot => return Err(phrase!("challenge-bot").into()),
        Some(_) => return Err(phrase!("challenge-member-level").into()),
        None => None,
    };
    request.bot.names.remember(member, opponent.display_name());
    let terms = invitation(game, rules, rated, clock.as_deref())?;
    reply(ctx, open(request, Invitation { opponent: Some(member), level, ..terms }).await?).await
}

#[poise::command(slash_command, rename = "move")]
pub async fn step(
    ctx: Context<'_>,
    #[rename = "move"]
    #[autocomplete = "suggested"]
    typed: String,
    #[autocomplete = "suggested"] table: Option<TableOption>,
) -> Result<()> {
    let (request, target) = (ctx.data(), table_option::target(table)?);
    request.require_pictures_to_play(target).await?;
    let step = match typed.parse() {
        Ok(step) => step,
        Err(unreadable) => step_labelled(request, target, &typed).await.ok_or(unreadable)?,
    };
    reply(ctx, changed(request, request.club().step(request.caller, target, step).await?)).await
}

/// Discord sends a suggestion's label instead of its value once the member has edited the text.
async fn step_labelled(request: &RequestContext, target: Target, label: &str) -> Option<Step> {
    let table = request.club().look(request.caller, target, Intent::Step).await.ok()?;
    let has_label =
        |step: &Step| request.language.say(&table.game().position().label(*step)) == label.trim();
    table.game().legal().into_iter().find(has_label)
}

#[poise::command(slash_command)]
pub async fn board(
    ctx: Context<'_>,
    #[autocomplete = "suggested"] table: Option<TableOption>,
    private: Option<bool>,
    pad: Option<bool>,
) -> Result<()> {
    let (request, caller) = (ctx.data(), ctx.data().caller);
    request.require_pictures()?;
    let shown = match request.club().wanted_board(caller, table_option::number(table)?).await? {
        WantedBoard::Others(running) if running.is_empty() || pad == Some(true) => {
            return Err(phrase!("table-none-yours").into());
        }
        WantedBoard::Others(running) => {
            let roster = request.roster(running.iter().flat_map(Summary::people)).await;
            Reply::Private(views::games_to_watch(&running, &roster, request.language))
        }
        WantedBoard::Own(table) | WantedBoard::InPrivate(table) if pad == Some(true) => {
            pad::open(request, Target::Key { key: table.key }).await?
        }
        WantedBoard::Own(table) if private != Some(true) && !table.is_private => {
            if table.channel != caller.channel {
                request.require_access().await?;
            }
            request.club().repost(caller, Some(table.number)).await?.into()
        }
        WantedBoard::Own(table) | WantedBoard::InPrivate(table) => {
            private_view::open(request, table).await?
        }
    };
    reply(ctx, shown).await
}

#[poise::command(slash_command)]
pub async fn resign(
    ctx: Context<'_>,
    #[autocomplete = "suggested"] table: Option<TableOption>,
) -> Result<()> {
    let request = ctx.data();
    request.require_pictures()?;
    let table = request.club().resign(request.caller, table_option::target(table)?).await?;
    reply(ctx, changed(request, table)).await
}

async fn propose(ctx: Context<'_>, table: Option<TableOption>, proposal: Proposal) -> Result<()> {
    let request = ctx.data();
    request.require_pictures()?;
    let table =
        request.club().propose(request.caller, table_option::target(table)?, proposal).await?;
    reply(ctx, changed(request, table)).await
}

#[poise::command(slash_command)]
pub async fn draw(
    ctx: Context<'_>,
    #[autocomplete = "suggested"] table: Option<TableOption>,
) -> Result<()> {
    propose(ctx, table, Proposal::Draw).await
}

#[poise::command(slash_command)]
pub async fn takeback(
    ctx: Context<'_>,
    #[autocomplete = "suggested"] table: Option<TableOption>,
) -> Result<()> {
    propose(ctx, table, Proposal::Takeback).await
}

pub async fn own_games(request: &RequestContext) -> Result<Message> {
    let (tables, member) = (request.club().games(request.caller).await?, request.caller.member);
    let roster = request.roster(tables.iter().filter_map(|table| table.opponent_of(member))).await;
    let tournaments = request.club().own_tournaments(request.caller).await?;
    Ok(views::games((&tables, &tournaments), request.caller, &roster, request.language))
}

#[poise::command(slash_command)]
pub async fn games(ctx: Context<'_>) -> Result<()> {
    reply(ctx, Reply::Private(own_games(ctx.data()).await?)).await
}
