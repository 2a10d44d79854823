//! `/privacy`.

use super::framework::{Context, parent, reply};
use crate::club::Result;
use crate::discord::reply::Reply;
use crate::discord::views;

#[poise::command(slash_command, subcommands("export", "delete"))]
pub async fn privacy(_: Context<'_>) -> Result<()> {
    parent().await
}

#[poise::command(slash_command)]
async fn export(ctx: Context<'_>) -> Result<()> {
    let (request, language) = (ctx.data(), ctx.data().language);
    request.require_pictures()?;
    let data = request.club().data_of(request.caller.member).await?;
    reply(
        ctx,
        Reply::Private(request.bot.render_pool.run(move || views::data(&data, language)).await),
    )
    .await
}

#[poise::command(slash_command)]
async fn delete(ctx: Context<'_>) -> Result<()> {
    reply(ctx, Reply::Private(views::confirm_erasure(ctx.data().language))).await
}
