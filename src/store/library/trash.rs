//! Deleted files, which wait in a folder of their own for a month.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::Duration,
};

use chrono::Local;

use super::LibraryError;
use crate::store::{
    Home,
    claim::Claim,
    files::{folder_of, free_name, numbered_names, rename},
};

const KEPT_FOR: Duration = Duration::from_hours(30 * 24);

/// What one deletion has moved, so that it can be undone.
pub(super) struct Deletion {
    folder: PathBuf,
    /// Where each file was, and where it is.
    moved: Vec<(PathBuf, PathBuf)>,
}

fn trash(home: &Home) -> PathBuf {
    home.library().join("deleted")
}

impl Deletion {
    pub(super) fn begin(home: &Home) -> Self {
        let name = Local::now().format("%Y-%m-%d %H%M%S");
        let folder = trash(home).join(format!("{name} {:08x}", rand::random::<u32>()));
        Self { folder, moved: Vec::new() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.moved.is_empty()
    }

    pub(super) fn take(&mut self, path: &Path) -> Result<(), LibraryError> {
        let Some(_claim) = Claim::take(path).map_err(LibraryError::at(path))? else {
            return Err(LibraryError::BeingPlayed(path.to_owned()));
        };
        fs::create_dir_all(&self.folder).map_err(LibraryError::at(&self.folder))?;
        let mut kept_as = self.folder.join(path.file_name().unwrap_or_default());
        if kept_as.exists() {
            kept_as = free_name(&kept_as);
        }
        rename(path, &kept_as).map_err(LibraryError::at(path))?;
        self.moved.push((path.to_owned(), kept_as));
        Ok(())
    }

    /// Puts the files back. What cannot be put back stays in the deletion, for another try.
    pub(super) fn undo(&mut self) -> Result<(), LibraryError> {
        while let Some((path, kept_as)) = self.moved.last() {
            match put_back(kept_as, path) {
                Err(_) if !kept_as.exists() => tracing::warn!("a deleted file is gone for good"),
                result => result.map_err(LibraryError::at(path))?,
            }
            self.moved.pop();
        }
        if let Err(error) = fs::remove_dir(&self.folder) {
            tracing::debug!(%error, "an emptied folder of deleted games stays");
        }
        Ok(())
    }
}

/// A file whose name has been taken meanwhile gets a numbered one.
fn put_back(kept_as: &Path, path: &Path) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    for name in std::iter::once(path.to_owned()).chain(numbered_names(path)) {
        if let Some(_claim) = Claim::take(&name)?
            && !name.exists()
        {
            return rename(kept_as, &name);
        }
    }
    unreachable!("the numbered names have no end")
}

/// Removes for good what was deleted long ago.
pub(super) fn empty_old(home: &Home) {
    let Ok(deletions) = fs::read_dir(trash(home)) else { return };
    for deletion in deletions.flatten() {
        let modified = deletion.metadata().and_then(|about| about.modified());
        if modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > KEPT_FOR))
            && let Err(error) = fs::remove_dir_all(deletion.path())
        {
            tracing::warn!(%error, "old deleted games cannot be removed");
        }
    }
}
