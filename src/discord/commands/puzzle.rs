//! `/puzzle`.

use super::framework::{Context, reply};
use crate::club::{Attempt, Focus, Puzzle, Result};
use crate::discord::context::RequestContext;
use crate::discord::message::Message;
use crate::discord::reply::Reply;
use crate::discord::views;
use crate::rules::GameKind;

pub async fn next_puzzle(request: &RequestContext, game: GameKind) -> Result<Message> {
    show(request, request.club().next_puzzle(request.caller, game).await?).await
}

pub async fn show(request: &RequestContext, puzzle: Puzzle) -> Result<Message> {
    request.draw(move |viewer| views::puzzle(&puzzle, Attempt::None, Focus::Start, viewer)).await
}

#[poise::command(slash_command)]
pub async fn puzzle(ctx: Context<'_>, game: Option<GameKind>) -> Result<()> {
    reply(ctx, Reply::Private(next_puzzle(ctx.data(), game.unwrap_or_default()).await?)).await
}
