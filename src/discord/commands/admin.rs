//! `/admin`, for those who may manage the server. What changes others' games is announced.

use serenity::all::{ChannelId, UserId};

use super::framework::{Context, parent, reply};
use crate::club::{self, MemberId, Result};
use crate::discord::message::Message;
use crate::discord::reply::Reply;
use crate::discord::views;
use crate::words::{Language, Phrase, phrase};

/// Discord enforces the permission, so that a server can delegate the command.
#[poise::command(
    slash_command,
    subcommands("abort", "void", "exclude", "season", "channels", "language"),
    default_member_permissions = "MANAGE_GUILD"
)]
pub async fn admin(_: Context<'_>) -> Result<()> {
    parent().await
}

async fn announce(ctx: Context<'_>, news: Phrase) -> Result<()> {
    let language = ctx.data().public_language().await?;
    reply(ctx, Reply::Public(Message::text(language.say(&news)))).await
}

#[poise::command(slash_command)]
async fn abort(ctx: Context<'_>, #[min = 1] table: u32) -> Result<()> {
    ctx.data().club().abort(ctx.data().caller, table).await?;
    announce(ctx, phrase!("admin-aborted", table = table)).await
}

#[poise::command(slash_command)]
async fn void(ctx: Context<'_>, #[min = 1] table: u32) -> Result<()> {
    let news = if ctx.data().club().void(ctx.data().caller, table).await? {
        phrase!("admin-voided", table = table)
    } else {
        phrase!("admin-voided-ratings-follow", table = table)
    };
    announce(ctx, news).await
}

#[poise::command(slash_command)]
async fn exclude(ctx: Context<'_>, member: UserId, excluded: Option<bool>) -> Result<()> {
    let (request, member, excluded) =
        (ctx.data(), MemberId(member.get()), excluded.unwrap_or(true));
    request.club().exclude(request.caller, member, excluded).await?;
    let done = phrase!("admin-excluded", member = member, excluded = excluded);
    reply(ctx, Reply::Private(request.say(&done))).await
}

#[poise::command(slash_command)]
async fn season(ctx: Context<'_>) -> Result<()> {
    let request = ctx.data();
    let season = request.club().start_season(request.caller).await?;
    let podiums = request.club().podiums(request.caller.guild, season - 1).await?;
    let named = podiums.iter().flat_map(|podium| &podium.named);
    let roster = request.roster(named.map(|it| it.member)).await;
    let language = request.public_language().await?;
    reply(ctx, Reply::Public(views::new_season(season, &podiums, &roster, language))).await
}

#[poise::command(slash_command)]
async fn channels(
    ctx: Context<'_>,
    #[channel_types("Text", "News", "Voice", "Forum")] add: Option<ChannelId>,
    remove: Option<ChannelId>,
    everywhere: Option<bool>,
) -> Result<()> {
    let (request, own) = (ctx.data(), |id: ChannelId| club::ChannelId(id.get()));
    let allowed = request.club().limit_channels(
        request.caller,
        add.map(own),
        remove.map(own),
        everywhere == Some(true),
    );
    let allowed = allowed.await?;
    let told = if allowed.is_empty() {
        phrase!("admin-everywhere")
    } else {
        phrase!("admin-channels", channels = allowed)
    };
    reply(ctx, Reply::Private(request.say(&told))).await
}

#[poise::command(slash_command)]
async fn language(ctx: Context<'_>, language: Language) -> Result<()> {
    ctx.data().club().set_language(ctx.data().caller, language).await?;
    announce(ctx, phrase!("admin-language")).await
}
