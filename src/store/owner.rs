//! The bot often runs as a user of its own, while its operator runs commands as root. What those
//! commands make must still be the bot's to use.

use std::fs::File;
use std::io;
use std::path::Path;

use super::files::{folder_of, nearest_existing};

/// Gives a new file to the database's owner. Root gives it to the owner of the database's folder
/// if the database is missing or is root's own.
#[cfg(unix)]
pub fn hand_over(new: &Path, database: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, lchown};

    let is_root = rustix::process::geteuid().is_root();
    let folder = nearest_existing(folder_of(database)).metadata().ok().filter(|_| is_root);
    let mut owners = database.metadata().ok().into_iter().chain(folder);
    match owners.find(|owner| owner.uid() != 0) {
        Some(owner) if owner.uid() != new.symlink_metadata()?.uid() => {
            lchown(new, Some(owner.uid()), Some(owner.gid()))
        }
        _ => Ok(()),
    }
}

#[cfg(not(unix))]
pub fn hand_over(_new: &Path, _database: &Path) -> io::Result<()> {
    Ok(())
}

/// Makes any missing folders above a database, for the owner of the one that exists.
pub fn create_folders(database: &Path) -> io::Result<()> {
    let is_missing = |folder: &&Path| *folder != Path::new("") && !folder.exists();
    let missing: Vec<_> = database.ancestors().skip(1).take_while(is_missing).collect();
    for folder in missing.into_iter().rev() {
        std::fs::create_dir_all(folder)?;
        hand_over(folder, folder)?;
    }
    Ok(())
}

/// Lets the same users read a copy as its original, and keeps it writable for its owner.
pub fn copy_permissions(original: &Path, copy: &File) {
    #[cfg(unix)]
    if let Ok(original) = original.metadata() {
        use std::os::unix::fs::PermissionsExt;
        let mode = original.permissions().mode() & 0o666 | 0o600;
        // A file system without permissions refuses this, and needs none.
        let _ = copy.set_permissions(std::fs::Permissions::from_mode(mode));
    }
    #[cfg(not(unix))]
    let _ = (original, copy);
}
