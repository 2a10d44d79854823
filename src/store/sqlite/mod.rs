//! A SQLite file, which one process has to itself.

mod group_commit;
mod lock;
mod read_barrier;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use sqlx::sqlite::{
    SqliteConnectOptions, SqliteJournalMode, SqliteLockingMode, SqlitePoolOptions,
    SqliteSynchronous,
};
use sqlx::{ConnectOptions, Connection, SqliteConnection, SqlitePool};

pub use group_commit::Savepoint;
use group_commit::Writer;
use lock::Lock;
pub use lock::{is_locked, lock, real_path};
pub use read_barrier::ReadBarrier;

use super::files::{check_writable, folder_of};
use super::migrations::SQLITE as MIGRATIONS;
use super::open::{
    APPLIED, OpenError, check_history, has_history, latest_format, log_new_database,
};
use super::{Location, backup, scratch};
use crate::timing::TIMING;

#[derive(Clone)]
pub struct Database {
    pub readers: SqlitePool,
    pub writer: Writer,
    /// Held for as long as the store is open, to keep a second bot off the file.
    _lock: Arc<Lock>,
}

/// SQLite's primary result code.
fn result_code(error: &sqlx::Error) -> Option<i32> {
    let error = error.as_database_error()?;
    error.try_downcast_ref::<sqlx::sqlite::SqliteError>()?;
    Some(error.code()?.parse::<i32>().ok()? & 0xff)
}

/// What an error says is wrong with the file itself, if anything.
pub fn fault_of_file(error: &sqlx::Error) -> Option<OpenError> {
    const SQLITE_CORRUPT: i32 = 11;
    const SQLITE_NOTADB: i32 = 26;
    match result_code(error)? {
        SQLITE_CORRUPT => Some(OpenError::Damaged(error.as_database_error()?.message().into())),
        SQLITE_NOTADB => Some(OpenError::NotADatabase),
        _ => None,
    }
}

/// SQLite would read a name that starts with `file:` as a URI.
pub fn plain_name(path: &Path) -> PathBuf {
    Path::new(".").join(path)
}

fn options(path: &Path) -> SqliteConnectOptions {
    let options = SqliteConnectOptions::new().filename(plain_name(path));
    options.foreign_keys(true).disable_statement_logging()
}

/// For one pass over a file. The usual caches would add megabytes to a running bot's memory.
fn frugal_options(path: &Path) -> SqliteConnectOptions {
    options(path).pragma("cache_size", "-256").statement_cache_capacity(2)
}

/// Opens an existing database read-only, after checking that it is ours. Also gives its format.
pub async fn open_read_only(path: &Path) -> Result<(SqliteConnection, i64), OpenError> {
    let options = frugal_options(path).read_only(true);
    let mut connection = SqliteConnection::connect_with(&options).await?;
    match read_format(&mut connection).await {
        Ok(format) => Ok((connection, format)),
        Err(error) => {
            // A dropped connection would close later, and hold its lock until then.
            connection.close().await?;
            Err(error)
        }
    }
}

async fn read_format(connection: &mut SqliteConnection) -> Result<i64, OpenError> {
    let tables = sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'");
    if !has_history(&tables.fetch_all(&mut *connection).await?)? {
        return Ok(0);
    }
    check_history(&MIGRATIONS, &sqlx::query_as(APPLIED).fetch_all(connection).await?)
}

#[derive(Clone, Copy)]
pub enum Check {
    Quick,
    /// Also compares every index with its table.
    Thorough,
}

pub async fn check_integrity(
    connection: &mut SqliteConnection,
    check: Check,
) -> Result<(), OpenError> {
    let sql = match check {
        Check::Quick => "PRAGMA quick_check(1)",
        Check::Thorough => "PRAGMA integrity_check(1)",
    };
    let verdict: String = sqlx::query_scalar(sql).fetch_one(connection).await?;
    if verdict == "ok" { Ok(()) } else { Err(OpenError::Damaged(verdict.replace('\n', " "))) }
}

pub fn has_content(path: &Path) -> Result<bool, OpenError> {
    match path.metadata() {
        // SQLite would take a one-byte file for an empty database, and overwrite it.
        Ok(file) if file.is_dir() || file.len() == 1 => Err(OpenError::NotADatabase),
        Ok(file) => Ok(file.len() > 0),
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(false),
        Err(error) => Err(OpenError::File(error)),
    }
}

