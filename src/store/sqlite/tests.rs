//! Transactions that share a commit.

use std::future::poll_fn;
use std::task::Poll;

use sqlx::{Connection, SqliteConnection};

use crate::club::testing::database::Database;
use crate::store::values::args;
use crate::store::{Result, Store, Tx};

async fn open() -> (Database, Store) {
    let database = Database::sqlite();
    let store = Store::open(&database.url().parse().unwrap()).await.unwrap();
    (database, store)
}

/// A transaction that has written the row with this id.
async fn write(store: &Store, id: i64) -> Result<Tx> {
    let mut tx = store.write().await?;
    tx.execute("INSERT INTO heartbeat (id, beat_at) VALUES ($1, 0)", args![id]).await?;
    Ok(tx)
}

async fn commit(store: &Store, id: i64) -> Result<()> {
    write(store, id).await?.commit().await
}

async fn stored(database: &Database) -> Vec<i64> {
    let rows = database.rows::<(i64,)>("SELECT id FROM heartbeat ORDER BY id").await;
    rows.into_iter().map(|(id,)| id).collect()
}

#[tokio::test]
async fn a_transaction_that_is_dropped_after_writing_undoes_only_itself() {
    for dropped in 1..=3 {
        let (database, store) = open().await;
        let run = async |id| match write(&store, id).await? {
            _ if id == dropped => Ok(()),
            tx => tx.commit().await,
        };
        tokio::try_join!(biased; run(1), run(2), run(3)).unwrap();
        let others: Vec<_> = (1..=3).filter(|id| *id != dropped).collect();
        assert_eq!(stored(&database).await, others);
    }
}

#[tokio::test]
async fn a_failed_statement_fails_only_its_own_transaction() {
    let (database, store) = open().await;
    let clashes = async {
        let mut tx = write(&store, 2).await?;
        assert!(tx.execute("UPDATE heartbeat SET id = 1", args![]).await.is_err());
        tx.commit().await
    };
    let outcomes = tokio::join!(biased; commit(&store, 1), clashes, commit(&store, 3));
    assert_eq!(<[_; 3]>::from(outcomes).map(|outcome| outcome.is_ok()), [true, false, true]);
    assert_eq!(stored(&database).await, [1, 3]);
}

#[tokio::test]
async fn when_sqlite_rolls_the_batch_back_nobody_in_it_hears_of_success() {
    let (database, store) = open().await;
    let rolls_back = "CREATE TRIGGER fail BEFORE INSERT ON heartbeat WHEN NEW.id = 2
                      BEGIN SELECT RAISE(ROLLBACK, ''); END";
    database.execute(rolls_back).await;
    let outcomes = tokio::join!(biased; commit(&store, 1), commit(&store, 2), commit(&store, 3));
    assert_eq!(<[_; 3]>::from(outcomes).map(|outcome| outcome.is_ok()), [false, false, true]);
    assert_eq!(stored(&database).await, [3]);
}

/// Drops `work` at the await after so many wake-ups. Says whether it ended before that.
async fn cancel_after(mut wake_ups: i64, work: impl Future) -> bool {
    let mut work = Box::pin(work);
    poll_fn(|context| match work.as_mut().poll(context) {
        Poll::Ready(_) => Poll::Ready(true),
        Poll::Pending if wake_ups == 0 => Poll::Ready(false),
        Poll::Pending => {
            wake_ups -= 1;
            Poll::Pending
        }
    })
    .await
}

#[tokio::test]
async fn a_caller_that_hangs_up_at_any_await_harms_no_other() {
    let (database, store) = open().await;
    let mut committed = Vec::new();
    for wake_ups in 0.. {
        let (before, after) = (2 * wake_ups, 2 * wake_ups + 1);
        let hangs_up = || cancel_after(wake_ups, write(&store, -1));
        // Once while it opens a batch, and once in the middle of one.
        hangs_up().await;
        let (first, has_ended, last) =
            tokio::join!(biased; commit(&store, before), hangs_up(), commit(&store, after));
        first.and(last).unwrap();
        committed.extend([before, after]);
        assert_eq!(stored(&database).await, committed);
        if has_ended {
            break;
        }
    }
}

#[tokio::test]
async fn a_writer_that_must_connect_again_waits_for_a_locked_file() {
    let (database, store) = open().await;
    store.close().await;
    let options = super::options(database.path().unwrap());
    let mut other = SqliteConnection::connect_with(&options).await.unwrap();
    let lock = "PRAGMA locking_mode = EXCLUSIVE; DELETE FROM heartbeat";
    sqlx::query(lock).execute(&mut other).await.unwrap();

    let mut waiting = Box::pin(commit(&store, 1));
    assert!(!cancel_after(8, &mut waiting).await, "it gave up while the file was locked");
    other.close().await.unwrap();
    waiting.await.unwrap();
    assert_eq!(stored(&database).await, [1]);
}
