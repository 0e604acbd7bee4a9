//! One save on disk, kept up to date at the cost of what is new, and never over anything that it
//! does not contain.
//!
//! The file that has the save's name is never written to, so it is whole at every moment, for any
//! reader and after any crash. New entries are appended to a hidden spare, which holds the save
//! before the last. The spare is synced, and the two then change places.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use super::{
    Save,
    claim::Claim,
    files::{folder_of, numbered_names, prepare_target, rename, sync_folder, write_file},
    open::open_save,
    save::{CHECKSUM_BYTES, Encoded, Patch},
};

/// How a save and something else that had its name were both kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Clash {
    /// The file held another game, or something else, which now has this name.
    KeptAs(PathBuf),
    /// Another program is writing to the file of this name, so the save has taken a new one.
    InUse(PathBuf),
}

pub(super) struct SaveFile {
    /// The path that was asked for.
    wanted: PathBuf,
    /// The path that is written, as a user would name it, and with any link followed.
    path: PathBuf,
    target: PathBuf,
    claim: Claim,
    /// What we last wrote to the target, and to the spare.
    written: Option<Encoded>,
    spare: Option<Encoded>,
    /// A clash that has not been reported yet.
    clash: Option<Clash>,
}

impl SaveFile {
    /// Claims `wanted`, or a new name beside it if another writer has that.
    pub(super) fn claim(wanted: &Path) -> io::Result<Self> {
        let target = prepare_target(wanted)?;
        let Some(claim) = Claim::take(&target)? else {
            return Self::claim_beside(wanted);
        };
        Ok(Self::new(wanted, wanted, target, claim))
    }

    fn claim_beside(wanted: &Path) -> io::Result<Self> {
        let (path, claim) = claim_free_name(wanted)?;
        let mut file = Self::new(wanted, &path, path.clone(), claim);
        file.clash = Some(Clash::InUse(wanted.to_owned()));
        Ok(file)
    }

    fn new(wanted: &Path, path: &Path, target: PathBuf, claim: Claim) -> Self {
        let (wanted, path) = (wanted.to_owned(), path.to_owned());
        Self { wanted, path, target, claim, written: None, spare: None, clash: None }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// Whether a save to `path` belongs in this file.
    pub(super) fn answers_to(&self, path: &Path) -> bool {
        path == self.wanted || path == self.path
    }

    pub(super) fn write(&mut self, save: &Save) -> io::Result<Option<Clash>> {
        let is_ours = self.written.as_ref().is_some_and(|written| holds(&self.target, written));
        if is_ours && self.written.as_ref().is_some_and(|written| written.is_start_of(save)) {
            self.replace(save)?;
        } else if self.written.is_some() && !is_ours && is_in_the_way(&self.target, save) {
            // Someone who takes no claims writes here. Moving their file aside could start a
            // quarrel that leaves a new file at every move.
            *self = Self::claim_beside(&self.wanted)?;
            self.replace(save)?;
        } else {
            self.start_afresh(save)?;
        }
        Ok(self.clash.take())
    }

    /// Writes the first save, or one after which the file was moved or the game went another way.
    fn start_afresh(&mut self, save: &Save) -> io::Result<()> {
        self.written = None;
        prepare_target(&self.target)?;
        if !is_in_the_way(&self.target, save) {
            return self.replace(save);
        }
        let (kept, _claim) = claim_free_name(&self.target)?;
        rename(&self.target, &kept)?;
        if let Err(error) = self.replace(save) {
            rename(&kept, &self.target)?;
            return Err(error);
        }
        self.clash = Some(Clash::KeptAs(kept));
        Ok(())
    }

    fn replace(&mut self, save: &Save) -> io::Result<()> {
        if !self.claim.is_exclusive {
            // The spare's name could be another writer's too.
            let whole = Patch::whole(save);
            write_file(&self.target, &whole.bytes)?;
            self.written = Some(whole.result);
            return Ok(());
        }
        let result = self.update_spare(save).and_then(|encoded| self.swap(encoded));
        if result.is_err() {
            self.claim.remove_working_files();
        }
        result
    }

    /// Makes the spare hold `save`.
    fn update_spare(&mut self, save: &Save) -> io::Result<Encoded> {
        let path = self.claim.spare_path();
        let old = self.spare.take().filter(|old| holds(&path, old));
        let (mut file, patch) = match old.and_then(|old| Patch::extending(&old, save)) {
            Some(patch) => (File::options().write(true).open(&path)?, patch),
            None => {
                self.claim.remove_working_files();
                (create_private(&path)?, Patch::whole(save))
            }
        };
        file.seek(SeekFrom::Start(patch.offset))?;
        file.write_all(&patch.bytes)?;
        // The closing items can be shorter than those that they replace.
        file.set_len(patch.result.length)?;
        file.sync_all()?;
        Ok(patch.result)
    }

    /// Gives the spare, which holds `encoded`, the save's name. The old save becomes the spare.
    fn swap(&mut self, encoded: Encoded) -> io::Result<()> {
        let (spare, swap) = (self.claim.spare_path(), self.claim.swap_path());
        // Where there are no hard links, as on FAT, there is no spare and each save is whole.
        let is_old_kept = self.written.is_some() && fs::hard_link(&self.target, &swap).is_ok();
        rename(&spare, &self.target)?;
        let old = self.written.replace(encoded);
        if is_old_kept && rename(&swap, &spare).is_ok() {
            self.spare = old;
        }
        sync_folder(folder_of(&self.target));
        Ok(())
    }
}

/// The first numbered name beside `path` that no file and no writer has.
fn claim_free_name(path: &Path) -> io::Result<(PathBuf, Claim)> {
    for name in numbered_names(path).filter(|name| !name.exists()) {
        // Its last writer may have made the file and left since we looked.
        if let Some(claim) = Claim::take(&name)?
            && !name.exists()
        {
            return Ok((name, claim));
        }
    }
    unreachable!("the numbered names have no end")
}

/// Whether a file is still what we wrote, going by its length and its checksum.
fn holds(path: &Path, encoded: &Encoded) -> bool {
    let read_end = || -> io::Result<Vec<u8>> {
        let mut file = File::open(path)?;
        file.seek(SeekFrom::Start(encoded.length - CHECKSUM_BYTES as u64))?;
        let mut end = Vec::new();
        file.take(CHECKSUM_BYTES as u64 + 1).read_to_end(&mut end)?;
        Ok(end)
    };
    path.is_file() && read_end().is_ok_and(|end| end == encoded.checksum)
}

/// Whether a file holds anything that `save` does not.
fn is_in_the_way(path: &Path, save: &Save) -> bool {
    let has_contents = fs::metadata(path).is_ok_and(|about| about.is_file() && about.len() > 0);
    has_contents && !open_save(path).is_ok_and(|old| save.log.contains(old.log.head()))
}

fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.open(path)
}
