//! SQLite's one writer, shared so that concurrent transactions pay for one disk sync together.
//!
//! Transactions take turns on one connection, inside one SQLite transaction. Whoever opens it
//! also queues a task that commits it. The lock is fair, so everyone who was already waiting
//! gets a turn before that commit, and nobody hears of success until it is on the disk.

use std::sync::Arc;
use std::time::Duration;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Connection, SqliteConnection};
use tokio::sync::{Mutex, OwnedMutexGuard, oneshot};
use tokio::time::Instant;

use super::hearsay;
use crate::store::{Error, Result};
use crate::timing::TIMING;

#[derive(Clone)]
pub struct Writer(Arc<Mutex<Batch>>);

struct Batch {
    options: SqliteConnectOptions,
    /// Dropped after any failure, which rolls back, and opened again when next needed.
    connection: Option<SqliteConnection>,
    is_open: bool,
    awaiting_commit: Vec<oneshot::Sender<Result<()>>>,
}

/// One transaction's hold on the connection.
pub struct Turn {
    batch: OwnedMutexGuard<Batch>,
    progress: Progress,
}

enum Progress {
    Reading,
    Written,
    Committing,
}

impl Writer {
    pub fn new(options: SqliteConnectOptions, connection: SqliteConnection) -> Self {
        let connection = Some(connection);
        let batch = Batch { options, connection, is_open: false, awaiting_commit: Vec::new() };
        Self(Arc::new(Mutex::new(batch)))
    }

    pub async fn begin(&self) -> Result<Turn> {
        let deadline = Instant::now() + TIMING.sqlite_write_timeout.duration();
        hearsay::confirm().await?;
        let queued = tokio::time::timeout_at(deadline, self.0.clone().lock_owned());
        let mut batch = queued.await.map_err(|_| Error::Busy)?;
        if !batch.is_open {
            batch.open(deadline).await?;
            let writer = self.clone();
            tokio::spawn(async move { writer.0.lock().await.commit().await });
        }
        Ok(Turn { batch, progress: Progress::Reading })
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
    async fn open(&mut self, deadline: Instant) -> Result<()> {
        loop {
            match self.begin_immediate().await {
                Ok(()) => break,
                Err(error) if !is_busy(&error) => {
                    self.connection = None;
                    return Err(error.into());
                }
                Err(_) if Instant::now() >= deadline => return Err(Error::Busy),
                Err(_) => tokio::time::sleep(Duration::from_millis(5)).await,
            }
        }
        self.is_open = true;
        Ok(())
    }

    async fn begin_immediate(&mut self) -> sqlx::Result<()> {
        let connection = match &mut self.connection {
            Some(connection) => connection,
            closed => closed.insert(SqliteConnection::connect_with(&self.options).await?),
        };
        sqlx::query("BEGIN IMMEDIATE").execute(connection).await.map(drop)
    }

    async fn commit(&mut self) {
        let Some(connection) = self.connection.as_mut().filter(|_| self.is_open) else { return };
        let outcome = sqlx::query("COMMIT").execute(connection).await;
        self.end(&outcome.map(drop).map_err(Error::from));
    }

    fn end(&mut self, outcome: &Result<()>) {
        self.is_open = false;
        if outcome.is_err() {
            self.connection = None;
        }
        for waiter in self.awaiting_commit.drain(..) {
            let _ = waiter.send(outcome.clone());
        }
    }
}

fn is_busy(error: &sqlx::Error) -> bool {
    const SQLITE_BUSY: i32 = 5;
    super::result_code(error) == Some(SQLITE_BUSY)
}

impl Turn {
    pub fn connection(&mut self) -> Result<&mut SqliteConnection> {
        self.batch.connection.as_mut().ok_or(Error::Abandoned)
    }

    pub const fn mark_written(&mut self) {
        self.progress = Progress::Written;
    }

    pub fn fail(&mut self, error: &Error) {
        self.batch.end(&Err(error.clone()));
    }

    pub async fn commit(mut self) -> Result<()> {
        self.connection()?;
        let (sender, committed) = oneshot::channel();
        self.batch.awaiting_commit.push(sender);
        self.progress = Progress::Committing;
        drop(self);
        committed.await.unwrap_or(Err(Error::Abandoned))
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        match self.progress {
            Progress::Written => self.fail(&Error::Abandoned),
            Progress::Reading if !self.batch.awaiting_commit.is_empty() => {
                self.batch.awaiting_commit.extend(hearsay::depend());
            }
            Progress::Reading | Progress::Committing => {}
        }
    }
}
