//! What each kind of outbox entry sends.

use super::bot::Bot;
use super::message::{Message, SendMode};
use super::rest::RestError;
use super::views;
use crate::club::{self, MessageId, Millis, OutboxEntry, Shown, Stage, Table};
use crate::store;

#[derive(Debug, thiserror::Error)]
pub enum DeliveryError {
    #[error(transparent)]
    Discord(#[from] RestError),
    #[error(transparent)]
    Club(#[from] club::Error),
}

impl DeliveryError {
    /// Retrying a lost channel or permission would only count towards a ban of our address.
    pub const fn is_transient(&self) -> bool {
        match self {
            Self::Discord(failure) => failure.is_transient(),
            Self::Club(error) => !matches!(error, club::Error::Store(store::Error::Unreadable(_))),
        }
    }
}

/// The kinds of post. The numbers are part of a nonce, which a rolling upgrade must not change.
enum Post {
    Board = 0,
    Notice = 2,
    Result = 4,
    Standings = 5,
}

/// The same for every attempt at one post, and for no other post.
fn nonce(key: i64, moment: Millis, post: Post) -> String {
    format!("{:x}{:x}{}", key & 0xffff_ffff_ffff, moment & 0xffff_ffff_ffff, post as u8)
}

pub async fn send(bot: &Bot, entry: OutboxEntry) -> Result<(), DeliveryError> {
    let (club, rest) = (&bot.club, &bot.rest);
    match entry {
        OutboxEntry::ShowBoard { table, .. } => {
            if let Some(table) = club.table(table).await? {
                return show_board(bot, table).await;
            }
        }
        OutboxEntry::Retire { channel, message, table } => {
            if let Some(table) = club.table(table).await? {
                rest.edit(channel, message, &views::retired(&table), &SendMode::EditText).await?;
            }
        }
        OutboxEntry::PostNotice { channel, table, queued_at } => {
            let is_awaited = |table: &Table| table.notice.is_some() && table.channel == channel;
            if let Some(table) = club.table(table).await?.filter(is_awaited) {
                let nonce = nonce(table.key.0, queued_at, Post::Notice);
                let message = rest.post(channel, &views::notice(&table), nonce).await?;
                return Ok(club.record_notice(entry, &table, message).await?);
            }
        }
        OutboxEntry::Delete { channel, message } => rest.delete(channel, message).await?,
        OutboxEntry::PostResult { channel, table, queued_at } => {
            if let Some(table) = club.table(table).await?
                && let Stage::Finished(ending) = table.stage()
            {
                let nonce = nonce(table.key.0, queued_at, Post::Result);
                rest.post(channel, &views::result(&table, ending), nonce).await?;
            }
        }
        OutboxEntry::PostStandings { channel, tournament, queued_at } => {
            if let Some(tournament) = club.tournament_by_id(tournament).await? {
                let nonce = nonce(tournament.key.0, queued_at, Post::Standings);
                rest.post(channel, &views::tournament(&tournament, 0), nonce).await?;
            }
        }
    }
    Ok(club.finish_outbox_entry(entry).await?)
}

async fn show_board(bot: &Bot, table: Table) -> Result<(), DeliveryError> {
    // The message is deleted, has reached the limit on edits of old messages, or is in an archived
    // thread, which a new message reopens.
    const NEEDS_A_NEW_MESSAGE: [u32; 3] = [10008, 30046, 50083];
    let (message, table) =
        bot.render_pool.run_in_background(move || (views::table(&table), table)).await;
    let shown = if let Some(id) = table.message {
        match edit_board(bot, &table, id, &message).await {
            Err(failure) if NEEDS_A_NEW_MESSAGE.contains(&failure.code()) => Shown::MessageLost,
            Ok(()) if table.awaits_thread() => return start_thread(bot, &table, id).await,
            edited => edited.map(|()| Shown::InPlace)?,
        }
    } else {
        let nonce = nonce(table.key.0, table.revision.made_at(), Post::Board);
        Shown::Posted(bot.rest.post(table.channel, &message, nonce).await?)
    };
    Ok(bot.club.record_shown(&table, shown).await?)
}

async fn edit_board(
    bot: &Bot,
    table: &Table,
    id: MessageId,
    message: &Message,
) -> Result<(), RestError> {
    if let Some(token) = bot.answer_tokens.take(id)
        && bot.rest.edit_answer(&token, message).await.is_ok()
    {
        bot.answer_tokens.keep(id, &token);
        return Ok(());
    }
    bot.rest.edit(table.channel, id, message, &SendMode::Edit).await
}

async fn start_thread(bot: &Bot, table: &Table, under: MessageId) -> Result<(), DeliveryError> {
    let thread = match bot.rest.start_thread(table.channel, under, &views::thread_name(table)).await
    {
        Err(failure) if !failure.is_transient() => {
            tracing::warn!(%failure, "a game stays in its channel, because its thread could not be made");
            None
        }
        started => Some(started?),
    };
    Ok(bot.club.move_to_thread(table, thread).await?)
}
