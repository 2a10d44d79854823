//! Finds the database, makes sure that it is ours, and brings it up to date.

use std::path::PathBuf;

use sqlx::migrate::{MigrateError, Migrator};
use sqlx::postgres::PgConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;

use super::{Backend, Store, postgres, sqlite};

#[derive(Clone, PartialEq, Eq)]
pub enum Location {
    File(PathBuf),
    /// The address, which may hold a password.
    Postgres(String),
}

impl std::str::FromStr for Location {
    type Err = &'static str;

    fn from_str(url: &str) -> Result<Self, Self::Err> {
        if url.starts_with("postgres://") || url.starts_with("postgresql://") {
            let expected = "it must look like postgres://user:password@host/database, with any \
                            / ? # or @ in the password percent-encoded";
            url.parse::<PgConnectOptions>().map_err(|_| expected)?;
            return Ok(Self::Postgres(url.to_owned()));
        }
        if url.contains(":memory:") || url.contains("mode=memory") {
            return Err("a database in memory would lose every game; name a file");
        }
        let path = match url.strip_prefix("sqlite:") {
            Some(_) => {
                let options: SqliteConnectOptions =
                    url.parse().map_err(|_| "not a SQLite address")?;
                options.get_filename().to_owned()
            }
            None if url.contains("://") => {
                return Err("it must look like sqlite://qipan.db or postgres://host/database");
            }
            None => url.into(),
        };
        path.file_name().ok_or("it names no file; try sqlite://qipan.db")?;
        Ok(Self::File(path))
    }
}

/// Leaves out the password.
impl std::fmt::Display for Location {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::File(path) => path.display().fmt(f),
            Self::Postgres(url) => {
                let at: PgConnectOptions = url.parse().map_err(|_| std::fmt::Error)?;
                let name = at.get_database().unwrap_or_default();
                write!(f, "postgres://{}:{}/{name}", at.get_host(), at.get_port())
            }
        }
    }
}

impl std::fmt::Debug for Location {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}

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
        if sqlite::is_not_a_database(&error) { Self::NotADatabase } else { Self::Database(error) }
    }
}

pub(super) const MIGRATIONS_TABLE: &str = "_sqlx_migrations";
pub(super) const APPLIED: &str = "SELECT version, checksum FROM _sqlx_migrations ORDER BY version";

/// Whether a database with these tables has a history of migrations. Without one it must be empty.
pub(super) fn has_history(tables: &[String]) -> Result<bool, OpenError> {
    let has_history = tables.iter().any(|name| name == MIGRATIONS_TABLE);
    if has_history || tables.is_empty() { Ok(has_history) } else { Err(OpenError::Foreign) }
}

/// Refuses a history that is not the start of ours.
pub(super) fn check_history(ours: &Migrator, applied: &[(i64, Vec<u8>)]) -> Result<(), OpenError> {
    for (index, (version, checksum)) in applied.iter().enumerate() {
        match ours.iter().find(|known| known.version == *version) {
            Some(known) if *known.checksum == **checksum => {}
            None if index > 0 => return Err(OpenError::Newer(*version)),
            _ => return Err(OpenError::Foreign),
        }
    }
    Ok(())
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
