//! A SQLite file, which one process has to itself.

mod group_commit;
mod read_barrier;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection, SqlitePool};

pub use group_commit::Savepoint;
use group_commit::Writer;
pub use read_barrier::ReadBarrier;

use super::migrations::SQLITE as MIGRATIONS;
use super::open::{APPLIED, OpenError, check_history, has_history};
use crate::timing::TIMING;

#[derive(Clone)]
pub struct Database {
    pub readers: SqlitePool,
    pub writer: Writer,
    /// Held for as long as the store is open, to keep a second bot off the file.
    _lock: Arc<File>,
}

/// SQLite's primary result code.
fn result_code(error: &sqlx::Error) -> Option<i32> {
    let error = error.as_database_error()?;
    error.try_downcast_ref::<sqlx::sqlite::SqliteError>()?;
    Some(error.code()?.parse::<i32>().ok()? & 0xff)
}

pub fn is_not_a_database(error: &sqlx::Error) -> bool {
    const SQLITE_NOTADB: i32 = 26;
    result_code(error) == Some(SQLITE_NOTADB)
}

fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new().filename(path).foreign_keys(true).disable_statement_logging()
}

/// Opens an existing database read-only, after checking that it is ours.
pub async fn open_read_only(path: &Path) -> Result<SqliteConnection, OpenError> {
    let mut connection = SqliteConnection::connect_with(&options(path).read_only(true)).await?;
    let tables = sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'");
    if has_history(&tables.fetch_all(&mut connection).await?)? {
        check_history(&MIGRATIONS, &sqlx::query_as(APPLIED).fetch_all(&mut connection).await?)?;
    }
    Ok(connection)
}

pub async fn check_integrity(connection: &mut SqliteConnection) -> Result<(), OpenError> {
    let verdict: String = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(connection).await?;
    if verdict == "ok" {
        return Ok(());
    }
    Err(OpenError::Refused(format!("it is damaged ({verdict}). Restore a backup")))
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

pub async fn inspect(path: &Path) -> Result<&'static str, OpenError> {
    let exists = has_content(path)?;
    if exists {
        let mut connection = open_read_only(path).await?;
        check_integrity(&mut connection).await?;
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

pub async fn open(path: &Path) -> Result<Database, OpenError> {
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
    // Savepoints keep the pages that they change, which would otherwise spill to a temporary file.
    let durable = durable.pragma("temp_store", "MEMORY");
    let connection = SqliteConnection::connect_with(&durable).await?;
    let readers = SqlitePoolOptions::new()
        .max_connections(3)
        .acquire_timeout(TIMING.sqlite_read_timeout.duration())
        .test_before_acquire(false)
        .connect_lazy_with(
            options(path).read_only(true).busy_timeout(TIMING.sqlite_read_timeout.duration()),
        );
    Ok(Database { readers, writer: Writer::new(durable, connection), _lock: Arc::new(lock) })
}
