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

/// A transaction that has run `first`, and then written a row.
async fn write_after(store: &Store, first: &str) -> Result<Tx> {
    let mut tx = store.write().await?;
    tx.rows(first, args![]).await?;
    tx.execute("INSERT INTO heartbeat (id, beat_at) VALUES (-1, 0)", args![]).await?;
    Ok(tx)
}

const ROW_2_ROLLS_BACK: &str = "CREATE TRIGGER fail BEFORE INSERT ON heartbeat WHEN NEW.id = 2
                                BEGIN SELECT RAISE(ROLLBACK, ''); END";
const READ: &str = "SELECT id FROM heartbeat";
const WRITE_RETURNING: &str = "INSERT INTO heartbeat (id, beat_at) VALUES (-2, 0) RETURNING id";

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
async fn a_transaction_undoes_only_itself_whatever_its_first_statement() {
    let overflows = "SELECT abs(-9223372036854775807 - 1)";
    for (first, succeeds) in
        [(READ, true), (WRITE_RETURNING, true), (overflows, false), ("SELECT unknown", false)]
    {
        let (database, store) = open().await;
        let dropped = async { write_after(&store, first).await.is_ok() };
        let (before, has_written, after) =
            tokio::join!(biased; commit(&store, 1), dropped, commit(&store, 2));
        before.and(after).unwrap();
        assert_eq!((has_written, stored(&database).await), (succeeds, vec![1, 2]), "{first}");
    }
}

#[tokio::test]
async fn a_transaction_that_is_dropped_unused_undoes_nothing() {
    let (database, store) = open().await;
    let unused = async { store.write().await.map(drop) };
    tokio::try_join!(biased; commit(&store, 1), unused, commit(&store, 2)).unwrap();
    assert_eq!(stored(&database).await, [1, 2]);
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
    database.execute(ROW_2_ROLLS_BACK).await;
    let outcomes = tokio::join!(biased; commit(&store, 1), commit(&store, 2), commit(&store, 3));
    assert_eq!(<[_; 3]>::from(outcomes).map(|outcome| outcome.is_ok()), [false, false, true]);
    assert_eq!(stored(&database).await, [3]);
}

#[tokio::test]
async fn a_write_does_not_run_once_the_one_joined_to_it_has_ended_the_batch() {
    let (database, store) = open().await;
    database.execute(ROW_2_ROLLS_BACK).await;
    let mut tx = store.write().await.unwrap();
    let [first, second] =
        [1, 2].map(|n| format!("INSERT INTO heartbeat (id, beat_at) VALUES (${n}, 0)"));
    let both = tx.together(&first, &second);
    assert!(tx.execute(&both, args![2_i64, 3_i64]).await.is_err());
    drop(tx);
    commit(&store, 4).await.unwrap();
    assert_eq!(stored(&database).await, [4]);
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
    hang_up_at_each_await(async |store| write(store, -1).await).await;
    for first in [READ, WRITE_RETURNING] {
        hang_up_at_each_await(async |store| write_after(store, first).await).await;
    }
}

async fn hang_up_at_each_await(caller: impl AsyncFn(&Store) -> Result<Tx>) {
    let (database, store) = open().await;
    let mut committed = Vec::new();
    for wake_ups in 0.. {
        let (before, after) = (2 * wake_ups, 2 * wake_ups + 1);
        let hangs_up = || cancel_after(wake_ups, caller(&store));
        // Once while it opens a batch, once in the middle of one, and once while it cleans up.
        hangs_up().await;
        let (first, has_ended, _, last) = tokio::join!(biased; commit(&store, before), hangs_up(), hangs_up(), commit(&store, after));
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
