//! A connection to read from, and a transaction that can also write.

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use sqlx::pool::PoolConnection;
use sqlx::{PgConnection, Postgres, Sqlite, Transaction};

use super::sqlite::Savepoint;
use super::values::{Row, Value, args, bound};
use super::{Error, GuildId, Result};

/// A network partition gives neither an answer nor a closed connection.
const NETWORK_TIMEOUT: Duration = Duration::from_secs(30);

pub(super) enum Handle {
    SqliteReader(PoolConnection<Sqlite>),
    SqliteWriter(Savepoint),
    PostgresReader(PoolConnection<Postgres>),
    PostgresWriter(Transaction<'static, Postgres>),
}

pub struct Session(pub(super) Handle);

/// How a transaction locks the rows that a statement reads, until its own end.
#[derive(Clone, Copy, Debug)]
pub(super) enum RowLock {
    /// Waits for rows that another process holds.
    Wait,
    /// Leaves out rows that another process holds.
    Skip,
}

async fn with_network_timeout<T>(work: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
    Ok(tokio::time::timeout(NETWORK_TIMEOUT, work).await.map_err(|_| Error::Busy)??)
}

async fn postgres_rows(
    connection: &mut PgConnection,
    sql: &str,
    args: Vec<Value>,
) -> Result<Vec<Row>> {
    let rows = with_network_timeout(bound!(sql, args).fetch_all(connection)).await?;
    Ok(rows.into_iter().map(Row::Postgres).collect())
}

async fn postgres_execute(
    connection: &mut PgConnection,
    sql: &str,
    args: Vec<Value>,
) -> Result<u64> {
    Ok(with_network_timeout(bound!(sql, args).execute(connection)).await?.rows_affected())
}

impl Session {
    /// What ends a SELECT that takes this lock. Only a PostgreSQL transaction needs anything: a
    /// reader changes nothing, and SQLite has one writer.
    pub(super) const fn locking(&self, lock: RowLock) -> &'static str {
        match (&self.0, lock) {
            (Handle::PostgresWriter(_), RowLock::Wait) => "FOR UPDATE",
            (Handle::PostgresWriter(_), RowLock::Skip) => "FOR UPDATE SKIP LOCKED",
            _ => "",
        }
    }

    /// Joins two writes into one request. They share their arguments, and neither may depend on
    /// the other.
    pub(super) fn together(&self, first: &str, second: &str) -> String {
        match self.0 {
            Handle::SqliteReader(_) | Handle::SqliteWriter(_) => format!("{first}; {second}"),
            Handle::PostgresReader(_) | Handle::PostgresWriter(_) => {
                format!("WITH written AS ({first}) {second}")
            }
        }
    }

    pub(super) async fn rows(&mut self, sql: &str, args: Vec<Value>) -> Result<Vec<Row>> {
        let rows = match &mut self.0 {
            Handle::SqliteReader(reader) => bound!(sql, args).fetch_all(&mut **reader).await?,
            Handle::SqliteWriter(savepoint) => savepoint.rows(sql, args).await?,
            Handle::PostgresReader(reader) => return postgres_rows(reader, sql, args).await,
            Handle::PostgresWriter(writer) => return postgres_rows(writer, sql, args).await,
        };
        Ok(rows.into_iter().map(Row::Sqlite).collect())
    }

    pub(super) async fn row(&mut self, sql: &str, args: Vec<Value>) -> Result<Option<Row>> {
        Ok(self.rows(sql, args).await?.pop())
    }

    /// The single number that a statement returns, as the column `n`.
    pub(super) async fn number(&mut self, sql: &str, args: Vec<Value>) -> Result<i64> {
        self.row(sql, args).await?.map_or(Ok(0), |row| row.get("n"))
    }

    /// The column `n` of every row.
    pub(super) async fn list<T: super::values::Column>(
        &mut self,
        sql: &str,
        args: Vec<Value>,
    ) -> Result<Vec<T>> {
        self.rows(sql, args).await?.iter().map(|row| row.get("n")).collect()
    }

    /// Runs a statement that writes, and returns how many rows it touched.
    pub(super) async fn execute(&mut self, sql: &str, args: Vec<Value>) -> Result<u64> {
        match &mut self.0 {
            Handle::SqliteReader(reader) => {
                Ok(bound!(sql, args).execute(&mut **reader).await?.rows_affected())
            }
            Handle::SqliteWriter(savepoint) => savepoint.execute(sql, args).await,
            Handle::PostgresReader(reader) => postgres_execute(reader, sql, args).await,
            Handle::PostgresWriter(writer) => postgres_execute(writer, sql, args).await,
        }
    }
}

/// Dropped without a commit, it rolls back.
pub struct Tx(Session);

impl Tx {
    pub(super) const fn new(link: Handle) -> Self {
        Self(Session(link))
    }

    /// Locks what a server's games share: its ratings, settings and tournaments.
    /// Lock a game first and its server second, or two transactions may wait for each other.
    pub async fn lock_server(&mut self, guild: GuildId) -> Result<()> {
        if let Handle::PostgresWriter(_) = self.0.0 {
            self.execute("SELECT pg_advisory_xact_lock($1)", args![guild]).await?;
        }
        Ok(())
    }

    /// Returns once the changes are on the disk.
    pub async fn commit(self) -> Result<()> {
        match self.0.0 {
            Handle::SqliteWriter(savepoint) => savepoint.commit().await,
            Handle::PostgresWriter(transaction) => with_network_timeout(transaction.commit()).await,
            Handle::SqliteReader(_) | Handle::PostgresReader(_) => Ok(()),
        }
    }
}

impl Deref for Tx {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.0
    }
}

impl DerefMut for Tx {
    fn deref_mut(&mut self) -> &mut Session {
        &mut self.0
    }
}
