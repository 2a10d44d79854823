//! What each kind of errand in the outbox sends.

use super::message::{Form, Message};
use super::rest::Failure;
use super::{Bot, views};
use crate::club::{self, Errand, ErrandKind, MessageId, Shown, Stage, Table};
use crate::store;

#[derive(Debug, thiserror::Error)]
pub enum Setback {
    #[error(transparent)]
    Discord(#[from] Failure),
    #[error(transparent)]
    Club(#[from] club::Error),
}

impl Setback {
    /// Retrying a lost channel or permission would only count towards a ban of our address.
    pub const fn is_passing(&self) -> bool {
        match self {
            Self::Discord(failure) => failure.is_passing(),
            Self::Club(error) => !matches!(error, club::Error::Store(store::Error::Unreadable(_))),
        }
    }
}

/// The same for every try at one errand, and for no other.
fn nonce(key: i64, moment: i64, kind: ErrandKind) -> String {
    format!("{:x}{:x}{}", key & 0xffff_ffff_ffff, moment & 0xffff_ffff_ffff, kind as u8)
}

pub async fn run(bot: &Bot, errand: Errand) -> Result<(), Setback> {
    let Errand { kind, subject, detail, channel } = errand;
    let (club, rest) = (&bot.club, &bot.rest);
    let post =
        async |key, message: Message| rest.post(channel, &message, nonce(key, detail, kind)).await;
    match kind {
        ErrandKind::Board => {
            if let Some(table) = club.table(subject).await? {
                return show_board(bot, table).await;
            }
        }
        ErrandKind::Retire => {
            if let Some(table) = club.table(detail).await? {
                rest.edit(
                    channel,
                    MessageId(subject as u64),
                    &views::retired(&table),
                    &Form::EditText,
                )
                .await?;
            }
        }
        ErrandKind::Notice => {
            let is_awaited = |table: &Table| table.notices > 0 && table.channel == channel;
            if let Some(table) = club.table(subject).await?.filter(is_awaited) {
                let message = post(table.key, views::notice(&table)).await?;
                return Ok(club.note_notice(errand, &table, message).await?);
            }
        }
        ErrandKind::Delete => rest.delete(channel, MessageId(subject as u64)).await?,
        ErrandKind::Result => {
            if let Some(table) = club.table(subject).await?
                && let Stage::Finished(ending) = table.stage()
            {
                post(table.key, views::result(&table, ending)).await?;
            }
        }
        ErrandKind::Standings => {
            if let Some(tournament) = club.tournament_by_id(subject).await? {
                post(tournament.key, views::tournament(&tournament, 0)).await?;
            }
        }
    }
    Ok(club.drop_errand(errand).await?)
}

async fn show_board(bot: &Bot, table: Table) -> Result<(), Setback> {
    // Deleted; too old to edit so often; in an archived thread, which a new message reopens.
    const NEEDS_A_NEW_MESSAGE: [u32; 3] = [10008, 30046, 50083];
    let (message, table) = bot.painters.run_unawaited(move || (views::table(&table), table)).await;
    let shown = if let Some(id) = table.message {
        match edit_board(bot, &table, id, &message).await {
            Err(failure) if NEEDS_A_NEW_MESSAGE.contains(&failure.code()) => Shown::MessageLost,
            Ok(()) if table.awaits_thread() => return start_thread(bot, &table, id).await,
            edited => edited.map(|()| Shown::InPlace)?,
        }
    } else {
        let nonce = nonce(table.key, table.revision, ErrandKind::Board);
        Shown::Posted(bot.rest.post(table.channel, &message, nonce).await?)
    };
    Ok(bot.club.note_shown(&table, shown).await?)
}

async fn edit_board(
    bot: &Bot,
    table: &Table,
    id: MessageId,
    message: &Message,
) -> Result<(), Failure> {
    if let Some(ticket) = bot.receipts.take(id)
        && bot.rest.edit_answer(&ticket, message).await.is_ok()
    {
        bot.receipts.keep(id, &ticket);
        return Ok(());
    }
    bot.rest.edit(table.channel, id, message, &Form::Edit).await
}

async fn start_thread(bot: &Bot, table: &Table, under: MessageId) -> Result<(), Setback> {
    let thread = match bot.rest.start_thread(table.channel, under, &views::thread_name(table)).await
    {
        Err(failure) if !failure.is_passing() => {
            tracing::warn!(%failure, "a game stays in its channel, for want of a thread");
            None
        }
        started => Some(started?),
    };
    Ok(bot.club.settle_thread(table, thread).await?)
}
