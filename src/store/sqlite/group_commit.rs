//! SQLite's one writer, shared so that concurrent transactions pay for one disk sync together.
//!
//! Transactions take turns on one connection, each as a savepoint inside one SQLite transaction,
//! the batch. Whoever opens a batch also queues a task that commits it. The lock is fair, so
//! everyone who was already waiting runs before that commit, and nobody hears of success until it
//! is on the disk.
//!
//! Any future here may be dropped at any await, as when a caller of `/healthz` hangs up.

use std::sync::Arc;
use std::time::Duration;

use sqlx::sqlite::{SqliteConnectOptions, SqliteRow};
use sqlx::{Connection, SqliteConnection};
use tokio::sync::{Mutex, OwnedMutexGuard, oneshot};
use tokio::time::Instant;

use super::ReadBarrier;
use crate::store::values::{Value, bound};
use crate::store::{Error, Result};
use crate::timing::TIMING;

#[derive(Clone)]
pub struct Writer(Arc<Mutex<Batch>>);

struct Batch {
    options: SqliteConnectOptions,
    /// Dropped when a batch fails, which rolls it back, and opened again when next needed.
    connection: Option<SqliteConnection>,
    is_open: bool,
    /// What a dropped transaction left to do. `Drop` cannot await, so the next user does it.
    cleanup: Option<Cleanup>,
    awaiting_commit: Vec<oneshot::Sender<Result<()>>>,
}

/// After some errors SQLite rolls the whole batch back by itself. Either of these then fails, and
/// everyone in the batch is told.
#[derive(Clone, Copy)]
enum Cleanup {
    RollBack,
    /// It wrote nothing, and may have no savepoint: a rollback could undo the one before it.
    Commit,
}

/// One transaction within a batch. Dropped without a commit, it undoes its own writes alone.
pub struct Savepoint {
    batch: OwnedMutexGuard<Batch>,
    barrier: Option<ReadBarrier>,
    /// SQLite has confirmed the `SAVEPOINT` statement. Until then nothing is written.
    is_set: bool,
    state: State,
}

enum State {
    Active,
    Failed(Error),
    Committing,
}

impl Writer {
    pub fn new(options: SqliteConnectOptions, connection: SqliteConnection) -> Self {
        Self(Arc::new(Mutex::new(Batch {
            options,
            connection: Some(connection),
            is_open: false,
            cleanup: None,
            awaiting_commit: Vec::new(),
        })))
    }

    pub async fn begin(&self, barrier: Option<ReadBarrier>) -> Result<Savepoint> {
        let deadline = Instant::now() + TIMING.sqlite_write_timeout.duration();
        // What this transaction writes may rest on what its request read before.
        if let Some(barrier) = &barrier {
            barrier.wait().await?;
        }
        tracing::trace!("waiting for SQLite's writer");
        let queued = tokio::time::timeout_at(deadline, self.0.clone().lock_owned());
        let mut batch = queued.await.map_err(|_| Error::Busy)?;
        if batch.cleanup.is_some() {
            // In a task, because nobody would learn the outcome of a commit that is cancelled.
            let cleaning = tokio::spawn(async move {
                batch.clean_up().await;
                batch
            });
            batch = cleaning.await.map_err(|_| Error::Closed)?;
        }
        let is_first = !batch.is_open;
        if is_first {
            batch.open(deadline).await?;
            let writer = self.clone();
            tokio::spawn(async move { writer.0.lock().await.commit().await });
        }
        Ok(Savepoint { batch, barrier, is_set: is_first, state: State::Active })
    }

    pub async fn close(&self) {
        let mut batch = self.0.lock().await;
        batch.commit().await;
        if let Some(connection) = batch.connection.take() {
            // Everything is already durable; closing only folds the log into the main file.
            let _ = connection.close().await;
        }
    }
}

impl Batch {
    /// Begins a batch and its first savepoint.
    async fn open(&mut self, deadline: Instant) -> Result<()> {
        loop {
            match self.try_open().await {
                Err(error) if !is_busy(&error) => return Err(error.into()),
                Err(_) if Instant::now() >= deadline => return Err(Error::Busy),
                Err(_) => tokio::time::sleep(Duration::from_millis(5)).await,
                Ok(()) => return Ok(()),
            }
        }
    }

