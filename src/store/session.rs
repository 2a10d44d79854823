//! A connection to read from, and a transaction that can also write.

use std::ops::{Deref, DerefMut};

use sqlx::pool::PoolConnection;
use sqlx::query::Query;
use sqlx::sqlite::SqliteArguments;
use sqlx::{Sqlite, SqliteConnection};

use super::Result;
use super::group_commit::Turn;
use super::values::{Row, Value};

enum Link {
    Reader(PoolConnection<Sqlite>),
    Writer(Turn),
}

pub struct Session(Link);

fn bound(sql: &'static str, args: Vec<Value>) -> Query<'static, Sqlite, SqliteArguments> {
    args.into_iter().fold(sqlx::query(sql), |query, value| match value {
        Value::Int(number) => query.bind(number),
        Value::Real(number) => query.bind(number),
        Value::Text(text) => query.bind(text),
    })
}

impl Session {
    pub(super) const fn reading(connection: PoolConnection<Sqlite>) -> Self {
        Self(Link::Reader(connection))
    }

    pub(super) async fn rows(&mut self, sql: &'static str, args: Vec<Value>) -> Result<Vec<Row>> {
        let fetched = bound(sql, args).fetch_all(self.connection()?).await;
        Ok(self.settle(fetched)?.into_iter().map(Row).collect())
    }

    pub(super) async fn row(&mut self, sql: &'static str, args: Vec<Value>) -> Result<Option<Row>> {
        Ok(self.rows(sql, args).await?.pop())
    }

    /// The single number that a statement returns, as the column `n`.
    pub(super) async fn number(&mut self, sql: &'static str, args: Vec<Value>) -> Result<i64> {
        self.row(sql, args).await?.map_or(Ok(0), |row| row.get("n"))
    }

    fn connection(&mut self) -> Result<&mut SqliteConnection> {
        match &mut self.0 {
            Link::Reader(connection) => Ok(connection),
            Link::Writer(turn) => turn.connection(),
        }
    }

    fn settle<T>(&mut self, outcome: sqlx::Result<T>) -> Result<T> {
        let outcome = outcome.map_err(super::Error::from);
        // SQLite may have rolled back by itself, and what followed would then commit alone.
        if let (Err(error), Link::Writer(turn)) = (&outcome, &mut self.0) {
            turn.fail(error);
        }
        outcome
    }
}

pub struct Tx(Session);

impl Tx {
    pub(super) const fn new(turn: Turn) -> Self {
        Self(Session(Link::Writer(turn)))
    }

    /// Runs a statement that writes, and returns how many rows it touched.
    pub(super) async fn execute(&mut self, sql: &'static str, args: Vec<Value>) -> Result<u64> {
        let done = bound(sql, args).execute(self.writing().connection()?).await;
        Ok(self.settle(done)?.rows_affected())
    }

    /// For a statement that both writes and returns rows.
    pub(super) fn writing(&mut self) -> &mut Session {
        if let Link::Writer(turn) = &mut self.0.0 {
            turn.mark_written();
        }
        &mut self.0
    }

    /// Returns once the changes are on the disk.
    pub async fn commit(self) -> Result<()> {
        match self.0.0 {
            Link::Writer(turn) => turn.commit().await,
            Link::Reader(_) => Ok(()),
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
