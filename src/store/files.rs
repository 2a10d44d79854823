//! What backups and restores need of the file system.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// The folder that holds a file.
pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// The folder itself, or the one in which it would be made.
pub fn nearest_existing(folder: &Path) -> &Path {
    folder.ancestors().find(|folder| folder.exists()).unwrap_or(Path::new("."))
}

/// Checks that files can be made in a folder, which need not exist yet.
pub fn check_writable(folder: &Path) -> io::Result<()> {
    let probe = nearest_existing(folder).join(format!(".qipan-probe-{}", std::process::id()));
    File::create(&probe).and_then(|_| std::fs::remove_file(probe))
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    #[cfg(unix)]
    let identity = |path: &Path| {
        use std::os::unix::fs::MetadataExt;
        path.metadata().ok().map(|file| (file.dev(), file.ino()))
    };
    #[cfg(not(unix))]
    let identity = |path: &Path| path.canonicalize().ok();
    identity(one).is_some_and(|one| Some(one) == identity(other))
}

/// Unlike [`Path::exists`], this counts a link that leads nowhere.
pub fn is_taken(name: &Path) -> bool {
    name.symlink_metadata().is_ok()
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// `qipan.db.LABEL.bak`, or from the second on `qipan.db.LABEL.2.bak`.
pub fn copy_name(database: &Path, label: &str, number: u32) -> PathBuf {
    let number = if number > 1 { format!(".{number}") } else { String::new() };
    with_suffix(database, &format!(".{label}{number}.bak"))
}

pub fn remove_if_present(file: &Path) -> io::Result<()> {
    match std::fs::remove_file(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

/// Copies the content alone, so the copy of a read-only file can be written.
pub fn copy_content(from: &Path, to: &Path) -> io::Result<()> {
    let (mut original, mut copy) = (File::open(from)?, File::create_new(to)?);
    io::copy(&mut original, &mut copy)?;
    copy.sync_all()
}

/// Gives a complete file its final name, so that a power cut leaves either all of it or none.
pub fn rename_durably(draft: &Path, target: &Path) -> io::Result<()> {
    File::options().write(true).open(draft)?.sync_all()?;
    std::fs::rename(draft, target)?;
    sync_folder_of(target);
    Ok(())
}

/// Windows and some network file systems cannot sync a folder, so a failure is no error.
pub fn sync_folder_of(file: &Path) {
    let _ = File::open(folder_of(file)).and_then(|folder| folder.sync_all());
}

/// Locks a file until the result is dropped or the process ends. `None` if it is locked already.
pub fn try_lock(file: File) -> io::Result<Option<File>> {
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(std::fs::TryLockError::WouldBlock) => Ok(None),
        Err(std::fs::TryLockError::Error(error)) => Err(error),
    }
}