    /// Connecting can be refused as busy too, while a dropped connection is still closing.
    async fn try_open(&mut self) -> sqlx::Result<()> {
        // Held outside `self`, so that cancelling this closes the connection and its transaction.
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => SqliteConnection::connect_with(&self.options).await?,
        };
        let begun = sqlx::query("BEGIN IMMEDIATE; SAVEPOINT member").execute(&mut connection).await;
        if begun.as_ref().err().is_none_or(is_busy) {
            (self.connection, self.is_open) = (Some(connection), begun.is_ok());
        }
        begun.map(drop)
    }

    /// Runs a statement in the open batch, if there is one. A failure ends the batch.
    async fn run(&mut self, sql: &'static str) {
        let Some(connection) = self.connection.as_mut().filter(|_| self.is_open) else { return };
        if let Err(error) = sqlx::query(sql).execute(connection).await {
            self.connection = None;
            self.end(&Err(error.into()));
        }
    }

    async fn clean_up(&mut self) {
        match self.cleanup {
            // Savepoints are never released: the commit does that, and a rollback finds the latest.
            Some(Cleanup::RollBack) => self.run("ROLLBACK TO member").await,
            Some(Cleanup::Commit) => self.run_commit().await,
            None => {}
        }
        self.cleanup = None;
    }

    async fn commit(&mut self) {
        self.clean_up().await;
        self.run_commit().await;
    }

    async fn run_commit(&mut self) {
        self.run("COMMIT").await;
        self.end(&Ok(()));
    }

    fn end(&mut self, outcome: &Result<()>) {
        self.is_open = false;
        for waiter in self.awaiting_commit.drain(..) {
            let _ = waiter.send(outcome.clone());
        }
    }
}

fn is_busy(error: &sqlx::Error) -> bool {
    const SQLITE_BUSY: i32 = 5;
    super::result_code(error) == Some(SQLITE_BUSY)
}

impl Savepoint {
    pub async fn rows(&mut self, sql: &str, args: Vec<Value>) -> Result<Vec<SqliteRow>> {
        // A trip to SQLite's thread costs a few percent of a tap, so a first read also sets the
        // savepoint.
        let sql = if !self.is_set && sql.starts_with("SELECT") {
            &format!("{sql}; SAVEPOINT member")
        } else {
            self.set().await?;
            sql
        };
        let fetched = bound!(sql, args).fetch_all(self.connection()?).await;
        self.is_set |= fetched.is_ok();
        self.fail_on_error(fetched)
    }

    pub async fn execute(&mut self, sql: &str, args: Vec<Value>) -> Result<u64> {
        self.set().await?;
        let done = bound!(sql, args).execute(self.connection()?).await;
        Ok(self.fail_on_error(done)?.rows_affected())
    }

    async fn set(&mut self) -> Result<()> {
        if !self.is_set {
            let done = sqlx::query("SAVEPOINT member").execute(self.connection()?).await;
            self.fail_on_error(done)?;
            self.is_set = true;
        }
        Ok(())
    }

    fn connection(&mut self) -> Result<&mut SqliteConnection> {
        if let State::Failed(error) = &self.state {
            return Err(error.clone());
        }
        self.batch.connection.as_mut().ok_or(Error::Closed)
    }

    /// Refuses further statements. SQLite may have ended the batch, and they would commit alone.
    fn fail_on_error<T>(&mut self, outcome: sqlx::Result<T>) -> Result<T> {
        outcome.map_err(Error::from).inspect_err(|error| self.state = State::Failed(error.clone()))
    }

    pub async fn commit(mut self) -> Result<()> {
        self.connection()?;
        let (sender, committed) = oneshot::channel();
        self.batch.awaiting_commit.push(sender);
        self.state = State::Committing;
        drop(self);
        committed.await.unwrap_or(Err(Error::Closed))
    }
}

impl Drop for Savepoint {
    fn drop(&mut self) {
        if matches!(self.state, State::Committing) {
            return;
        }
        self.batch.cleanup = Some(if self.is_set { Cleanup::RollBack } else { Cleanup::Commit });
        if !self.batch.awaiting_commit.is_empty() {
            self.batch.awaiting_commit.extend(self.barrier.as_ref().map(ReadBarrier::add_commit));
        }
    }
}
