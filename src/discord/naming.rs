//! Edits a new board once, so that it carries the names of the players whom it did not notify.
//!
//! This is not in the outbox: if it is lost, the board's next update carries the names.

use std::sync::Arc;

use super::bot::Bot;
use super::delivery_error::DeliveryError;
use super::message::Message;
use super::rest::InteractionToken;
use crate::club::{MessageId, Table};
use crate::timing::TIMING;

/// With the `token` that posted it, the edit does not count towards Discord's global limit.
pub fn name_players(
    bot: &Arc<Bot>,
    table: &Table,
    (id, posted): (MessageId, &Message),
    token: Option<&InteractionToken>,
) {
    if table.started_at().is_none() || posted.named.len() < 2 || posted.named == posted.pings {
        return;
    }
    let text = Message { named: posted.named.clone(), ..Message::text(posted.content.clone()) };
    let (bot, token, game, revision) = (bot.clone(), token.cloned(), table.id, table.revision);
    let edit = async move {
        tokio::time::sleep(TIMING.naming_delay.duration()).await;
        let Some(table) = bot.club.table(game).await?.filter(|it| it.revision == revision) else {
            return Ok(());
        };
        bot.rest.edit_text((table.channel, id), token.as_ref(), &text).await?;
        // This has the board drawn again if a tap's answer was overwritten.
        bot.club.record_edit(&table);
        Ok::<_, DeliveryError>(())
    };
    tokio::spawn(async {
        if let Err(error) = edit.await {
            tracing::debug!(%error, "a board lacks a name until its next update");
        }
    });
}
