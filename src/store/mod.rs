//! Every SQL statement. Nothing here knows Discord or the rules.

mod backup;
mod games;
mod group_commit;
mod ids;
mod open;
mod outbox;
mod ratings;
mod servers;
mod session;
mod values;

use std::sync::Arc;

pub use backup::backup;
pub use games::{GameRow, RatingChange, Secret, StoredGame};
pub use ids::{ChannelId, GuildId, MemberId, MessageId};
pub use open::{Location, OpenError, inspect};
pub use outbox::{Errand, ErrandKind};
pub use ratings::{Ladder, Placed, Rating, Results, Standings, Window};
pub use session::{Session, Tx};

/// Milliseconds since 1970.
pub type Millis = i64;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("the database stayed busy")]
    Busy,
    #[error("the database failed: {0}")]
    Failed(Arc<sqlx::Error>),
    #[error("a transaction that shared this commit was abandoned")]
    Abandoned,
    #[error("stored data cannot be read: {0}")]
    Unreadable(String),
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self::Failed(Arc::new(error))
    }
}

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone)]
pub struct Store {
    readers: sqlx::SqlitePool,
    writer: group_commit::Writer,
    /// Held for as long as the store is open, to keep a second bot off the file.
    _lock: Arc<std::fs::File>,
}

impl Store {
    pub async fn read(&self) -> Result<Session> {
        Ok(Session::reading(self.readers.acquire().await?))
    }

    /// Starts a transaction. Decide first and write last: one that is dropped after it has
    /// written takes down the others that share its commit.
    pub async fn write(&self) -> Result<Tx> {
        Ok(Tx::new(self.writer.begin().await?))
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}
