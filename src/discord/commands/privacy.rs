//! `/privacy`.

use super::framework::{Context, parent, reply};
use crate::club::{ExportPart, Result};
use crate::discord::context::RequestContext;
use crate::discord::message::MAX_FILE_BYTES;
use crate::discord::reply::Reply;
use crate::discord::views;

#[poise::command(slash_command, subcommands("export", "delete"))]
pub async fn privacy(_: Context<'_>) -> Result<()> {
    parent().await
}

#[poise::command(slash_command)]
async fn export(ctx: Context<'_>) -> Result<()> {
    reply(ctx, export_part(ctx.data(), ExportPart::FIRST).await?).await
}

pub async fn export_part(request: &RequestContext, part: ExportPart) -> Result<Reply> {
    request.require_pictures()?;
    let export = request.club().export(request.caller.member, part, MAX_FILE_BYTES).await?;
    Ok(Reply::Private(views::data(export, request.language)))
}

#[poise::command(slash_command)]
async fn delete(ctx: Context<'_>) -> Result<()> {
    reply(ctx, Reply::Private(views::confirm_erasure(ctx.data().language))).await
}
