//! What members do: open tables, take turns, earn ratings. Each action decides and writes in one
//! transaction, and knows nothing of how Discord shows it.

mod change;
mod lookup;
mod play;
mod ratings;
mod records;
mod schedule;
mod seating;
mod showing;
mod table;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod time;
mod variants;

use std::sync::Mutex;

use tokio::sync::Notify;

pub use lookup::{Target, Want};
pub use ratings::{Leaderboard, Period, Profile, Ranking, is_provisional};
pub use seating::Invitation;
pub use showing::Shown;
pub use table::{Ending, Pick, Stage, Table};
pub use time::Clock;
pub use variants::Source;

use crate::store::{self, Store};
pub use crate::store::{
    ChannelId, Errand, ErrandKind, GuildId, MemberId, MessageId, Millis, Placed,
};
use crate::words::Phrase;

/// Who is acting, and where.
#[derive(Clone, Copy, Debug)]
pub struct Caller {
    pub guild: GuildId,
    pub channel: ChannelId,
    /// In a thread, the channel that it belongs to.
    pub parent: Option<ChannelId>,
    pub member: MemberId,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The member asked for something that cannot be; nothing changed.
    #[error("{0}")]
    Refused(#[from] Phrase),
    #[error(transparent)]
    Store(#[from] store::Error),
}

pub type Result<T> = std::result::Result<T, Error>;

pub struct Club {
    store: Store,
    clock: Clock,
    /// Boards that were updated in place and are not yet crossed off in the outbox.
    shown: Mutex<Vec<Errand>>,
    errand_due: Notify,
}

/// Figures for an operator.
pub struct Census {
    pub live_games: i64,
    pub errands: i64,
}

impl Club {
    pub fn new(store: Store, clock: Clock) -> Self {
        Self { store, clock, shown: Mutex::default(), errand_due: Notify::new() }
    }

    /// Succeeds only if a step could be stored right now.
    pub async fn check_storage(&self) -> Result<()> {
        let mut tx = self.store.write().await?;
        tx.beat(self.clock.now()).await?;
        Ok(tx.commit().await?)
    }

    pub async fn census(&self) -> Result<Census> {
        let mut db = self.store.read().await?;
        Ok(Census { live_games: db.live_game_count().await?, errands: db.errand_count().await? })
    }
}
