//! A member's private view of a table, in their own look, which follows the game.

use super::context::RequestContext;
use super::followers::{Subscription, Surface};
use super::message::Message;
use super::reply::{Followed, Reply};
use super::views;
use crate::club::{Millis, Result, Table};
use crate::words::Phrase;

/// The work of drawing it, for the render pool.
pub fn drawing(table: Table, to: &Subscription, now: Millis) -> impl FnOnce() -> Message + use<> {
    let (member, viewer) = (to.caller.member, to.viewer);
    move || views::private_table(&table, member, viewer, now)
}

async fn show(request: &RequestContext, table: Table, in_place: bool) -> Result<Followed> {
    request.require_pictures()?;
    request.club().see_end(request.caller, &table).await?;
    let subscription =
        Subscription::new(&table, request.caller, request.viewer().await?, Surface::View);
    let is_over = table.is_over();
    let message =
        request.bot.render_pool.run(drawing(table, &subscription, request.club().now())).await;
    Ok(Followed { message, in_place, subscription: (!is_over).then_some(subscription), note: None })
}

/// In a new message.
pub async fn open(request: &RequestContext, table: Table) -> Result<Reply> {
    Ok(show(request, table, false).await?.into())
}

/// In place of the message that was tapped, with any remark under its text.
pub async fn update(
    request: &RequestContext,
    table: Table,
    remark: Option<Phrase>,
) -> Result<Reply> {
    let mut view = show(request, table, true).await?;
    if let Some(remark) = remark {
        view.message.content =
            format!("{}\n{}", view.message.content, request.language.say(&remark));
    }
    Ok(view.into())
}
