//! The commands that set a channel up, or a member's own view.

use serenity::all::{ChannelType, Permissions};

use super::framework::{Context, parent, reply, suggested};
use crate::club::{AppearanceChange, ChannelChanges, PreferenceChanges, Result};
use crate::discord::context::RequestContext;
use crate::discord::reply::Reply;
use crate::discord::{permissions, views};
use crate::render::{Pieces, Theme};
use crate::rules::{GameKind, Rules};
use crate::words::phrase;

/// Discord enforces the permission, so that a server can delegate the command.
#[poise::command(
    slash_command,
    subcommands("set", "reset"),
    default_member_permissions = "MANAGE_CHANNELS"
)]
pub async fn variant(_: Context<'_>) -> Result<()> {
    parent().await
}

/// Discord checks nobody's right to a control, so the picker's are good only for the member
/// whom the command gave them to, in that channel.
pub fn signature(request: &RequestContext) -> u32 {
    request.bot.rest.sign(&format!("{}:{}", request.caller.member, request.caller.channel))
}

pub async fn save_variant(request: &RequestContext, rules: Rules) -> Result<Reply> {
    let language = request.public_language().await?;
    request.club().set_variant(request.caller, rules).await?;
    Ok(Reply::Public(views::variant_changed(rules, language)))
}

#[poise::command(slash_command)]
async fn set(
    ctx: Context<'_>,
    game: GameKind,
    #[autocomplete = "suggested"] rules: Option<String>,
) -> Result<()> {
    let request = ctx.data();
    let Some(typed) = rules else {
        let (rules, _) = request.club().variant(request.caller, game).await?;
        return reply(
            ctx,
            Reply::Private(views::variant_picker(rules, signature(request), request.language)),
        )
        .await;
    };
    reply(ctx, save_variant(request, Rules::parse(game, &typed)?).await?).await
}

#[poise::command(slash_command)]
async fn reset(ctx: Context<'_>, game: GameKind) -> Result<()> {
    let request = ctx.data();
    let (rules, _) = request.club().reset_variant(request.caller, game).await?;
    reply(ctx, Reply::Public(views::variant_changed(rules, request.public_language().await?))).await
}

#[poise::command(slash_command, default_member_permissions = "MANAGE_CHANNELS")]
pub async fn channel(
    ctx: Context<'_>,
    #[autocomplete = "suggested"] clock: Option<String>,
    threads: Option<bool>,
    theme: Option<Theme>,
    pieces: Option<Pieces>,
    text: Option<bool>,
) -> Result<()> {
    let (request, clock) = (ctx.data(), clock.as_deref().map(str::parse).transpose()?);
    let choices = ChannelChanges {
        clock,
        threads,
        appearance_change: AppearanceChange { theme, pieces, text },
    };
    if choices == ChannelChanges::default() {
        let settings = request.club().channel_settings(request.caller).await?;
        return reply(ctx, Reply::Private(views::channel(settings, request.language))).await;
    }
    // In a thread, the club has its own refusal.
    if threads == Some(true) && request.caller.parent.is_none() {
        if !matches!(request.channel_type, None | Some(ChannelType::Text | ChannelType::News)) {
            return Err(phrase!("channel-has-no-threads").into());
        }
        request.require_access().await?;
        request.require(permissions::to_host_a_game(true) | Permissions::CREATE_PUBLIC_THREADS)?;
    }
    let settings = request.club().set_channel(request.caller, choices).await?;
    reply(ctx, Reply::Public(views::channel(settings, request.public_language().await?))).await
}

#[poise::command(slash_command)]
pub async fn preferences(
    ctx: Context<'_>,
    notices: Option<bool>,
    theme: Option<Theme>,
    pieces: Option<Pieces>,
    text: Option<bool>,
    pad: Option<bool>,
) -> Result<()> {
    let (request, appearance_change) = (ctx.data(), AppearanceChange { theme, pieces, text });
    let changes = PreferenceChanges { notices, pad, appearance_change };
    let chosen = request.club().set_preferences(request.caller, changes).await?;
    let (language, has_picture) = (request.language, request.require_pictures().is_ok());
    let shown = request
        .bot
        .render_pool
        .run(move || views::preferences(chosen, language, has_picture))
        .await;
    reply(ctx, Reply::Private(shown)).await
}
