//! Finding the saves of one game.

use std::{cmp::Reverse, path::PathBuf, time::SystemTime};

use super::{
    Home, OpenError, Summary,
    lineage::{Lineage, without_stale},
    shelf::{ShelfFile, game_in_name},
    summary::Opening,
};

/// A file in the saves folder. It is verified only when it is opened.
pub(crate) struct SavedGame {
    pub(crate) path: PathBuf,
    modified: SystemTime,
    pub(crate) contents: Result<Summary, OpenError>,
}

impl Home {
    /// The saves of one game, newest first, less the stale copies. `game` is its id, as displayed.
    pub(crate) fn saves_of(&self, game: &str) -> Vec<SavedGame> {
        let mut files = self.save_files();
        files.retain(|file| game_of(file).is_some_and(|found| found == game));
        files.sort_by_key(ShelfFile::is_autosave);
        let mut versions =
            without_stale(files.into_iter().map(SavedGame::read).collect(), SavedGame::covers);
        versions.sort_by_key(|saved| Reverse(saved.modified));
        versions
    }
}

impl SavedGame {
    fn read(file: ShelfFile) -> Self {
        Self { contents: Summary::read(&file.path), path: file.path, modified: file.modified }
    }

    fn covers(&self, other: &Self) -> bool {
        let (Ok(own), Ok(other)) = (&self.contents, &other.contents) else { return false };
        Lineage::of(own).covers(&Lineage::of(other))
    }
}

fn game_of(file: &ShelfFile) -> Option<String> {
    match game_in_name(&file.path) {
        Some(game) => Some(game.to_owned()),
        None => Opening::read(&file.path).map(|opening| opening.id.to_string()),
    }
}
