//! A connection to read from, and a transaction that can also write.
//!
//! A statement marks where it locks the rows that it reads: `/*LOCK*/` waits for them, and
//! `/*CLAIM*/` skips those that another process holds. Only a PostgreSQL transaction needs
//! either, since SQLite has one writer.

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use sqlx::pool::PoolConnection;
use sqlx::{AssertSqlSafe, PgConnection, Postgres, Sqlite, SqliteConnection, Transaction};

use super::sqlite::Turn;
use super::values::{Row, Value, args};
use super::{Error, GuildId, Result};

/// A server that is cut off never answers, and never closes the connection either.
const LONGEST_SILENCE: Duration = Duration::from_secs(30);

pub(super) enum Link {
    SqliteReader(PoolConnection<Sqlite>),
    SqliteWriter(Turn),
    PostgresReader(PoolConnection<Postgres>),
    PostgresWriter(Transaction<'static, Postgres>),
}

enum Connection<'a> {
    Sqlite(&'a mut SqliteConnection),
    Postgres(&'a mut PgConnection),
}

pub struct Session(pub(super) Link);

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

async fn over_network<T>(work: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
    Ok(tokio::time::timeout(LONGEST_SILENCE, work).await.map_err(|_| Error::Busy)??)
}

impl Session {
    pub(super) async fn rows(&mut self, sql: &str, args: Vec<Value>) -> Result<Vec<Row>> {
        let sql = match self.0 {
            Link::PostgresWriter(_) => {
                sql.replace("/*LOCK*/", "FOR UPDATE").replace("/*CLAIM*/", "FOR UPDATE SKIP LOCKED")
            }
            _ => sql.to_owned(),
        };
        let fetched = match self.connection()? {
            Connection::Sqlite(connection) => (bound!(sql, args).fetch_all(connection).await)
                .map(|rows| rows.into_iter().map(Row::Sqlite).collect())
                .map_err(Error::from),
            Connection::Postgres(connection) => {
                (over_network(bound!(sql, args).fetch_all(connection)).await)
                    .map(|rows| rows.into_iter().map(Row::Postgres).collect())
            }
        };
        self.settle(fetched)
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

    pub(super) async fn run(&mut self, sql: &str, args: Vec<Value>) -> Result<u64> {
        let done = match self.connection()? {
            Connection::Sqlite(connection) => (bound!(sql, args).execute(connection).await)
                .map(|done| done.rows_affected())
                .map_err(Error::from),
            Connection::Postgres(connection) => {
                (over_network(bound!(sql, args).execute(connection)).await)
                    .map(|done| done.rows_affected())
            }
        };
        self.settle(done)
    }

    fn connection(&mut self) -> Result<Connection<'_>> {
        Ok(match &mut self.0 {
            Link::SqliteReader(connection) => Connection::Sqlite(connection),
            Link::SqliteWriter(turn) => Connection::Sqlite(turn.connection()?),
            Link::PostgresReader(connection) => Connection::Postgres(connection),
            Link::PostgresWriter(transaction) => Connection::Postgres(transaction),
        })
    }

    fn settle<T>(&mut self, outcome: Result<T>) -> Result<T> {
        // SQLite may have rolled back by itself, and what followed would then commit alone.
        if let (Err(error), Link::SqliteWriter(turn)) = (&outcome, &mut self.0) {
            turn.fail(error);
        }
        outcome
    }
}

pub struct Tx(Session);

impl Tx {
    pub(super) const fn new(link: Link) -> Self {
        Self(Session(link))
    }

    /// Runs a statement that writes, and returns how many rows it touched.
    pub(super) async fn execute(&mut self, sql: &str, args: Vec<Value>) -> Result<u64> {
        self.writing().run(sql, args).await
    }

    /// For a statement that both writes and returns rows.
    pub(super) fn writing(&mut self) -> &mut Session {
        if let Link::SqliteWriter(turn) = &mut self.0.0 {
            turn.mark_written();
        }
        &mut self.0
    }

    /// Waits for sole use of what a server's games share: its ratings, settings and tournaments.
    /// Lock a game first and its server second, or two transactions may wait for each other.
    pub async fn lock_server(&mut self, guild: GuildId) -> Result<()> {
        if let Link::PostgresWriter(_) = self.0.0 {
            self.run("SELECT pg_advisory_xact_lock($1)", args![guild]).await?;
        }
        Ok(())
    }

    /// Returns once the changes are on the disk.
    pub async fn commit(self) -> Result<()> {
        match self.0.0 {
            Link::SqliteWriter(turn) => turn.commit().await,
            Link::PostgresWriter(transaction) => over_network(transaction.commit()).await,
            Link::SqliteReader(_) | Link::PostgresReader(_) => Ok(()),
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