pub async fn inspect(path: &Path) -> Result<&'static str, OpenError> {
    let mut format = 0;
    if has_content(path)? {
        let mut connection;
        (connection, format) = open_read_only(path).await?;
        check_integrity(&mut connection, Check::Quick).await?;
        connection.close().await?;
    }
    check_writable(folder_of(path))?;
    if path.metadata().is_ok_and(|file| file.permissions().readonly()) {
        return Err(OpenError::File(std::io::ErrorKind::PermissionDenied.into()));
    }
    Ok(match format {
        0 => "will be created at the first start",
        _ if format < latest_format(&MIGRATIONS) => {
            "is intact and writable, and will be backed up and upgraded at the next start"
        }
        _ => "is intact and writable",
    })
}

/// Moves the write-ahead log into the main file. Refuses a file that anything else has open.
pub async fn fold_log(path: &Path) -> Result<(), OpenError> {
    const SQLITE_BUSY: i32 = 5;
    let options = options(path).locking_mode(SqliteLockingMode::Exclusive);
    let options = options.busy_timeout(Duration::from_secs(1));
    let mut connection = SqliteConnection::connect_with(&options).await?;
    let sql = "BEGIN EXCLUSIVE; COMMIT; PRAGMA wal_checkpoint(TRUNCATE)";
    let folded = sqlx::raw_sql(sql).execute(&mut connection).await;
    connection.close().await?;
    match folded {
        Err(error) if result_code(&error) == Some(SQLITE_BUSY) => Err(OpenError::OpenElsewhere),
        outcome => Ok(outcome.map(drop)?),
    }
}

/// An empty database of this format, for a copy that is synced once, when it is complete.
pub async fn create_draft(path: &Path, format: i64) -> Result<SqlitePool, OpenError> {
    let options = frugal_options(path).create_if_missing(true).synchronous(SqliteSynchronous::Off);
    let pool = SqlitePoolOptions::new().max_connections(1).connect_with(options).await?;
    MIGRATIONS.run_to(format, &pool).await.map_err(OpenError::Migration)?;
    Ok(pool)
}

/// The format of our database at this path, or 0 if there is none yet.
async fn format_at(path: &Path) -> Result<i64, OpenError> {
    if !has_content(path)? {
        return Ok(0);
    }
    let (connection, format) = open_read_only(path).await?;
    connection.close().await?;
    Ok(format)
}

pub async fn open(path: &Path) -> Result<Database, OpenError> {
    // Another program's file is refused before a lock file is put beside it.
    format_at(path).await?;
    std::fs::create_dir_all(folder_of(path))?;
    let lock = lock(path)?;
    scratch::sweep(folder_of(path));
    let format = format_at(path).await?;
    if (1..latest_format(&MIGRATIONS)).contains(&format) {
        let copy = backup::before_migration(path, format).await;
        let copy = Location::File(copy.map_err(|error| OpenError::NoBackup(error.into()))?);
        tracing::info!(
            "upgrading the database from format {format}, after a backup to {}",
            copy.absolute()
        );
    }
    let durable =
        options(path).journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Full);
    let mut connection =
        SqliteConnection::connect_with(&durable.clone().create_if_missing(true)).await?;
    MIGRATIONS.run(&mut connection).await.map_err(OpenError::Migration)?;
    connection.close().await?;
    if format == 0 {
        log_new_database(&Location::File(path.into()));
    }

    // The writer retries by itself, against each transaction's own deadline.
    let durable = durable.busy_timeout(Duration::from_millis(50));
    // Savepoints keep the pages that they change, which would otherwise spill to a temporary file.
    let durable = durable.pragma("temp_store", "MEMORY");
    // Steps touch rows all over the file, so the default 2 MB would save few reads.
    let durable = durable.pragma("cache_size", "-512");
    let connection = SqliteConnection::connect_with(&durable).await?;
    // Every commit empties a reader's cache, so a large one would only take memory.
    let reading = options(path).read_only(true).pragma("cache_size", "-256");
    let readers = SqlitePoolOptions::new()
        .max_connections(3)
        .acquire_timeout(TIMING.sqlite_read_timeout.duration())
        .test_before_acquire(false)
        .connect_lazy_with(reading.busy_timeout(TIMING.sqlite_read_timeout.duration()));
    Ok(Database { readers, writer: Writer::new(durable, connection), _lock: Arc::new(lock) })
}
