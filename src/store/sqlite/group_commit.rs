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

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Connection, SqliteConnection};
use tokio::sync::{Mutex, OwnedMutexGuard, oneshot};
use tokio::time::Instant;

use super::ReadBarrier;
use crate::store::{Error, Result};
use crate::timing::TIMING;

#[derive(Clone)]
pub struct Writer(Arc<Mutex<Batch>>);

struct Batch {
    options: SqliteConnectOptions,
    /// Dropped when a batch fails, which rolls it back, and opened again when next needed.
    connection: Option<SqliteConnection>,
    is_open: bool,
    /// The latest savepoint was dropped. `Drop` cannot await, so the next user rolls it back.
    needs_rollback: bool,
    awaiting_commit: Vec<oneshot::Sender<Result<()>>>,
}

/// One transaction within a batch. Dropped without a commit, it undoes its own writes alone.
pub struct Savepoint {
    batch: OwnedMutexGuard<Batch>,
    barrier: Option<ReadBarrier>,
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
            needs_rollback: false,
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
        batch.roll_back_dropped().await;
        // Savepoints are never released: the commit does that, and a rollback finds the latest.
        batch.run("SAVEPOINT member").await;
        if !batch.is_open {
            batch.open(deadline).await?;
            let writer = self.clone();
            tokio::spawn(async move { writer.0.lock().await.commit().await });
        }
        Ok(Savepoint { batch, barrier, state: State::Active })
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

    /// After some errors SQLite has rolled the whole batch back by itself. The savepoint is then
    /// gone, so this fails, and everyone in the batch is told.
    async fn roll_back_dropped(&mut self) {
        if self.needs_rollback {
            self.run("ROLLBACK TO member").await;
            self.needs_rollback = false;
        }
    }

    async fn commit(&mut self) {
        self.roll_back_dropped().await;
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
    pub fn connection(&mut self) -> Result<&mut SqliteConnection> {
        if let State::Failed(error) = &self.state {
            return Err(error.clone());
        }
        self.batch.connection.as_mut().ok_or(Error::Closed)
    }

    /// Refuses further statements. SQLite may have ended the batch, and they would commit alone.
    pub fn fail(&mut self, error: &Error) {
        self.state = State::Failed(error.clone());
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
        self.batch.needs_rollback = true;
        if !self.batch.awaiting_commit.is_empty() {
            self.batch.awaiting_commit.extend(self.barrier.as_ref().map(ReadBarrier::add_commit));
        }
    }
}
