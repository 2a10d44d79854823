//! Puts a backup in the place of the database, and keeps what was there.

use std::fs::File;
use std::path::{Path, PathBuf};

use sqlx::Connection;

use super::files::{
    copy_content, copy_name, folder_of, is_same_file, is_taken, nearest_existing,
    remove_if_present, rename_durably, sync_folder_of, with_suffix,
};
use super::scratch::Scratch;
use super::{Location, OpenError, backup, move_to_postgres, owner, postgres, sqlite};

/// What follows a database's name in the names of the files that hold its data.
const PARTS: [&str; 3] = ["", "-wal", "-journal"];

pub struct Restored {
    pub games: i64,
    /// Where the replaced database is now, if there was one.
    pub kept: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    #[error("{0}, so nothing was changed")]
    Backup(String),
    #[error(transparent)]
    Other(#[from] OpenError),
}

/// Words for a fault of the backup's. Those of `OpenError` advise on `DATABASE_URL`.
fn unusable(error: OpenError) -> RestoreError {
    RestoreError::Backup(match error {
        OpenError::NotADatabase => "the backup is not a SQLite database".into(),
        OpenError::Foreign => "the backup belongs to another program".into(),
        OpenError::Newer(format) => format!("a newer qipan wrote the backup (format {format})"),
        OpenError::Damaged(how) => format!("the backup is damaged ({how})"),
        OpenError::Empty => "the backup is empty".into(),
        OpenError::InUse => "the backup is the database of a running qipan".into(),
        other => format!("the backup cannot be copied and checked ({other})"),
    })
}

pub async fn restore(file: &Path, database: &Location) -> Result<Restored, RestoreError> {
    let folder = match database {
        Location::File(path) if is_same_file(file, path) => {
            return Err(RestoreError::Backup("that file is the database itself".into()));
        }
        // A rename works only within one file system.
        Location::File(path) => nearest_existing(folder_of(&sqlite::real_path(path))).to_owned(),
        Location::Postgres(_) => std::env::temp_dir(),
    };
    if !file.is_file() {
        let why = if file.exists() { "the backup is not a file" } else { "there is no such file" };
        return Err(RestoreError::Backup(why.into()));
    }
    let scratch = Scratch::new(&folder).map_err(OpenError::File)?;
    let draft = scratch.draft();
    let games = copy_and_check(file, &draft).await.map_err(unusable)?;
    let kept = match database {
        Location::File(path) => replace(path, &draft).await?,
        Location::Postgres(url) => {
            postgres::check_unused(url).await?;
            move_to_postgres(&Location::File(draft), database, &|_, _| ()).await?;
            None
        }
    };
    Ok(Restored { games, kept })
}

/// SQLite opens only the copy, since it would write beside the backup, whose disk may be read-only.
async fn copy_and_check(file: &Path, draft: &Path) -> Result<i64, OpenError> {
    if !sqlite::has_content(file)? {
        return Err(OpenError::Empty);
    }
    let file = sqlite::real_path(file);
    if sqlite::is_locked(&file) {
        return Err(OpenError::InUse);
    }
    for part in PARTS.into_iter().filter(|part| with_suffix(&file, part).exists()) {
        copy_content(&with_suffix(&file, part), &with_suffix(draft, part))?;
    }
    sqlite::fold_log(draft).await?;
    backup::check(draft).await
}

async fn replace(path: &Path, draft: &Path) -> Result<Option<PathBuf>, OpenError> {
    if path.is_dir() {
        return Err(OpenError::NotADatabase);
    }
    owner::create_folders(path)?;
    let real = sqlite::real_path(path);
    owner::copy_permissions(&real, &File::open(draft)?);
    owner::hand_over(draft, &real).map_err(|error| {
        OpenError::Refused(format!("it is another user's ({error}). Run this as them, or as root"))
    })?;
    let _lock = sqlite::lock(path)?;
    // Any other error means damage. Such a database is kept byte for byte, with its log beside it.
    let folded = fold_if_intact(&real).await;
    if let Err(refusal @ (OpenError::Foreign | OpenError::OpenElsewhere)) = folded {
        return Err(refusal);
    }
    let kept = keep(&real)?;
    // SQLite would apply the old log to the new file.
    for part in ["-wal", "-shm", "-journal"] {
        remove_if_present(&with_suffix(&real, part))?;
    }
    sync_folder_of(&real);
    rename_durably(draft, &real)?;
    Ok(kept)
}

/// Makes the main file whole by itself, so that a restore that is cut short loses nothing.
async fn fold_if_intact(path: &Path) -> Result<(), OpenError> {
    if !sqlite::has_content(path)? {
        return Ok(());
    }
    match sqlite::open_read_only(path).await {
        Ok((mut connection, _)) => {
            let verdict = sqlite::check_integrity(&mut connection, sqlite::Check::Quick).await;
            connection.close().await?;
            verdict?;
        }
        // Restoring is how an operator goes back to this version.
        Err(OpenError::Newer(_)) => {}
        Err(error) => return Err(error),
    }
    sqlite::fold_log(path).await
}

/// Gives the database's files a second name, and returns it.
fn keep(path: &Path) -> std::io::Result<Option<PathBuf>> {
    let has_content = |part: &&str| with_suffix(path, part).metadata().is_ok_and(|it| it.len() > 0);
    let parts: Vec<_> = PARTS.into_iter().filter(has_content).collect();
    let is_free = |name: &PathBuf| !PARTS.iter().any(|part| is_taken(&with_suffix(name, part)));
    let mut names = (1..=u32::MAX).map(|number| copy_name(path, "replaced", number));
    let (Some(first), Some(name)) = (parts.first(), names.find(is_free)) else { return Ok(None) };
    for part in &parts {
        let (from, to) = (with_suffix(path, part), with_suffix(&name, part));
        // A link needs no room and reads nothing, but not every file system has links.
        std::fs::hard_link(&from, &to).or_else(|_| copy_content(&from, &to))?;
    }
    sync_folder_of(path);
    Ok(Some(with_suffix(&name, first)))
}
