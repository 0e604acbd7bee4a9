mod changing;
mod finding;
mod indexing;

use std::{collections::HashSet, fs, sync::Arc, time::Duration};

use super::*;
use crate::{
    protocol::{Pictures, testing::*},
    rules::{Notation, Record},
    store::{Home, Save},
};

/// One copy of the program, with a folder that others may share.
struct Shelf {
    librarian: Librarian,
    home: Home,
    folder: Arc<tempfile::TempDir>,
}

impl Shelf {
    fn new() -> Self {
        Self::at(tempfile::tempdir().unwrap().into())
    }

    fn at(folder: Arc<tempfile::TempDir>) -> Self {
        let home = Home::at(folder.path());
        Self { librarian: Librarian::open(home.clone()), home, folder }
    }

    fn holding(text: &str) -> Self {
        let mut shelf = Self::new();
        shelf.keep(text);
        shelf
    }

    fn other_copy(&self) -> Self {
        Self::at(Arc::clone(&self.folder))
    }

    fn keep(&mut self, text: &str) -> usize {
        self.librarian.keep_records(&records(text)).unwrap()
    }

    fn library(&mut self) -> &mut Library {
        self.librarian.library.look_for_changes();
        self.librarian.library.read_some(Duration::MAX);
        &mut self.librarian.library
    }

    fn entries(&mut self) -> Vec<Arc<Entry>> {
        self.library().entries().to_vec()
    }

    fn labels(&mut self) -> String {
        labels(&self.entries())
    }

    fn delete(&mut self, rows: &[usize]) -> Result<usize, LibraryError> {
        let entries = self.entries();
        let ids: HashSet<EntryId> = rows.iter().map(|&row| entries[row].id.clone()).collect();
        self.librarian.delete(&ids)
    }

    fn rename(&mut self, row: usize, title: &str) -> Result<(), LibraryError> {
        let id = self.entries()[row].id.clone();
        self.librarian.rename(&id, title)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        crate::store::write_file(&self.home.path().join(name), contents.as_ref()).unwrap();
    }

    fn autosave(&self, save: &Save) {
        crate::store::write_file(
            &self.home.autosave_path(save.log.id(), save.owner),
            &save.encode(),
        )
        .unwrap();
    }
}

fn records(text: &str) -> Vec<Record> {
    Record::read_all(text, Notation::Standard).unwrap()
}

/// A game for each letter, which is its first player's name.
fn lettered(letters: &str) -> String {
    letters.chars().map(|letter| format!("[Blue \"{letter}\"] e2 e8\n")).collect()
}

fn numbered(count: usize) -> String {
    (0..count).map(|number| format!("[Blue \"{number}\"] e2 e8 e3h\n")).collect()
}

/// Each game's title, or else its first player's name.
fn labels(entries: &[Arc<Entry>]) -> String {
    let label = |entry: &Arc<Entry>| match (&entry.title, entry.facts()) {
        (Some(title), _) => title.clone(),
        (None, Some(facts)) => facts.names[0].clone(),
        (None, None) => "?".to_owned(),
    };
    entries.iter().map(label).collect::<Vec<_>>().join(" ")
}

fn save(id: u8, moves: &str) -> Save {
    Save { log: log(id, small(), moves), pictures: Pictures::new(), owner: person(0).key }
}
