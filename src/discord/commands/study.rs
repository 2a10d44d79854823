//! The commands for learning: help, rules, hints, and looking back at a game.

use serenity::all::Permissions;

use super::framework::{Context, reply, suggested};
use super::table_option::{self, TableOption};
use crate::club::{Result, Source, Table, TableKey, Target};
use crate::discord::context::RequestContext;
use crate::discord::control::Control;
use crate::discord::message::Message;
use crate::discord::reply::Reply;
use crate::discord::views::{self, Viewer};
use crate::rules::{GameKind, Rules, Seat};
use crate::words::{Phrase, phrase};

#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>) -> Result<()> {
    reply(ctx, Reply::Private(views::help(ctx.data().is_direct(), ctx.data().language))).await
}

/// `whose` says where the rules come from.
pub async fn show_rules(request: &RequestContext, rules: Rules, whose: Phrase) -> Result<Reply> {
    request.require(Permissions::EMBED_LINKS)?;
    Ok(Reply::Private(request.draw(move |viewer| views::rules(rules, whose, viewer)).await?))
}

pub async fn explain(request: &RequestContext, game: GameKind) -> Result<Reply> {
    let (rules, source) = request.club().variant(request.caller, game).await?;
    let whose = match source {
        Source::Here => phrase!("rules-of-channel"),
        Source::Parent => phrase!("rules-of-parent"),
        Source::Server => phrase!("rules-of-server"),
        Source::Default => phrase!("rules-by-default"),
    };
    show_rules(request, rules, whose).await
}

#[poise::command(slash_command)]
pub async fn rules(ctx: Context<'_>, game: GameKind) -> Result<()> {
    reply(ctx, explain(ctx.data(), game).await?).await
}

/// For a player who meets one of a starting game's rules for the first time.
pub async fn lesson_offer(request: &RequestContext, table: &Table) -> Option<Message> {
    // The table is already stored, so a failure here must not turn its answer into an error.
    let topic = request.club().lesson_to_offer(request.caller.member, table).await.ok()??;
    Some(views::lesson_offer(table.game().rules(), topic, request.language))
}

pub async fn give_hint(request: &RequestContext, target: Target) -> Result<Reply> {
    let (table, step, reason) = request.club().hint(request.caller, target).await?;
    Ok(Reply::Private(
        request.draw(move |viewer| views::hint(table.game(), step, reason, viewer)).await?,
    ))
}

#[poise::command(slash_command)]
pub async fn hint(
    ctx: Context<'_>,
    #[autocomplete = "suggested"] table: Option<TableOption>,
) -> Result<()> {
    reply(ctx, give_hint(ctx.data(), table_option::target(table)?).await?).await
}

/// The review, and its game's key.
pub async fn draw_review(
    request: &RequestContext,
    target: Target,
    viewer: Viewer,
) -> Result<(Message, TableKey)> {
    request.require(Permissions::EMBED_LINKS | Permissions::ATTACH_FILES)?;
    let draw = move |table: &Table, review: &_| (views::review(table, review, viewer), table.key);
    request.club().review(request.caller, target, draw).await
}

pub async fn review_of(request: &RequestContext, target: Target) -> Result<Reply> {
    let (review, key) = draw_review(request, target, request.viewer().await?).await?;
    let share = (!request.is_direct()).then_some(Control::ShareReview(key));
    Ok(Reply::Private(views::with_share(review, share, request.language)))
}

#[poise::command(slash_command)]
pub async fn review(
    ctx: Context<'_>,
    #[autocomplete = "suggested"] table: Option<TableOption>,
) -> Result<()> {
    reply(ctx, review_of(ctx.data(), table_option::target(table)?).await?).await
}

pub async fn record_of(request: &RequestContext, target: Target) -> Result<Reply> {
    request.require_pictures()?;
    let table = request.club().started_game(request.caller, target).await?;
    // Names are not stored, so they are fetched. The record falls back to ids.
    let roster = request.roster(table.people()).await;
    let names = [Seat::First, Seat::Second].map(|seat| roster.as_typed(table.player(seat)));
    Ok(Reply::Private(views::export(&table, names, request.language)))
}

#[poise::command(slash_command)]
pub async fn export(
    ctx: Context<'_>,
    #[autocomplete = "suggested"] table: Option<TableOption>,
) -> Result<()> {
    reply(ctx, record_of(ctx.data(), table_option::target(table)?).await?).await
}
