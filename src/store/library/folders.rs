//! Where the library's files are, and which of them have changed.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use serde::{Deserialize, Serialize};

use crate::store::{
    Home,
    shelf::{is_named_as_save, ordinary_file},
};

const STUDIES: &str = "studies";
/// Some file systems keep times no finer than this.
const COARSEST_TIME: Duration = Duration::from_secs(2);

impl Home {
    pub(super) fn library(&self) -> PathBuf {
        self.path().join("library")
    }

    /// The records that were pasted or opened.
    pub(super) fn kept_records(&self) -> PathBuf {
        self.library().join("records")
    }
}

/// A file is read again when this differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stamp {
    pub(super) length: u64,
    pub(super) modified: SystemTime,
}

/// Every file that holds games, by its path within the game's folder.
pub(super) fn game_files(home: &Home) -> Vec<(PathBuf, Stamp)> {
    let mut files = Vec::new();
    list(home, &home.saves(), is_named_as_save, &mut files);
    list(home, &home.path().join(STUDIES), is_text, &mut files);
    list(home, &home.kept_records(), is_text, &mut files);
    files
}

fn is_text(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("txt"))
}

pub(super) fn is_study(inner_path: &Path) -> bool {
    inner_path.starts_with(STUDIES)
}

fn list(home: &Home, folder: &Path, is_wanted: fn(&Path) -> bool, to: &mut Vec<(PathBuf, Stamp)>) {
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return,
        Err(error) => return tracing::warn!(%error, "a folder of games cannot be listed"),
    };
    let inner_folder = folder.strip_prefix(home.path()).unwrap_or(folder);
    for entry in entries.flatten() {
        let path = inner_folder.join(entry.file_name());
        if is_wanted(&path)
            && let Some(stamp) = stamp_of(&entry)
        {
            to.push((path, stamp));
        }
    }
}

fn stamp_of(entry: &fs::DirEntry) -> Option<Stamp> {
    let about = ordinary_file(entry)?;
    let modified = about.modified().ok()?.max(SystemTime::UNIX_EPOCH);
    Some(Stamp { length: about.len(), modified })
}

/// When the folders last changed. Every write of ours renames a file, which changes its folder.
#[derive(Default)]
pub(super) struct FolderTimes {
    times: [Option<SystemTime>; 4],
    /// Whether a later change is sure to give another time.
    are_settled: bool,
}

impl FolderTimes {
    pub(super) fn now(home: &Home) -> Self {
        let time = |folder: PathBuf| fs::metadata(folder).and_then(|about| about.modified()).ok();
        let folders =
            [home.saves(), home.path().join(STUDIES), home.kept_records(), home.library()];
        let times = folders.map(time);
        let is_recent = |time: &SystemTime| time.elapsed().is_ok_and(|age| age < COARSEST_TIME);
        Self { times, are_settled: !times.iter().flatten().any(is_recent) }
    }

    pub(super) fn may_be_stale(&self, home: &Home) -> bool {
        !self.are_settled || self.times != Self::now(home).times
    }
}
