//! What a transaction read from others in its shared commit, which may yet fail.
//!
//! One that commits shares their fate. One that is dropped, as in every refusal, must still wait
//! for them: "the game is over" is untrue if the resignation before it never reaches the disk.

use std::cell::Cell;

use tokio::sync::oneshot;

use crate::store::{Error, Result};

tokio::task_local! {
    static UNCONFIRMED: Cell<Option<oneshot::Receiver<Result<()>>>>;
}

/// The outcome of `work`, once all that it read is on the disk; otherwise, why that failed.
pub async fn confirmed<T, E: From<Error>>(
    work: impl Future<Output = std::result::Result<T, E>>,
) -> std::result::Result<T, E> {
    let checked = async {
        let outcome = work.await;
        confirm().await?;
        outcome
    };
    UNCONFIRMED.scope(Cell::new(None), checked).await
}

/// Makes the current work depend on a commit, whose outcome is to be sent here. Work outside
/// [`confirmed`] needs none: it tells nobody, and stays due until it has been done.
pub(super) fn depend() -> Option<oneshot::Sender<Result<()>>> {
    let (sender, receiver) = oneshot::channel();
    UNCONFIRMED.try_with(|unconfirmed| unconfirmed.set(Some(receiver))).ok().map(|()| sender)
}

/// Waits for the commit that the current work depends on, if any.
pub(super) async fn confirm() -> Result<()> {
    match UNCONFIRMED.try_with(Cell::take) {
        Ok(Some(commit)) => commit.await.unwrap_or(Err(Error::Abandoned)),
        _ => Ok(()),
    }
}
