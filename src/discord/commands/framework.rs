//! What commands need to work with poise.

use crate::club::{Error, Result};
use crate::discord::context::RequestContext;
use crate::discord::reply::Reply;

pub type Context<'a> = poise::ApplicationContext<'a, RequestContext, Error>;
pub type Command = poise::Command<RequestContext, Error>;

/// The body of a command that only holds subcommands, which Discord never runs.
pub fn parent() -> std::future::Ready<Result<()>> {
    std::future::ready(Ok(()))
}

/// Marks an option as having suggestions. `autocomplete.rs` makes them, so poise never calls this.
pub fn suggested(
    _: Context<'_>,
    _: &str,
) -> std::future::Ready<serenity::all::CreateAutocompleteResponse> {
    std::future::ready(serenity::all::CreateAutocompleteResponse::new())
}

/// Hands a command's reply to `commands::run`; poise has no return value for it.
pub async fn reply(ctx: Context<'_>, reply: impl Into<Reply>) -> Result<()> {
    let reply: Reply = reply.into();
    *ctx.invocation_data.lock().await = Box::new(reply);
    Ok(())
}
