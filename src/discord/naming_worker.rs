//! Edits new boards, so that they carry both players' names.

use std::sync::Arc;

use futures_util::future::join_all;

use super::bot::Bot;
use super::delivery_error::DeliveryError;
use super::message::Message;
use super::naming::Unnamed;

const EDITS_AT_ONCE: usize = 8;

pub async fn run(bot: Arc<Bot>) {
    let work = || async {
        while let Some(board) = bot.naming.next_due().await {
            if let Err(error) = name_players(&bot, board).await {
                tracing::debug!(%error, "a board lacks a name until its next update");
            }
        }
    };
    join_all(std::iter::repeat_with(work).take(EDITS_AT_ONCE)).await;
}

async fn name_players(bot: &Bot, board: Unnamed) -> Result<(), DeliveryError> {
    let Some(table) = bot.club.table(board.table).await?.filter(|it| it.revision == board.revision)
    else {
        return Ok(());
    };
    let text = Message { named: board.players, ..Message::text(board.content) };
    bot.rest.edit_text((table.channel, board.message), board.token.as_ref(), &text).await?;
    // This has the board drawn again if a tap's answer was overwritten.
    bot.club.record_edit(&table);
    Ok(())
}
