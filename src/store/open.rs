//! Finds the database, makes sure that it is ours, and brings it up to date.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use sqlx::migrate::{MigrateError, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::Store;
use super::group_commit::Writer;

static MIGRATIONS: Migrator = sqlx::migrate!("migrations/sqlite");

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Location {
    File(PathBuf),
}

impl std::str::FromStr for Location {
    type Err = &'static str;

    fn from_str(url: &str) -> Result<Self, Self::Err> {
        if url.contains(":memory:") || url.contains("mode=memory") {
            return Err("a database in memory would lose every game; name a file");
        }
        let path = match url.strip_prefix("sqlite:") {
            Some(_) => {
                let options: SqliteConnectOptions =
                    url.parse().map_err(|_| "not a SQLite address")?;
                options.get_filename().to_owned()
            }
            None if url.contains("://") => return Err("it must look like sqlite://qipan.db"),
            None => url.into(),
        };
        path.file_name().ok_or("it names no file; try sqlite://qipan.db")?;
        Ok(Self::File(path))
    }
}

impl std::fmt::Display for Location {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self::File(path) = self;
        path.display().fmt(f)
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
    #[error("{0}")]
    File(std::io::Error),
    #[error("{0}")]
    Database(sqlx::Error),
    #[error("{0}")]
    Migration(MigrateError),
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        const SQLITE_NOTADB: i32 = 26;
        match sqlite_code(&error) {
            Some(SQLITE_NOTADB) => Self::NotADatabase,
            _ => Self::Database(error),
        }
    }
}

/// SQLite's primary result code.
pub(super) fn sqlite_code(error: &sqlx::Error) -> Option<i32> {
    Some(error.as_database_error()?.code()?.parse::<i32>().ok()? & 0xff)
}

fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new().filename(path).foreign_keys(true).disable_statement_logging()
}

/// Opens an existing database without the power to change it, if it is one that we can use.
pub(super) async fn open_read_only(path: &Path) -> Result<SqliteConnection, OpenError> {
    let mut connection = SqliteConnection::connect_with(&options(path).read_only(true)).await?;
    let tables: Vec<String> =
        sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'")
            .fetch_all(&mut connection)
            .await?;
    if !tables.iter().any(|name| name == "_sqlx_migrations") {
        return if tables.is_empty() { Ok(connection) } else { Err(OpenError::Foreign) };
    }
    let applied: Vec<(i64, Vec<u8>)> =
        sqlx::query_as("SELECT version, checksum FROM _sqlx_migrations ORDER BY version")
            .fetch_all(&mut connection)
            .await?;
    for (index, (version, checksum)) in applied.into_iter().enumerate() {
        match MIGRATIONS.iter().find(|known| known.version == version) {
            Some(known) if *known.checksum == *checksum => {}
            None if index > 0 => return Err(OpenError::Newer(version)),
            _ => return Err(OpenError::Foreign),
        }
    }
    Ok(connection)
}

fn has_content(path: &Path) -> Result<bool, OpenError> {
    match path.metadata() {
        // SQLite would take a one-byte file for an empty database, and overwrite it.
        Ok(file) if file.is_dir() || file.len() == 1 => Err(OpenError::NotADatabase),
        Ok(file) => Ok(file.len() > 0),
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(false),
        Err(error) => Err(OpenError::File(error)),
    }
}

/// Checks a database, changing nothing, and says what it found.
pub async fn inspect(Location::File(path): &Location) -> Result<&'static str, OpenError> {
    let exists = has_content(path)?;
    if exists {
        let mut connection = open_read_only(path).await?;
        super::backup::check_integrity(&mut connection).await?;
        connection.close().await?;
    }
    let folders = path.ancestors().skip(1).chain([Path::new(".")]);
    if let Some(folder) = folders.into_iter().find(|folder| folder.is_dir()) {
        let probe = folder.join(format!(".qipan-probe-{}", std::process::id()));
        File::create(&probe).and_then(|_| std::fs::remove_file(probe)).map_err(OpenError::File)?;
    }
    if exists && path.metadata().is_ok_and(|file| file.permissions().readonly()) {
        return Err(OpenError::File(std::io::ErrorKind::PermissionDenied.into()));
    }
    Ok(if exists { "is intact and writable" } else { "will be created at the first start" })
}

fn lock(path: &Path) -> Result<File, OpenError> {
    let file = File::create(path.with_added_extension("lock")).map_err(OpenError::File)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(std::fs::TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(std::fs::TryLockError::Error(error)) => Err(OpenError::File(error)),
    }
}

impl Store {
    pub async fn open(Location::File(path): &Location) -> Result<Self, OpenError> {
        if has_content(path)? {
            open_read_only(path).await?.close().await?;
        } else if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder).map_err(OpenError::File)?;
        }
        let lock = lock(path)?;
        let durable =
            options(path).journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Full);
        let mut connection =
            SqliteConnection::connect_with(&durable.clone().create_if_missing(true)).await?;
        MIGRATIONS.run(&mut connection).await.map_err(OpenError::Migration)?;
        connection.close().await?;

        // The writer retries by itself, against each transaction's own deadline.
        let durable = durable.busy_timeout(Duration::from_millis(50));
        let connection = SqliteConnection::connect_with(&durable).await?;
        let readers = SqlitePoolOptions::new()
            .max_connections(3)
            .acquire_timeout(Duration::from_secs(1))
            .test_before_acquire(false)
            .connect_lazy_with(options(path).read_only(true).busy_timeout(Duration::from_secs(1)));
        Ok(Self { readers, writer: Writer::new(durable, connection), _lock: Arc::new(lock) })
    }
}
