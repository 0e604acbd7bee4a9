//! The saves folder: its names, its list and its tidying.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use super::{Home, OpenError, Save, files::UNFINISHED_PREFIX, open::open_save, safe_file_name};
use crate::protocol::{GameId, PublicKey};

const AUTOSAVE_PREFIX: &str = "autosave ";
/// The newest autosaves are kept even when their games are finished.
const KEPT_AUTOSAVES: usize = 20;
/// Saves that a list opens, newest first.
const MAX_LISTED: usize = 200;

/// A file in the saves folder.
#[derive(Debug)]
pub(crate) struct SavedGame {
    pub(crate) path: PathBuf,
    pub(crate) modified: SystemTime,
    pub(crate) is_autosave: bool,
    pub(crate) contents: Result<Save, OpenError>,
}

impl Home {
    pub(crate) fn autosave_path(&self, game: GameId, owner: PublicKey) -> PathBuf {
        self.saves().join(format!("{AUTOSAVE_PREFIX}{game} {owner}.qdr"))
    }

    /// A name for a save that someone asked for: its players, and when the game began.
    pub(crate) fn save_path(&self, save: &Save) -> PathBuf {
        let names: Vec<&str> = save.log.players().map(|(_, player)| player.name.as_str()).collect();
        let began = i64::try_from(save.log.links()[0].at_ms).unwrap_or(0);
        let began = chrono::DateTime::from_timestamp_millis(began).unwrap_or_default();
        let began = began.with_timezone(&chrono::Local).format("%Y-%m-%d %H%M%S").to_string();
        let name = safe_file_name(&names.join(" v "));
        // A player's name must not make the file look like an autosave, which may be pruned.
        let guard = if name.starts_with(AUTOSAVE_PREFIX) { "_" } else { "" };
        let owner = &save.owner.to_string()[..4];
        self.saves().join(format!("{guard}{name} {} {owner}.qdr", safe_file_name(&began)))
    }

    /// The saves, checked, newest first. An autosave is left out if a named save holds all of it.
    pub(crate) fn list_saves(&self) -> Vec<SavedGame> {
        let saves = self.files().into_iter().filter(|(_, path)| is_save(path));
        let opened = saves.take(MAX_LISTED).map(|(modified, path)| SavedGame {
            modified,
            is_autosave: is_named(&path, AUTOSAVE_PREFIX),
            contents: open_save(&path),
            path,
        });
        let mut list: Vec<SavedGame> = opened.collect();
        let named = list.iter().filter(|saved| !saved.is_autosave);
        let named: Vec<Save> = named.flat_map(|saved| &saved.contents).cloned().collect();
        let is_held = |save: &Save| {
            named
                .iter()
                .any(|other| other.owner == save.owner && other.log.contains(save.log.head()))
        };
        list.retain(|saved| !(saved.is_autosave && saved.contents.as_ref().is_ok_and(is_held)));
        list
    }

    /// Removes the older autosaves of finished games, and what a killed writer left behind.
    pub(super) fn prune(&self) {
        let (files, day) = (self.files(), Duration::from_secs(24 * 60 * 60));
        let is_litter = |(modified, path): &&(SystemTime, PathBuf)| {
            is_named(path, UNFINISHED_PREFIX) && modified.elapsed().is_ok_and(|age| age > day)
        };
        let is_finished = |(_, path): &&(SystemTime, PathBuf)| {
            open_save(path).is_ok_and(|save| save.log.game().outcome().is_some())
        };
        let autosaves = files.iter().filter(|(_, path)| is_named(path, AUTOSAVE_PREFIX));
        let old = autosaves.skip(KEPT_AUTOSAVES).take(MAX_LISTED).filter(is_finished);
        for (_, path) in old.chain(files.iter().filter(is_litter)) {
            let _ = fs::remove_file(path);
        }
    }

    fn files(&self) -> Vec<(SystemTime, PathBuf)> {
        let entries = fs::read_dir(self.saves()).into_iter().flatten().flatten();
        let dated = entries.filter_map(|entry| {
            let about = fs::metadata(entry.path()).ok().filter(fs::Metadata::is_file)?;
            Some((about.modified().ok()?, entry.path()))
        });
        let mut files: Vec<_> = dated.collect();
        files.sort_by_key(|&(modified, _)| Reverse(modified));
        files
    }
}

fn is_save(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("qdr"))
}

fn is_named(path: &Path, prefix: &str) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(prefix))
}
