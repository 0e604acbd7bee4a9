//! The saves folder: the names of its files.

use std::{
    cmp::Reverse,
    fs, io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{Home, Save, safe_file_name};
use crate::protocol::{GameId, PublicKey};

const AUTOSAVE_PREFIX: &str = "autosave ";

/// A `.qdr` file in the saves folder, not yet opened.
pub(super) struct ShelfFile {
    pub(super) path: PathBuf,
    pub(super) modified: SystemTime,
}

impl ShelfFile {
    pub(super) fn is_autosave(&self) -> bool {
        game_in_name(&self.path).is_some()
    }
}

/// The game that an autosave is named for, as a [`GameId`] is displayed.
pub(super) fn game_in_name(path: &Path) -> Option<&str> {
    let name = path.file_stem()?.to_str()?;
    let (game, _owner) = name.strip_prefix(AUTOSAVE_PREFIX)?.split_once(' ')?;
    let is_id = game.len() == 12 && game.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_id.then_some(game)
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

    /// The saves, newest first.
    pub(super) fn save_files(&self) -> Vec<ShelfFile> {
        let entries = match fs::read_dir(self.saves()) {
            Ok(entries) => entries,
            Err(error) => {
                if error.kind() != io::ErrorKind::NotFound {
                    tracing::warn!(%error, "cannot list the saves");
                }
                return Vec::new();
            }
        };
        let mut files: Vec<ShelfFile> = entries.flatten().filter_map(shelf_file).collect();
        files.sort_by_cached_key(|file| (Reverse(file.modified), file.path.clone()));
        files
    }
}

fn shelf_file(entry: fs::DirEntry) -> Option<ShelfFile> {
    let path = entry.path();
    if !is_named_as_save(&path) {
        return None;
    }
    Some(ShelfFile { modified: ordinary_file(&entry)?.modified().ok()?, path })
}

/// What is known of a folder's entry, if it is an ordinary file or a link to one.
pub(super) fn ordinary_file(entry: &fs::DirEntry) -> Option<fs::Metadata> {
    // On Windows the entry knows this without the file being opened.
    let mut about = entry.metadata().ok()?;
    if about.is_symlink() {
        about = fs::metadata(entry.path()).ok()?;
    }
    about.is_file().then_some(about)
}

pub(super) fn is_named_as_save(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("qdr"))
}
