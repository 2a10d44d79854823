//! A member's private view of a table, which follows the game while they wait.

use std::sync::Arc;
use std::time::Duration;

use super::bot::Bot;
use super::context::RequestContext;
use super::message::Message;
use super::rest::InteractionToken;
use super::views::{self, Viewer};
use crate::club::{MemberId, Result, Revision, Stage, Table, TableId};
use crate::timing::TIMING;

/// Within the 15 minutes for which an answer can be edited.
const FOLLOWED_FOR: Duration = Duration::from_mins(14);

/// A table in the caller's own look. While they wait, it follows the game until their turn.
pub async fn open(request: &RequestContext, table: Table) -> Result<Message> {
    request.require_pictures()?;
    let (bot, member) = (&request.bot, request.caller.member);
    let appearance = bot.club.preferences(request.caller).await?.appearance;
    let viewer = Viewer { language: request.language, appearance };
    if is_waiting(&table, member)
        && let Ok(permit) = Arc::clone(&bot.followers).try_acquire_owned()
    {
        let following =
            follow(bot.clone(), request.token.clone(), (table.id, table.revision), member, viewer);
        tokio::spawn(async move {
            following.await;
            drop(permit);
        });
    }
    Ok(bot.render_pool.run(move || views::private_table(&table, member, viewer)).await)
}

fn is_waiting(table: &Table, member: MemberId) -> bool {
    table.stage() == Stage::Playing
        && table.seat_of(member).is_some()
        && table.player_to_move() != member
}

/// It is kept in memory, so a restart ends it. That loses nothing: the view's Refresh button always
/// works.
async fn follow(
    bot: Arc<Bot>,
    token: InteractionToken,
    (id, mut revision): (TableId, Revision),
    member: MemberId,
    viewer: Viewer,
) {
    while token.arrived.elapsed() < FOLLOWED_FOR {
        tokio::time::sleep(TIMING.follow_interval.duration()).await;
        let Ok(Some(table)) = bot.club.table_after(id, revision).await else { continue };
        let goes_on = is_waiting(&table, member);
        revision = table.revision;
        let view = bot.render_pool.run(move || views::private_table(&table, member, viewer)).await;
        if bot.rest.edit_answer(&token, &view).await.is_err() || !goes_on {
            return;
        }
    }
}
