//! A consistent copy of the database as a SQLite file, taken while the bot runs.

use std::fs::File;
use std::path::Path;

use sqlx::Connection;

use super::sqlite::{check_integrity, open_read_only};
use super::values::args;
use super::{Location, OpenError, Store, copy};

/// Writes and checks a copy at `target`, which must not exist. Returns how many games it holds.
pub async fn backup(source: &Location, target: &Path) -> Result<i64, OpenError> {
    if matches!(source, Location::File(path) if !path.exists()) {
        return Err(OpenError::Missing);
    }
    if target.exists() {
        return Err(OpenError::Refused("that file exists, and a backup never overwrites".into()));
    }
    // The copy gets its final name only once it is complete and checked.
    let scratch = target.with_added_extension(format!("{}.partial", std::process::id()));
    std::fs::create_dir(&scratch).map_err(OpenError::File)?;
    let games = copy_through(&scratch, source, target).await;
    let _ = std::fs::remove_dir_all(&scratch);
    games
}

async fn copy_through(scratch: &Path, source: &Location, target: &Path) -> Result<i64, OpenError> {
    let (fetched, draft) = (scratch.join("fetched.db"), scratch.join("draft.db"));
    let mut original = match source {
        Location::File(path) => open_read_only(path).await?,
        Location::Postgres(_) => {
            fetch(source, &fetched).await?;
            open_read_only(&fetched).await?
        }
    };
    sqlx::query("VACUUM INTO $1").bind(draft.to_string_lossy()).execute(&mut original).await?;
    original.close().await?;
    let mut copy = open_read_only(&draft).await?;
    check_integrity(&mut copy).await?;
    let games = sqlx::query_scalar("SELECT COUNT(*) FROM games").fetch_one(&mut copy).await?;
    copy.close().await?;
    let synced = File::options().write(true).open(&draft).and_then(|file| file.sync_all());
    synced.and_then(|()| std::fs::rename(&draft, target)).map_err(OpenError::File)?;
    Ok(games)
}

/// Copies a snapshot of a PostgreSQL database into a new SQLite file.
async fn fetch(source: &Location, file: &Path) -> Result<(), OpenError> {
    let (source, target) =
        (Store::open(source).await?, Store::open(&Location::File(file.into())).await?);
    let schemas = copy::schemas(&target).await?;
    let (mut from, mut to) = (source.write().await?, target.write().await?);
    from.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY", args![]).await?;
    from.execute("SET LOCAL idle_in_transaction_session_timeout = 0", args![]).await?;
    copy::transfer(&schemas, &mut from, &mut to, &|_, _| ()).await?;
    tokio::try_join!(from.commit(), to.commit())?;
    tokio::join!(source.close(), target.close());
    Ok(())
}
