//! A connection to read from, and a transaction that can also write.

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use sqlx::pool::PoolConnection;
use sqlx::{AssertSqlSafe, PgConnection, Postgres, Sqlite, SqliteConnection, Transaction};

use super::sqlite::Savepoint;
use super::values::{Row, Value, args};
use super::{Error, GuildId, Result};

/// A network partition gives neither an answer nor a closed connection.
const NETWORK_TIMEOUT: Duration = Duration::from_secs(30);

pub(super) enum Handle {
    SqliteReader(PoolConnection<Sqlite>),
    SqliteWriter(Savepoint),
    PostgresReader(PoolConnection<Postgres>),
    PostgresWriter(Transaction<'static, Postgres>),
}

enum Connection<'a> {
    Sqlite(&'a mut SqliteConnection),
    Postgres(&'a mut PgConnection),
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

/// Statements are made only of text written in this folder; whatever varies is bound.
macro_rules! bound {
    ($sql:expr, $args:expr) => {
        $args.into_iter().fold(sqlx::query(AssertSqlSafe($sql)), |query, value| match value {
            Value::Int(number) => query.bind(number),
            Value::Real(number) => query.bind(number),
            Value::Text(text) => query.bind(text),
        })
    };
}

async fn with_network_timeout<T>(work: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
    Ok(tokio::time::timeout(NETWORK_TIMEOUT, work).await.map_err(|_| Error::Busy)??)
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

    pub(super) async fn rows(&mut self, sql: &str, args: Vec<Value>) -> Result<Vec<Row>> {
        let fetched = match self.connection()? {
            Connection::Sqlite(connection) => (bound!(sql, args).fetch_all(connection).await)
                .map(|rows| rows.into_iter().map(Row::Sqlite).collect())
                .map_err(Error::from),
            Connection::Postgres(connection) => {
                (with_network_timeout(bound!(sql, args).fetch_all(connection)).await)
                    .map(|rows| rows.into_iter().map(Row::Postgres).collect())
            }
        };
        self.fail_on_error(fetched)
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
        let done = match self.connection()? {
            Connection::Sqlite(connection) => (bound!(sql, args).execute(connection).await)
                .map(|done| done.rows_affected())
                .map_err(Error::from),
            Connection::Postgres(connection) => {
                (with_network_timeout(bound!(sql, args).execute(connection)).await)
                    .map(|done| done.rows_affected())
            }
        };
        self.fail_on_error(done)
    }

    fn connection(&mut self) -> Result<Connection<'_>> {
        Ok(match &mut self.0 {
            Handle::SqliteReader(connection) => Connection::Sqlite(connection),
            Handle::SqliteWriter(savepoint) => Connection::Sqlite(savepoint.connection()?),
            Handle::PostgresReader(connection) => Connection::Postgres(connection),
            Handle::PostgresWriter(transaction) => Connection::Postgres(transaction),
        })
    }

    fn fail_on_error<T>(&mut self, outcome: Result<T>) -> Result<T> {
        if let (Err(error), Handle::SqliteWriter(savepoint)) = (&outcome, &mut self.0) {
            savepoint.fail(error);
        }
        outcome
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
