//! The lock file that keeps a second qipan off a database.

use std::fs::File;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::store::files::{is_same_file, try_lock};
use crate::store::{OpenError, owner};

/// Released when dropped.
pub struct Lock {
    _files: Vec<File>,
}

/// The file that a link leads to. SQLite keeps its log beside that one.
pub fn real_path(path: &Path) -> PathBuf {
    let target = path.is_symlink().then(|| path.canonicalize().ok()).flatten();
    target.unwrap_or_else(|| path.to_owned())
}

/// A database that is named through a link is locked under both names.
pub fn lock(database: &Path) -> Result<Lock, OpenError> {
    let [named, real] = [database, &real_path(database)].map(|it| it.with_added_extension("lock"));
    let mut files = vec![take(&named, database)?];
    if !is_same_file(&named, &real) {
        files.push(take(&real, database)?);
    }
    Ok(Lock { _files: files })
}

pub fn is_locked(database: &Path) -> bool {
    matches!(File::open(database.with_added_extension("lock")).and_then(try_lock), Ok(None))
}

fn take(name: &Path, database: &Path) -> Result<File, OpenError> {
    let file = match File::create_new(name) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => File::create(name)?,
        // Only root can give a file away, and only root's would keep the bot out.
        created => created.inspect(|_| drop(owner::hand_over(name, database)))?,
    };
    try_lock(file)?.ok_or(OpenError::InUse)
}
