//! A consistent copy of the database, taken while the bot runs.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

use sqlx::{Connection, SqliteConnection};

use super::open::open_read_only;
use super::{Location, OpenError};

/// Writes and checks a copy at `target`, which must not exist. Returns how many games it holds.
pub async fn backup(Location::File(source): &Location, target: &Path) -> Result<i64, OpenError> {
    let refuse = |kind, why: &str| Err(OpenError::File(io::Error::new(kind, why)));
    if !source.exists() {
        return refuse(ErrorKind::NotFound, "there is no such database. Check DATABASE_URL");
    }
    if target.exists() {
        return refuse(ErrorKind::AlreadyExists, "that file exists, and a backup never overwrites");
    }
    // Only a whole, checked copy ever bears the name that was asked for.
    let draft = target.with_added_extension(format!("{}.partial", std::process::id()));
    File::create(&draft).map_err(OpenError::File)?;
    let games = copy(source, &draft).await.and_then(|games| {
        let file = File::options().write(true).open(&draft);
        let moved =
            file.and_then(|file| file.sync_all()).and_then(|()| std::fs::rename(&draft, target));
        moved.map(|()| games).map_err(OpenError::File)
    });
    if games.is_err() {
        let _ = std::fs::remove_file(&draft);
    }
    games
}

async fn copy(source: &Path, draft: &Path) -> Result<i64, OpenError> {
    let mut original = open_read_only(source).await?;
    sqlx::query("VACUUM INTO $1").bind(draft.to_string_lossy()).execute(&mut original).await?;
    original.close().await?;
    let mut copy = open_read_only(draft).await?;
    check_integrity(&mut copy).await?;
    let games = sqlx::query_scalar("SELECT COUNT(*) FROM games").fetch_one(&mut copy).await?;
    copy.close().await?;
    Ok(games)
}

pub(super) async fn check_integrity(connection: &mut SqliteConnection) -> Result<(), OpenError> {
    let verdict: String = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(connection).await?;
    if verdict == "ok" {
        return Ok(());
    }
    Err(OpenError::File(io::Error::other(format!("it is damaged ({verdict}). Restore a backup"))))
}
