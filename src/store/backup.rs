//! A consistent copy of the database as a SQLite file, taken while the bot runs. It only reads
//! the database, and keeps its format.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use sqlx::Connection;

use super::files::{copy_name, folder_of, is_taken, rename_durably};
use super::scratch::Scratch;
use super::session::Handle;
use super::values::args;
use super::{Location, OpenError, Session, copy, owner, postgres, sqlite};

/// Writes and checks a copy at `target`, which must not exist. Returns how many games it holds.
pub async fn backup(source: &Location, target: &Path) -> Result<i64, OpenError> {
    let check_name = || {
        let refusal =
            || OpenError::Refused("that file exists, and a backup never overwrites".into());
        if is_taken(target) { Err(refusal()) } else { Ok(()) }
    };
    check_name()?;
    let (scratch, games) = checked_draft(source, folder_of(target)).await?;
    check_name()?;
    rename_durably(&scratch.draft(), target)?;
    Ok(games)
}

/// Keeps a copy of a file of an earlier format beside it, and returns the copy's name.
pub(super) async fn before_migration(path: &Path, format: i64) -> Result<PathBuf, OpenError> {
    let (scratch, _) = checked_draft(&Location::File(path.into()), folder_of(path)).await?;
    let (draft, mut number) = (scratch.draft(), 1);
    loop {
        let name = copy_name(path, &format!("format-{format}"), number);
        if !is_taken(&name) {
            rename_durably(&draft, &name)?;
            return Ok(name);
        }
        // A migration that fails at every start must not fill the disk with equal copies.
        if has_same_content(&draft, &name) {
            return Ok(name);
        }
        number += 1;
    }
}

fn has_same_content(one: &Path, other: &Path) -> bool {
    let bytes = |path| File::open(path).map(|file| BufReader::new(file).bytes().map(Result::ok));
    bytes(one).is_ok_and(|one| bytes(other).is_ok_and(|other| one.eq(other)))
}

async fn checked_draft(source: &Location, folder: &Path) -> Result<(Scratch, i64), OpenError> {
    if matches!(source, Location::File(path) if !sqlite::has_content(path)?) {
        return Err(OpenError::Missing);
    }
    let scratch = Scratch::new(folder)?;
    let draft = scratch.draft();
    match source {
        Location::File(path) => {
            owner::copy_permissions(path, &File::create_new(&draft)?);
            vacuum_into(path, &draft).await?;
        }
        Location::Postgres(url) => fetch(url, &draft).await?,
    }
    let games = check(&draft).await?;
    Ok((scratch, games))
}

/// Checks every page and index of a copy, and returns how many games it holds.
pub(super) async fn check(file: &Path) -> Result<i64, OpenError> {
    let (mut copy, format) = sqlite::open_read_only(file).await?;
    if format == 0 {
        return Err(OpenError::Empty);
    }
    sqlite::check_integrity(&mut copy, sqlite::Check::Thorough).await?;
    let size = sqlx::query_scalar(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
    );
    let size: i64 = size.fetch_one(&mut copy).await?;
    if file.metadata()?.len() < size as u64 {
        return Err(OpenError::Damaged("its end is missing".into()));
    }
    let games = sqlx::query_scalar("SELECT COUNT(*) FROM games").fetch_one(&mut copy).await?;
    copy.close().await?;
    Ok(games)
}

async fn vacuum_into(path: &Path, draft: &Path) -> Result<(), OpenError> {
    let (mut original, format) = sqlite::open_read_only(path).await?;
    if format == 0 {
        return Err(OpenError::Missing);
    }
    let draft = sqlite::plain_name(draft);
    sqlx::query("VACUUM INTO $1").bind(draft.to_string_lossy()).execute(&mut original).await?;
    Ok(original.close().await?)
}

/// Copies a snapshot of a PostgreSQL database into a new SQLite file.
async fn fetch(url: &str, draft: &Path) -> Result<(), OpenError> {
    let source = postgres::open_read_only(url).await?;
    let snapshot = source.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
    let mut from = Session(Handle::PostgresWriter(snapshot));
    from.execute("SET LOCAL idle_in_transaction_session_timeout = 0", args![]).await?;
    let format = from.number("SELECT MAX(version) AS n FROM _sqlx_migrations", args![]).await?;

    let target = sqlite::create_draft(draft, format).await?;
    let mut to = Session(Handle::SqliteReader(target.acquire().await?));
    let schemas = copy::schemas(&mut to).await?;
    to.execute("BEGIN", args![]).await?;
    copy::transfer(&schemas, &mut from, &mut to, &|_, _| ()).await?;
    to.execute("COMMIT", args![]).await?;
    drop((from, to));
    tokio::join!(source.close(), target.close());
    Ok(())
}
