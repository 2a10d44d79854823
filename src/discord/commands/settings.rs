//! The commands that set a channel up, or a member's own view.

use serenity::all::Permissions;

use super::{Context, parent, reply, suggested};
use crate::club::{ChannelChoices, Restyle, Result};
use crate::discord::answer::Reply;
use crate::discord::visit::Visit;
use crate::discord::{permissions, views};
use crate::render::{Pieces, Theme};
use crate::rules::{GameKind, Rules};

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
pub fn seal(visit: &Visit) -> u32 {
    visit.bot.rest.seal(&format!("{}:{}", visit.caller.member, visit.caller.channel))
}

pub async fn save_variant(visit: &Visit, rules: Rules) -> Result<Reply> {
    let language = visit.public_language().await?;
    visit.club().set_variant(visit.caller, rules).await?;
    Ok(Reply::Public(views::variant_changed(rules, language)))
}

#[poise::command(slash_command)]
async fn set(
    ctx: Context<'_>,
    game: GameKind,
    #[autocomplete = "suggested"] rules: Option<String>,
) -> Result<()> {
    let visit = ctx.data();
    let Some(typed) = rules else {
        let (rules, _) = visit.club().variant(visit.caller, game).await?;
        return reply(
            ctx,
            Reply::Private(views::variant_picker(rules, seal(visit), visit.language)),
        )
        .await;
    };
    reply(ctx, save_variant(visit, Rules::parse(game, &typed)?).await?).await
}

#[poise::command(slash_command)]
async fn reset(ctx: Context<'_>, game: GameKind) -> Result<()> {
    let visit = ctx.data();
    let (rules, _) = visit.club().reset_variant(visit.caller, game).await?;
    reply(ctx, Reply::Public(views::variant_changed(rules, visit.public_language().await?))).await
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
    let (visit, clock) = (ctx.data(), clock.as_deref().map(str::parse).transpose()?);
    let choices = ChannelChoices { clock, threads, restyle: Restyle { theme, pieces, text } };
    if choices == ChannelChoices::default() {
        let settings = visit.club().channel_settings(visit.caller).await?;
        return reply(ctx, Reply::Private(views::channel(settings, visit.language))).await;
    }
    if threads == Some(true) {
        visit.require(permissions::to_host_a_game(true) | Permissions::CREATE_PUBLIC_THREADS)?;
    }
    let settings = visit.club().set_channel(visit.caller, choices).await?;
    reply(ctx, Reply::Public(views::channel(settings, visit.public_language().await?))).await
}

#[poise::command(slash_command)]
pub async fn preferences(
    ctx: Context<'_>,
    notices: Option<bool>,
    theme: Option<Theme>,
    pieces: Option<Pieces>,
    text: Option<bool>,
) -> Result<()> {
    let (visit, restyle) = (ctx.data(), Restyle { theme, pieces, text });
    let chosen = visit.club().set_preferences(visit.caller, notices, restyle).await?;
    let (language, has_picture) = (visit.language, visit.require_pictures().is_ok());
    let shown =
        visit.bot.painters.run(move || views::preferences(chosen, language, has_picture)).await;
    reply(ctx, Reply::Private(shown)).await
}
