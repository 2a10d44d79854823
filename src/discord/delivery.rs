//! What each kind of outbox entry sends.

use super::bot::Bot;
use super::delivery_error::DeliveryError;
use super::message::Message;
use super::nonce::{Post, nonce};
use super::rest::RestError;
use super::{daily_post, tournament_posts, views};
use crate::club::{ChannelId, MessageId, Millis, News, OutboxEntry, Shown, Stage, Table};

pub async fn send(bot: &Bot, entry: OutboxEntry, attempt: u32) -> Result<(), DeliveryError> {
    let (club, rest) = (&bot.club, &bot.rest);
    match entry {
        OutboxEntry::Delete { channel, message } => rest.delete(channel, message).await?,
        OutboxEntry::ShowCard { tournament, changes, .. } => {
            if let Some(tournament) = club.tournament_by_id(tournament).await? {
                return Box::pin(tournament_posts::show_card(bot, &tournament, changes)).await;
            }
        }
        OutboxEntry::Announce { tournament, announcement, queued_at, .. } => {
            if let Some(tournament) = club.tournament_by_id(tournament).await? {
                let sent = tournament_posts::announce(bot, &tournament, announcement, queued_at);
                Box::pin(sent).await?;
            }
        }
        OutboxEntry::PostWelcome { channel, guild, queued_at } => {
            if let Some(language) = club.language_of(guild).await? {
                let nonce = nonce(guild.0 as i64, queued_at, Post::Welcome);
                rest.post(channel, &views::welcome(language), nonce).await?;
            }
        }
        OutboxEntry::PostDaily { channel, guild, day } => {
            Box::pin(daily_post::send(bot, guild, channel, day)).await?;
        }
        OutboxEntry::ShowBoard { table, .. } => {
            if let Some(table) = club.table(table).await? {
                return Box::pin(show_board(bot, table, attempt)).await;
            }
        }
        OutboxEntry::Retire { table, .. }
        | OutboxEntry::PostNotice { table, .. }
        | OutboxEntry::Relink { table, .. }
        | OutboxEntry::PostNews { table, .. }
        | OutboxEntry::PostResult { table, .. } => {
            if let Some(table) = club.table(table).await? {
                return send_beside_board(bot, entry, &table).await;
            }
        }
    }
    Ok(club.finish_outbox_entry(entry).await?)
}

/// These wait for the table's message: they link to it, or remove the one whose tap it answers.
async fn send_beside_board(
    bot: &Bot,
    entry: OutboxEntry,
    table: &Table,
) -> Result<(), DeliveryError> {
    let (club, rest) = (&bot.club, &bot.rest);
    if club.postpone_until_posted(entry, table).await? {
        return Ok(());
    }
    match (entry, table.stage()) {
        (OutboxEntry::Retire { channel, message, .. }, _) => {
            retire(bot, table, channel, message).await?;
        }
        (OutboxEntry::PostNotice { channel, queued_at, .. }, _)
            if table.notice.is_some() && table.channel == channel =>
        {
            let nonce = nonce(table.key.0, queued_at, Post::Notice);
            let message = rest.post(channel, &views::notice(table), nonce).await?;
            return Ok(Box::pin(club.record_notice(entry, table, message)).await?);
        }
        (OutboxEntry::Relink { channel, message, .. }, _)
            if table.notice_message == Some(message) =>
        {
            rest.edit(channel, message, &views::notice(table)).await?;
        }
        (OutboxEntry::PostNews { channel, news, audience, queued_at, .. }, _) => {
            post_news(bot, table, channel, (news, audience, queued_at)).await?;
        }
        (OutboxEntry::PostResult { channel, queued_at, .. }, Stage::Finished(ending)) => {
            let (result, nonce) =
                (views::result(table, ending), nonce(table.key.0, queued_at, Post::Result));
            let message = rest.post(channel, &result, nonce).await?;
            // Only an edit can carry names without notifying.
            if let Err(failure) = rest.edit_text((channel, message), None, &result).await {
                tracing::warn!(%failure, "a result may lack its players' names");
            }
        }
        // It no longer applies.
        _ => {}
    }
    Ok(club.finish_outbox_entry(entry).await?)
}

