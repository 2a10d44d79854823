//! A folder for a file that is not complete yet, beside the place where it will go.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::files::try_lock;

const PREFIX: &str = ".qipan-partial-";
const LOCK: &str = "lock";

/// Removed when dropped. One whose process was killed is removed by [`sweep`].
pub struct Scratch {
    folder: PathBuf,
    lock: Option<File>,
}

impl Scratch {
    pub fn new(parent: &Path) -> io::Result<Self> {
        sweep(parent);
        let folder = parent.join(format!("{PREFIX}{:016x}", rand::random::<u64>()));
        let mut builder = std::fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.create(&folder)?;
        let mut scratch = Self { folder, lock: None };
        let lock = scratch.lock.insert(File::create_new(scratch.folder.join(LOCK))?);
        lock.lock()?;
        // An empty lock file may be about to be locked, so a sweep leaves it alone.
        lock.write_all(b"locked")?;
        Ok(scratch)
    }

    pub fn draft(&self) -> PathBuf {
        self.folder.join("draft.db")
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // Windows removes no file that is open.
        self.lock = None;
        let _ = std::fs::remove_dir_all(&self.folder);
    }
}

/// Removes what killed processes left in a folder. What cannot be removed is only clutter.
pub fn sweep(parent: &Path) {
    let is_abandoned = |folder: &Path| {
        let lock = File::options().write(true).open(folder.join(LOCK))?;
        io::Result::Ok(lock.metadata()?.len() > 0 && try_lock(lock)?.is_some())
    };
    for entry in parent.read_dir().into_iter().flatten().flatten() {
        let is_ours = entry.file_name().to_string_lossy().starts_with(PREFIX);
        if is_ours && is_abandoned(&entry.path()).unwrap_or(false) {
            let _ = std::fs::remove_dir_all(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sweep_spares_a_folder_that_is_in_use() {
        let parent = tempfile::tempdir().unwrap();
        let (in_use, mut killed) =
            (Scratch::new(parent.path()).unwrap(), Scratch::new(parent.path()).unwrap());
        killed.lock.as_mut().unwrap().unlock().unwrap();
        sweep(parent.path());
        assert_eq!((in_use.folder.exists(), killed.folder.exists()), (true, false));
        drop(in_use);
        assert_eq!(parent.path().read_dir().unwrap().count(), 0);
    }
}
