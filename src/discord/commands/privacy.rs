//! `/privacy`.

use super::{Context, parent, reply};
use crate::club::Result;
use crate::discord::answer::Reply;
use crate::discord::views;

#[poise::command(slash_command, subcommands("export", "delete"))]
pub async fn privacy(_: Context<'_>) -> Result<()> {
    parent().await
}

#[poise::command(slash_command)]
async fn export(ctx: Context<'_>) -> Result<()> {
    let (visit, language) = (ctx.data(), ctx.data().language);
    visit.require_pictures()?;
    let data = visit.club().data_of(visit.caller.member).await?;
    reply(ctx, Reply::Private(visit.bot.painters.run(move || views::data(&data, language)).await))
        .await
}

#[poise::command(slash_command)]
async fn delete(ctx: Context<'_>) -> Result<()> {
    reply(ctx, Reply::Private(views::confirm_erasure(ctx.data().language))).await
}
