//! The titles that people have given their games. A save is signed and a study may be open, so
//! renaming changes neither's file.

use std::{collections::BTreeMap, fs, io, path::PathBuf};

use serde::{Deserialize, Serialize};

use super::LibraryError;
use crate::{
    protocol::GameId,
    rules::{clean_text, decode_text},
    store::{Home, files::free_name, read_limited, write_file},
};

pub(crate) const MAX_TITLE_CHARS: usize = 80;
const VERSION: u64 = 1;
const MAX_BYTES: usize = 64 << 20;

/// By `Entry::title_key`. An empty title hides the one in a game's record.
pub(super) type Titles = BTreeMap<String, String>;

#[derive(Serialize, Deserialize)]
struct TitlesFile {
    version: u64,
    titles: Titles,
}

#[derive(Debug)]
enum Unreadable {
    File(io::Error),
    Damaged,
    Newer,
}

pub(super) fn path(home: &Home) -> PathBuf {
    home.library().join("titles.json")
}

fn read(home: &Home) -> Result<Titles, Unreadable> {
    let bytes = match read_limited(&path(home), MAX_BYTES) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Titles::new()),
        Err(error) => return Err(Unreadable::File(error)),
    };
    let text = decode_text(&bytes);
    let value: serde_json::Value = serde_json::from_str(&text).map_err(|_| Unreadable::Damaged)?;
    if value["version"].as_u64().is_some_and(|version| version > VERSION) {
        return Err(Unreadable::Newer);
    }
    let mut file: TitlesFile = serde_json::from_value(value).map_err(|_| Unreadable::Damaged)?;
    for title in file.titles.values_mut() {
        *title = clean_text(title, MAX_TITLE_CHARS);
    }
    Ok(file.titles)
}

/// Nothing if they cannot be read.
pub(super) fn load(home: &Home) -> Option<Titles> {
    read(home).inspect_err(|cause| tracing::debug!(?cause, "the titles cannot be read")).ok()
}

pub(super) fn key_of_game(game: GameId) -> String {
    format!("game {game}")
}

/// Whether someone may have given a played game a title.
pub(in crate::store) fn may_have_title(home: &Home, game: GameId) -> bool {
    load(home).is_none_or(|titles| titles.contains_key(&key_of_game(game)))
}

/// The caller holds the library's lock. A damaged file is kept under another name.
pub(super) fn set(home: &Home, key: String, title: &str) -> Result<(), LibraryError> {
    let path = path(home);
    let mut titles = match read(home) {
        Ok(titles) => titles,
        Err(Unreadable::File(error)) => return Err(LibraryError::at(&path)(error)),
        Err(Unreadable::Newer) => return Err(LibraryError::NewerTitles),
        Err(Unreadable::Damaged) => {
            fs::rename(&path, free_name(&path)).map_err(LibraryError::at(&path))?;
            Titles::new()
        }
    };
    titles.insert(key, clean_text(title, MAX_TITLE_CHARS));
    let text = serde_json::to_vec_pretty(&TitlesFile { version: VERSION, titles });
    write_file(&path, &text.expect("strings can be written as JSON"))
        .map_err(LibraryError::at(&path))
}
