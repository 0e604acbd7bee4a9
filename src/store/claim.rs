//! The right to write to one save's name, which only one writer has at a time.
//!
//! It is a lock on a hidden file beside the save, so it ends with its process. The save itself is
//! never locked: on Windows that would keep readers out.

use std::{
    fs::{File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use super::files::{UNFINISHED_PREFIX, folder_of, remove_if_there, retry_while_busy};
use crate::protocol::Hash;

pub(super) const LOCK_ENDING: &str = "lock";

/// While this lives, no other writer of ours touches the save. Dropping it removes its hidden files.
pub(super) struct Claim {
    lock_path: PathBuf,
    lock: Option<File>,
    /// False on a file system that has no locks, where writers cannot be kept apart.
    pub(super) is_exclusive: bool,
}

impl Claim {
    /// Claims a save's name, unless another writer has it.
    pub(super) fn take(save: &Path) -> io::Result<Option<Self>> {
        // Windows and macOS take names that differ in case for the same one.
        let name = save.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let lock_name = format!("{UNFINISHED_PREFIX}{}.{LOCK_ENDING}", Hash::of(name.as_bytes()));
        Self::take_lock(folder_of(save).join(lock_name))
    }

    pub(super) fn take_lock(lock_path: PathBuf) -> io::Result<Option<Self>> {
        loop {
            let lock = open_lock(&lock_path)?;
            let is_exclusive = match lock.try_lock() {
                Ok(()) => true,
                Err(TryLockError::WouldBlock) => return Ok(None),
                Err(TryLockError::Error(error)) => {
                    tracing::warn!(path = %lock_path.display(), %error, "cannot lock a file");
                    false
                }
            };
            // The last holder may have removed the file between our opening and our locking it.
            if is_exclusive && was_removed(&lock, &lock_path)? {
                continue;
            }
            let claim = Self { lock_path, lock: Some(lock), is_exclusive };
            claim.remove_working_files();
            return Ok(Some(claim));
        }
    }

    /// Where the save before the last is kept, to be extended into the next.
    pub(super) fn spare_path(&self) -> PathBuf {
        self.lock_path.with_extension("spare")
    }

    /// A second name for the save, for the moment in which it changes places with the spare.
    pub(super) fn swap_path(&self) -> PathBuf {
        self.lock_path.with_extension("swap")
    }

    pub(super) fn remove_working_files(&self) {
        remove_if_there(&self.spare_path());
        remove_if_there(&self.swap_path());
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.remove_working_files();
        if cfg!(windows) {
            self.lock = None;
        }
        remove_if_there(&self.lock_path);
    }
}

fn open_lock(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.create(true).write(true).truncate(false);
    #[cfg(windows)]
    {
        // Without FILE_SHARE_DELETE, nobody can remove the file while we have it open.
        const FILE_SHARE_READ_AND_WRITE: u32 = 3;
        std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, FILE_SHARE_READ_AND_WRITE);
    }
    // Windows refuses to open the file in the moment in which its last holder removes it.
    if cfg!(windows) { retry_while_busy(|| options.open(path)) } else { options.open(path) }
}

#[cfg(unix)]
fn was_removed(file: &File, path: &Path) -> io::Result<bool> {
    use std::os::unix::fs::MetadataExt;
    match path.metadata() {
        Ok(named) => Ok(named.ino() != file.metadata()?.ino()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(true),
        Err(error) => Err(error),
    }
}

#[cfg(not(unix))]
fn was_removed(_file: &File, _path: &Path) -> io::Result<bool> {
    Ok(false)
}
