//! One row of the library.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use super::{
    facts::{Facts, Identity, fingerprint},
    record_files,
    titles::key_of_game,
};
use crate::{
    protocol::Hash,
    rules::{Notation, Record},
    store::{OpenError, Opened, lineage::Lineage, open_file},
};

/// How a game came into the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// It is a save.
    Played,
    /// It was pasted or opened as a text record.
    Record,
    Study,
}

/// Stays the same while other games come and go.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum EntryId {
    /// A game that has a file to itself.
    File(Arc<Path>),
    Record(Hash),
}

#[derive(Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) id: EntryId,
    pub(crate) path: Arc<Path>,
    /// Its place among its file's games.
    pub(super) place: usize,
    pub(crate) modified: SystemTime,
    pub(crate) origin: Origin,
    pub(crate) is_autosave: bool,
    /// What its owner has called it, or else what its record does.
    pub(crate) title: Option<String>,
    /// A file that cannot be read has one entry, with the reason.
    pub(crate) contents: Result<Arc<Facts>, Box<OpenError>>,
}

impl Entry {
    pub(crate) fn facts(&self) -> Option<&Facts> {
        self.contents.as_deref().ok()
    }

    pub(super) fn lineage(&self) -> Option<&Lineage> {
        match &self.facts()?.identity {
            Identity::Save(lineage) => Some(lineage),
            Identity::Record(_) => None,
        }
    }

    /// Whether `other` is a stale copy of this save.
    pub(super) fn covers(&self, other: &Self) -> bool {
        self.lineage().zip(other.lineage()).is_some_and(|(own, other)| own.covers(other))
    }

    /// What its title is kept under. A played game keeps that when it goes on in another file.
    pub(super) fn title_key(&self) -> String {
        if let Some(lineage) = self.lineage() {
            return key_of_game(lineage.game);
        }
        match &self.id {
            EntryId::Record(fingerprint) => format!("record {fingerprint}"),
            EntryId::File(path) => {
                format!("file {}", path.file_name().unwrap_or_default().display())
            }
        }
    }

    /// Reads the game from its file, and verifies it if it is a save.
    pub(crate) fn open(&self) -> Result<Opened, OpenError> {
        if self.origin == Origin::Played {
            return open_file(&self.path, Notation::Standard);
        }
        let record = self.among(&record_files::read(&self.path)?)?.clone();
        Ok(Opened::Records(vec![record]))
    }

    /// This game among those of its file, which another program may have changed meanwhile.
    pub(super) fn among<'a>(&self, records: &'a [Record]) -> Result<&'a Record, OpenError> {
        let is_this = |record: &&Record| match &self.id {
            EntryId::Record(wanted) => fingerprint(&record.to_string()) == *wanted,
            EntryId::File(_) => true,
        };
        let found = records.get(self.place).into_iter().chain(records).find(is_this);
        found.ok_or_else(|| io::Error::from(io::ErrorKind::NotFound).into())
    }

    pub(crate) fn file(&self) -> PathBuf {
        self.path.to_path_buf()
    }
}