/// Deletes a message that a newer one has replaced, or else cuts it to a link.
async fn retire(
    bot: &Bot,
    table: &Table,
    channel: ChannelId,
    message: MessageId,
) -> Result<(), RestError> {
    let is_replaced = table.message.is_some_and(|live| live != message);
    // A thread has the id of the message that it was started from, which is the way into it.
    if !is_replaced || table.channel.0 == message.0 {
        return Ok(());
    }
    match bot.rest.delete(channel, message).await {
        Err(failure) if failure.is_unknown_message() => Ok(()),
        Err(failure) if !failure.is_transient() => {
            bot.rest.edit(channel, message, &views::retired(table)).await
        }
        deleted => deleted,
    }
}

async fn post_news(
    bot: &Bot,
    table: &Table,
    channel: ChannelId,
    (news, audience, queued_at): (News, u8, Millis),
) -> Result<(), RestError> {
    let Some(message) = views::news(table, news, table.audience(audience)) else { return Ok(()) };
    let post = match news {
        News::Offered => Post::Offered,
        News::Ended => Post::Ended,
        News::Moved => Post::Moved,
    };
    let nonce = nonce(table.key.0, queued_at, post);
    match bot.rest.post(channel, &message, nonce.clone()).await {
        // The board may have moved because its channel is gone.
        Err(failure) if !failure.is_transient() && channel != table.channel => {
            bot.rest.post(table.channel, &message, nonce).await.map(drop)
        }
        posted => posted.map(drop),
    }
}

async fn show_board(bot: &Bot, table: Table, attempt: u32) -> Result<(), DeliveryError> {
    if table.is_private {
        return Ok(bot.club.skip_board(&table).await?);
    }
    let now = bot.club.now();
    let (message, table) =
        bot.render_pool.run_in_background(move || (views::table(&table, now), table)).await;
    let shown = if let Some(id) = table.message {
        match edit_board(bot, &table, id, &message).await {
            Err(failure) if failure.needs_new_message() => Ok(Shown::MessageLost),
            Ok(()) if table.awaits_thread() => {
                return Box::pin(start_thread(bot, &table, id, attempt)).await;
            }
            edited => edited.map(|()| Shown::InPlace),
        }
    } else {
        let nonce = nonce(table.key.0, table.revision.made_at(), Post::Board);
        let posted = bot.rest.post(table.channel, &message, nonce).await;
        posted
            .inspect(|id| bot.naming.note_posted(&table, (*id, &message), None))
            .map(Shown::Posted)
    };
    if shown.as_ref().is_err_and(|failure| !failure.is_transient()) {
        bot.club.record_shown(&table, Shown::Refused).await?;
    }
    Ok(bot.club.record_shown(&table, shown?).await?)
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
    bot.rest.edit(table.channel, id, message).await
}

async fn start_thread(
    bot: &Bot,
    table: &Table,
    under: MessageId,
    attempt: u32,
) -> Result<(), DeliveryError> {
    // The players have no board meanwhile, so a thread is worth only a few seconds.
    const MAX_ATTEMPTS: u32 = 3;
    let may_retry = |failure: &RestError| {
        failure.is_transient() && !matches!(failure, RestError::Paused(_)) && attempt < MAX_ATTEMPTS
    };
    let thread = match bot.rest.start_thread(table.channel, under, &views::thread_name(table)).await
    {
        Err(failure) if !may_retry(&failure) => {
            tracing::warn!(%failure, "a game stays in its channel, because its thread could not be made");
            None
        }
        started => Some(started?),
    };
    Ok(bot.club.move_to_thread(table, thread).await?)
}
