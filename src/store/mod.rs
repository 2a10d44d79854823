//! Every SQL statement, written once for SQLite and PostgreSQL. Nothing here knows Discord or
//! the rules.

mod backup;
mod batch;
mod copy;
mod daily;
mod erasures;
mod files;
mod game_lists;
mod games;
mod ids;
mod location;
mod members;
mod migrations;
mod open;
mod outbox;
mod outbox_entry;
mod owner;
mod pair_counts;
mod places;
mod pooler;
mod postgres;
mod privacy;
mod puzzles;
mod ratings;
mod record;
mod reratings;
mod restore;
mod results;
mod reviews;
mod schedule;
mod scratch;
mod servers;
mod session;
mod sqlite;
mod tournaments;
mod trophies;
mod values;

use std::sync::Arc;

pub use backup::backup;
pub use batch::BATCH_GAMES;
pub use copy::move_to_postgres;
pub use daily::{DailyRow, SolverRow, TopPlayer, Upset};
pub use erasures::{Erasure, PlayedRow};
pub use files::{check_writable, is_same_file, try_lock};
pub use game_lists::{GameList, SummaryRow};
pub use games::{GameRow, StoredDeal, StoredGame};
pub use ids::{
    ChannelId, GuildId, MemberId, MessageId, PuzzleKey, Revision, RoleId, TableId, TableKey,
    TournamentId, TournamentKey, UploadKey,
};
pub use location::{Location, absolute};
pub use members::{StreakRow, UploadRow, VariantsMetRow};
pub use open::{OpenError, inspect};
pub use outbox_entry::{Announcement, News, OutboxEntry};
pub use puzzles::{PuzzleOwner, PuzzleRatingRow, PuzzleRow, PuzzleSlot};
pub use ratings::{
    Certainty, Ladder, LadderAt, RankedMember, Rating, RatingRow, Results, SETTLED_DEVIATION,
    SETTLING_GAMES, Standings, Window,
};
pub use reratings::{Rerating, ReratingStage};
pub use restore::{Restored, restore};
pub use results::RatingChange;
pub use schedule::UptimeSpan;
pub use scratch::sweep;
pub use servers::{ChannelRow, ServerRow, ServerVariantRow};
pub use session::{Session, Tx};
pub use sqlite::ReadBarrier;
pub use tournaments::{Entrant, PairingRow, Ruling, TournamentRow};
pub use trophies::SeasonRow;

/// Milliseconds since 1970.
pub type Millis = i64;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("the database stayed busy")]
    Busy,
    #[error("the database failed: {0}")]
    Failed(Arc<sqlx::Error>),
    #[error("the database was closed before the commit")]
    Closed,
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
    backend: Backend,
    barrier: Option<ReadBarrier>,
}

#[derive(Clone)]
enum Backend {
    Sqlite(sqlite::Database),
    Postgres(sqlx::PgPool),
}

impl Store {
    /// The same database, for one request whose answer waits at this barrier.
    pub fn with_barrier(&self, barrier: &ReadBarrier) -> Self {
        Self { backend: self.backend.clone(), barrier: Some(barrier.clone()) }
    }

    pub async fn read(&self) -> Result<Session> {
        Ok(Session(match &self.backend {
            Backend::Sqlite(file) => session::Handle::SqliteReader(file.readers.acquire().await?),
            // Boxed, since it may have to connect, and would enlarge every future that reads.
            Backend::Postgres(pool) => {
                session::Handle::PostgresReader(Box::pin(pool.acquire()).await?)
            }
        }))
    }

    /// Starts a transaction.
    pub async fn write(&self) -> Result<Tx> {
        Ok(Tx::new(match &self.backend {
            Backend::Sqlite(file) => {
                session::Handle::SqliteWriter(file.writer.begin(self.barrier.clone()).await?)
            }
            Backend::Postgres(pool) => {
                session::Handle::PostgresWriter(Box::pin(pool.begin()).await?)
            }
        }))
    }

    /// Other processes may be working on the same database.
    pub const fn is_shared(&self) -> bool {
        matches!(self.backend, Backend::Postgres(_))
    }

    pub async fn close(&self) {
        match &self.backend {
            Backend::Sqlite(file) => {
                file.readers.close().await;
                file.writer.close().await;
            }
            Backend::Postgres(pool) => pool.close().await,
        }
    }
}
