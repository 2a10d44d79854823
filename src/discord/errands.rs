//! What each kind of errand in the outbox sends.

use super::message::Form;
use super::rest::Failure;
use super::{Bot, views};
use crate::club::{self, Errand, ErrandKind, MessageId, Shown};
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

pub async fn run(bot: &Bot, errand: Errand) -> Result<(), Setback> {
    match errand.kind {
        ErrandKind::Board => return show_board(bot, errand).await,
        ErrandKind::Retire => {
            let (id, note) = (MessageId(errand.subject as u64), views::retired(errand.detail));
            bot.rest.edit(errand.channel, id, &note, &Form::EditText).await?;
        }
    }
    Ok(bot.club.drop_errand(errand).await?)
}

async fn show_board(bot: &Bot, errand: Errand) -> Result<(), Setback> {
    // Deleted; too old to edit so often; in an archived thread, which a new message reopens.
    const NEEDS_A_NEW_MESSAGE: [u32; 3] = [10008, 30046, 50083];
    let Some(table) = bot.club.table(errand.subject).await? else {
        return Ok(bot.club.drop_errand(errand).await?);
    };
    let (message, table) = bot.compute(move || (views::table(&table), table)).await;
    let shown = if let Some(id) = table.message {
        match bot.rest.edit(table.channel, id, &message, &Form::Edit).await {
            Err(failure) if NEEDS_A_NEW_MESSAGE.contains(&failure.code()) => Shown::MessageLost,
            edited => edited.map(|()| Shown::InPlace)?,
        }
    } else {
        let nonce =
            format!("{:x}{:x}", table.key & 0xffff_ffff_ffff, table.revision & 0xffff_ffff_ffff);
        Shown::Posted(bot.rest.post(table.channel, &message, nonce).await?)
    };
    Ok(bot.club.note_shown(&table, shown).await?)
}
