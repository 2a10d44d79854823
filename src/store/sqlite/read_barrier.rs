//! Holds back a request's answer until what the request read is on the disk.
//!
//! Transactions share a commit, so one can read another's writes before they are durable. If it
//! commits too, it waits for that commit anyway. If it is dropped, as in every refusal, it does
//! not, and "the game is over" would be untrue should the resignation before it fail to commit.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::oneshot;

use crate::store::{Error, Result};

/// The pending commits that one request has read from. Background work needs no barrier: it tells
/// nobody what it read, and stays due until it is done.
#[derive(Clone, Default)]
pub struct ReadBarrier(Arc<Mutex<Vec<oneshot::Receiver<Result<()>>>>>);

impl ReadBarrier {
    /// The outcome of `work`, or the error of a commit that it read from.
    pub async fn confirm<T, E: From<Error>>(
        &self,
        work: impl Future<Output = std::result::Result<T, E>>,
    ) -> std::result::Result<T, E> {
        let outcome = work.await;
        self.wait().await?;
        outcome
    }

    /// Adds a commit to wait for. Its outcome is to be sent to what this returns.
    pub(super) fn add_commit(&self) -> oneshot::Sender<Result<()>> {
        let (sender, receiver) = oneshot::channel();
        self.pending().push(receiver);
        sender
    }

    pub(super) async fn wait(&self) -> Result<()> {
        let pending = std::mem::take(&mut *self.pending());
        for commit in pending {
            commit.await.unwrap_or(Err(Error::Closed))?;
        }
        Ok(())
    }

    fn pending(&self) -> MutexGuard<'_, Vec<oneshot::Receiver<Result<()>>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
