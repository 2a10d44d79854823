//! The commands that set a channel up, or a member's own view.

use serenity::all::ChannelType;

use super::framework::{Context, parent, reply, suggested};
use crate::club::{AppearanceChange, ChannelChanges, PreferenceChanges, Result, Scope};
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

const fn scope(server: Option<bool>) -> Scope {
    if matches!(server, Some(true)) { Scope::Server } else { Scope::Channel }
}

/// The picker's controls have no room to name their scope, so each scope signs them differently.
fn signature(request: &RequestContext, scope: Scope) -> u32 {
    request.signature(if scope == Scope::Server { ":server" } else { "" })
}

/// Refuses a control of the picker that was not given to the caller.
pub fn signed_scope(request: &RequestContext, signed: u32) -> Result<Scope> {
    let scope =
        [Scope::Channel, Scope::Server].into_iter().find(|it| signature(request, *it) == signed);
    Ok(scope.ok_or_else(|| phrase!("variant-picker-closed"))?)
}

pub async fn save_variant(request: &RequestContext, rules: Rules, scope: Scope) -> Result<Reply> {
    let language = request.public_language().await?;
    request.club().set_variant(request.caller, rules, scope).await?;
    Ok(Reply::Public(views::variant_changed(rules, scope, language)))
}

#[poise::command(slash_command)]
async fn set(
    ctx: Context<'_>,
    game: GameKind,
    #[autocomplete = "suggested"] rules: Option<String>,
    server: Option<bool>,
) -> Result<()> {
    let (request, scope) = (ctx.data(), scope(server));
    let Some(typed) = rules else {
        let (rules, _) = request.club().variant_of(request.caller, game, scope).await?;
        let picker =
            views::variant_picker(rules, (scope, signature(request, scope)), request.language);
        return reply(ctx, Reply::Private(picker)).await;
    };
    reply(ctx, save_variant(request, Rules::parse(game, &typed)?, scope).await?).await
}

#[poise::command(slash_command)]
async fn reset(ctx: Context<'_>, game: GameKind, server: Option<bool>) -> Result<()> {
    let (request, scope) = (ctx.data(), scope(server));
    let rules = request.club().reset_variant(request.caller, game, scope).await?;
    reply(
        ctx,
        Reply::Public(views::variant_changed(rules, scope, request.public_language().await?)),
    )
    .await
}

#[poise::command(slash_command, default_member_permissions = "MANAGE_CHANNELS")]
#[allow(clippy::too_many_arguments, reason = "one for each option")]
pub async fn channel(
    ctx: Context<'_>,
    #[autocomplete = "suggested"] clock: Option<String>,
    threads: Option<bool>,
    theme: Option<Theme>,
    pieces: Option<Pieces>,
    text: Option<bool>,
    server: Option<bool>,
    reset: Option<bool>,
    badges: Option<bool>,
) -> Result<()> {
    let (request, clock) = (ctx.data(), clock.as_deref().map(str::parse).transpose()?);
    let choices = ChannelChanges {
        reset: reset == Some(true),
        clock,
        threads,
        appearance_change: AppearanceChange { theme, pieces, text, badges },
    };
    let (club, caller, scope) = (request.club(), request.caller, scope(server));
    if choices == ChannelChanges::default() {
        let settings = match scope {
            Scope::Channel => club.channel_settings(caller).await?,
            Scope::Server => club.setup(caller).await?.defaults,
        };
        return reply(ctx, Reply::Private(views::channel(settings, scope, request.language))).await;
    }
    // In a thread, the club has its own refusal.
    if threads == Some(true) && (scope == Scope::Server || caller.parent.is_none()) {
        let has_threads =
            matches!(request.channel_type, None | Some(ChannelType::Text | ChannelType::News));
        if scope == Scope::Channel && !has_threads {
            return Err(phrase!("channel-has-no-threads").into());
        }
        request.require_access().await?;
        request.require(permissions::TO_USE_THREADS)?;
    }
    let settings = match scope {
        Scope::Channel => club.set_channel(caller, choices).await?,
        Scope::Server => club.set_defaults(caller, choices).await?,
    };
    reply(ctx, Reply::Public(views::channel(settings, scope, request.public_language().await?)))
        .await
}

#[poise::command(slash_command)]
pub async fn preferences(
    ctx: Context<'_>,
    notices: Option<bool>,
    theme: Option<Theme>,
    pieces: Option<Pieces>,
    text: Option<bool>,
    pad: Option<bool>,
    badges: Option<bool>,
) -> Result<()> {
    let (request, appearance_change) =
        (ctx.data(), AppearanceChange { theme, pieces, text, badges });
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
