//! The index: what was last read from each file. One that is lost, damaged or from another version
//! counts as empty, so it never needs a migration.

use std::{
    collections::HashMap,
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{facts::Facts, folders::Stamp, record_files};
use crate::{
    protocol::{Hash, cbor},
    store::{Home, OpenError, Summary, read_limited, shelf::is_named_as_save, write_file},
};

/// Another version may read other facts from the same file.
const MAGIC: &str = concat!("quoridor index 1 ", env!("CARGO_PKG_VERSION"), "\n");
const MAX_BYTES: usize = 1 << 30;

/// By their paths within the game's folder.
pub(super) type ReadFiles = HashMap<PathBuf, ReadFile>;

pub(super) struct ReadFile {
    pub(super) stamp: Stamp,
    pub(super) games: Result<Vec<Arc<Facts>>, Box<OpenError>>,
}

impl ReadFile {
    pub(super) fn read(path: &Path, stamp: Stamp) -> Self {
        let games = if is_named_as_save(path) {
            Summary::read(path).map(|summary| vec![Arc::new(Facts::of_save(&summary))])
        } else {
            let facts = |record| Arc::new(Facts::of_record(&record));
            record_files::read(path).map(|records| records.into_iter().map(facts).collect())
        };
        Self { stamp, games: games.map_err(without_game) }
    }
}

/// The part before the damage is read again if it is wanted.
fn without_game(error: OpenError) -> Box<OpenError> {
    Box::new(match error {
        OpenError::Save { error, .. } => OpenError::Save { error, valid: None },
        other => other,
    })
}

#[derive(Serialize, Deserialize)]
struct StoredFile {
    path: String,
    stamp: Stamp,
    games: Vec<Facts>,
}

pub(super) fn path(home: &Home) -> PathBuf {
    home.library().join("index")
}

pub(super) fn load(home: &Home) -> ReadFiles {
    let files = match read_limited(&path(home), MAX_BYTES) {
        Ok(bytes) => decode(&bytes),
        Err(error) if error.kind() == io::ErrorKind::NotFound => return ReadFiles::new(),
        Err(_) => None,
    };
    files.unwrap_or_else(|| {
        tracing::info!("the library's index cannot be used, and is made anew");
        ReadFiles::new()
    })
}

/// The magic line, the hash of the rest, and a CBOR item for each file.
pub(super) fn decode(bytes: &[u8]) -> Option<ReadFiles> {
    let (checksum, mut items) = bytes.strip_prefix(MAGIC.as_bytes())?.split_first_chunk()?;
    if Hash::of(items).0 != *checksum {
        return None;
    }
    let mut files = ReadFiles::new();
    while !items.is_empty() {
        let StoredFile { path, stamp, games } = cbor::take(&mut items).ok()?;
        let games = Ok(games.into_iter().map(Arc::new).collect());
        files.insert(path.into(), ReadFile { stamp, games });
    }
    Some(files)
}

pub(super) fn sealed(items: &[u8]) -> Vec<u8> {
    [MAGIC.as_bytes(), &Hash::of(items).0, items].concat()
}

pub(super) fn encode_items(files: &ReadFiles) -> Vec<u8> {
    let mut items = Vec::new();
    for (path, file) in files {
        if let (Some(path), Ok(games)) = (path.to_str(), &file.games) {
            let games = games.iter().map(|facts| Facts::clone(facts)).collect();
            cbor::append(
                &mut items,
                &StoredFile { path: path.to_owned(), stamp: file.stamp, games },
            );
        }
    }
    items
}

pub(super) fn store(home: &Home, files: &ReadFiles) {
    if let Err(error) = write_file(&path(home), &sealed(&encode_items(files))) {
        tracing::warn!(%error, "the library's index cannot be written");
    }
}
