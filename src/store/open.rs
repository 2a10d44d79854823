//! Finds the database, makes sure that it is ours, and brings it up to date.

use sqlx::migrate::{MigrateError, Migrator};

use super::{Backend, Location, Store, postgres, sqlite};

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("it is not a SQLite database, and was left untouched. Check DATABASE_URL")]
    NotADatabase,
    #[error("it belongs to another program, and was left untouched. Check DATABASE_URL")]
    Foreign,
    #[error("a newer qipan wrote it (format {0}), and it was left untouched. Upgrade qipan")]
    Newer(i64),
    #[error("another qipan is running on it. Stop that one first")]
    InUse,
    #[error("another program has it open. Close that first")]
    OpenElsewhere,
    #[error("it is damaged ({0}). Restore a backup")]
    Damaged(String),
    #[error("it is empty")]
    Empty,
    #[error(
        "it needs an upgrade, and was left as it is, because the backup before that failed: {0}"
    )]
    NoBackup(Box<Self>),
    #[error("there is no such database. Check DATABASE_URL")]
    Missing,
    #[error("{0}")]
    Refused(String),
    #[error("{0}")]
    File(std::io::Error),
    #[error("{0}")]
    Database(sqlx::Error),
    #[error("{0}")]
    Migration(MigrateError),
    #[error(transparent)]
    Store(#[from] super::Error),
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        sqlite::fault_of_file(&error).unwrap_or(Self::Database(error))
    }
}

impl From<std::io::Error> for OpenError {
    fn from(error: std::io::Error) -> Self {
        Self::File(error)
    }
}

pub(super) const MIGRATIONS_TABLE: &str = "_sqlx_migrations";
pub(super) const APPLIED: &str = "SELECT version, checksum FROM _sqlx_migrations ORDER BY version";

/// Whether a database with these tables has a history of migrations. Without one it must be empty.
pub(super) fn has_history(tables: &[String]) -> Result<bool, OpenError> {
    let has_history = tables.iter().any(|name| name == MIGRATIONS_TABLE);
    if has_history || tables.is_empty() { Ok(has_history) } else { Err(OpenError::Foreign) }
}

/// Refuses a history that is not the start of ours. Returns the format, which is 0 for no history.
pub(super) fn check_history(ours: &Migrator, applied: &[(i64, Vec<u8>)]) -> Result<i64, OpenError> {
    for (index, (version, checksum)) in applied.iter().enumerate() {
        match ours.iter().find(|known| known.version == *version) {
            Some(known) if *known.checksum == **checksum => {}
            None if index > 0 => return Err(OpenError::Newer(*version)),
            _ => return Err(OpenError::Foreign),
        }
    }
    Ok(applied.last().map_or(0, |(version, _)| *version))
}

/// The format that this version writes.
pub(super) fn latest_format(ours: &Migrator) -> i64 {
    ours.iter().map(|migration| migration.version).max().unwrap_or(0)
}

/// An operator who expected their games must be able to see why there are none.
pub(super) fn log_new_database(location: &Location) {
    tracing::info!(
        "created a new, empty database at {}. If you had games, check DATABASE_URL",
        location.absolute()
    );
}

/// Checks a database, changing nothing, and says what it found.
pub async fn inspect(location: &Location) -> Result<&'static str, OpenError> {
    match location {
        Location::File(path) => sqlite::inspect(path).await,
        Location::Postgres(url) => postgres::inspect(url).await,
    }
}

impl Store {
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        let backend = match location {
            Location::File(path) => Backend::Sqlite(sqlite::open(path).await?),
            Location::Postgres(url) => Backend::Postgres(postgres::open(url).await?),
        };
        Ok(Self { backend, barrier: None })
    }
}
