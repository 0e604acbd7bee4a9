//! Adding games to the library, renaming them, and deleting them.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    fs,
    path::Path,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

use chrono::Local;

use super::{
    Library, LibraryError,
    entry::{Entry, EntryId, Origin},
    facts::{Facts, Identity, fingerprint},
    record_files, titles,
    trash::{self, Deletion},
};
use crate::{
    protocol::{GameId, Hash},
    rules::{Annotation, Record},
    store::{Home, Save, Summary, claim::Claim, files::free_name, lineage::Lineage, write_file},
};

/// How long a change waits for another program's to end.
const PATIENCE: Duration = Duration::from_secs(20);

/// A library, and the means to change it. After a change, [`Library::read_some`] shows it.
pub(crate) struct Librarian {
    pub(crate) library: Library,
    /// The latest last, each with its number of games.
    deletions: Vec<(Deletion, usize)>,
}

impl Librarian {
    pub(crate) fn open(home: Home) -> Self {
        trash::empty_old(&home);
        Self { library: Library::open(home), deletions: Vec::new() }
    }

    /// Makes a change while no other program does, to the library as it then is.
    fn change<T>(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<T, LibraryError>,
    ) -> Result<T, LibraryError> {
        let _lock = lock(&self.library.home().library())?;
        self.library.catch_up();
        let result = change(self);
        self.library.look_for_changes();
        result
    }

    /// Adds those of some records that the library lacks, and says how many they were.
    pub(crate) fn keep_records(&mut self, records: &[Record]) -> Result<usize, LibraryError> {
        self.change(|this| {
            let texts = new_texts(this.library.entries(), records);
            let Some(first) = texts.first() else { return Ok(0) };
            let stem = format!("{} {}", Local::now().format("%Y-%m-%d"), fingerprint(first));
            let folder = this.library.home().kept_records();
            record_files::add(&folder, &stem, &texts).map_err(LibraryError::at(&folder))?;
            Ok(texts.len())
        })
    }

    /// Adds a copy of a save from elsewhere, unless the library has all of it.
    pub(crate) fn keep_save(&mut self, save: &Save) -> Result<(), LibraryError> {
        self.change(|this| {
            let (home, summary) = (this.library.home(), Summary::of(save));
            let versions = home.saves_of(&summary.id.to_string());
            if versions.iter().flat_map(|it| &it.contents).any(|known| known.contains(&summary)) {
                return Ok(());
            }
            let usual = home.save_path(save);
            let path = if usual.exists() { free_name(&usual) } else { usual };
            write_file(&path, &save.encode()).map_err(LibraryError::at(&path))
        })
    }

    /// With an empty title, the game goes by its players' names.
    pub(crate) fn rename(&mut self, id: &EntryId, title: &str) -> Result<(), LibraryError> {
        self.change(|this| {
            let mut all = this.library.entries().iter().chain(this.library.hidden());
            let entry = all.find(|entry| entry.id == *id).ok_or(LibraryError::Gone)?;
            titles::set(this.library.home(), entry.title_key(), title)
        })
    }

    /// Deletes games with their stale copies, and says how many. If one cannot be deleted, those
    /// before it are put back.
    pub(crate) fn delete(&mut self, ids: &HashSet<EntryId>) -> Result<usize, LibraryError> {
        self.change(|this| {
            // A stale copy that has not been read would come to light once its game is gone.
            this.library.read_some(Duration::MAX);
            let listed = this.library.entries().iter();
            let chosen: Vec<&Arc<Entry>> = listed.filter(|entry| ids.contains(&entry.id)).collect();
            if chosen.is_empty() {
                return Err(LibraryError::Gone);
            }
            let mut saves: HashMap<GameId, Vec<&Lineage>> = HashMap::new();
            for lineage in chosen.iter().filter_map(|entry| entry.lineage()) {
                saves.entry(lineage.game).or_default().push(lineage);
            }
            let is_covered = |copy: &Lineage| {
                saves.get(&copy.game).into_iter().flatten().any(|save| save.covers(copy))
            };
            let is_copy = |copy: &&Arc<Entry>| match copy.id {
                EntryId::Record(_) => ids.contains(&copy.id),
                EntryId::File(_) => copy.lineage().is_some_and(is_covered),
            };
            let copies = this.library.hidden().iter().filter(is_copy);
            let mut deletion = Deletion::begin(this.library.home());
            if let Err(error) = remove(chosen.iter().copied().chain(copies), &mut deletion) {
                if !deletion.is_empty() {
                    deletion.undo()?;
                }
                return Err(error);
            }
            this.deletions.push((deletion, chosen.len()));
            Ok(chosen.len())
        })
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.deletions.is_empty()
    }

    /// Brings back the games of the latest deletion, and says how many they are.
    pub(crate) fn undo_delete(&mut self) -> Result<usize, LibraryError> {
        self.change(|this| {
            let Some((deletion, count)) = this.deletions.last_mut() else { return Ok(0) };
            deletion.undo()?;
            let count = *count;
            this.deletions.pop();
            Ok(count)
        })
    }
}

fn lock(folder: &Path) -> Result<Claim, LibraryError> {
    fs::create_dir_all(folder).map_err(LibraryError::at(folder))?;
    let started = Instant::now();
    while started.elapsed() < PATIENCE {
        match Claim::take(&folder.join("changes")).map_err(LibraryError::at(folder))? {
            Some(claim) => return Ok(claim),
            None => thread::sleep(Duration::from_millis(10)),
        }
    }
    Err(LibraryError::Busy)
}

fn remove<'a>(
    entries: impl Iterator<Item = &'a Arc<Entry>>,
    deletion: &mut Deletion,
) -> Result<(), LibraryError> {
    let mut files: BTreeMap<&Path, Vec<&Entry>> = BTreeMap::new();
    for entry in entries {
        files.entry(&entry.path).or_default().push(entry);
    }
    for (path, entries) in files {
        if matches!(entries[0].id, EntryId::File(_)) {
            deletion.take(path)?;
            continue;
        }
        let records = record_files::read(path).map_err(|_| LibraryError::Gone)?;
        if entries.len() == records.len() {
            deletion.take(path)?;
            continue;
        }
        let places: Vec<usize> = entries.iter().map(|entry| entry.place).collect();
        let pieces = record_files::set_apart(path, &records, &places);
        for piece in pieces.map_err(LibraryError::at(path))? {
            deletion.take(&piece)?;
        }
    }
    Ok(())
}

/// The clean text of each record that is neither in the library nor a mere export of a save.
fn new_texts(entries: &[Arc<Entry>], records: &[Record]) -> Vec<String> {
    let mut known: HashSet<Hash> = HashSet::new();
    let mut played = HashSet::new();
    for entry in entries {
        let Some(facts) = entry.facts() else { continue };
        if let Identity::Record(fingerprint) = facts.identity {
            known.insert(fingerprint);
        } else if entry.origin == Origin::Played {
            played.insert((facts.start, &facts.names, &facts.moves));
        }
    }
    let mut texts = Vec::new();
    for record in records {
        let (text, facts) = (record.to_string(), Facts::for_showing(record));
        let was_played = played.contains(&(facts.start, &facts.names, &facts.moves));
        if !(was_played && is_bare(record)) && known.insert(fingerprint(&text)) {
            texts.push(text);
        }
    }
    texts
}

/// Whether a record has no variation, and says nothing of any move but its time.
fn is_bare(record: &Record) -> bool {
    let tree = record.tree();
    tree.main_line().all(|node| {
        let mut annotation = tree.annotation(node).cloned().unwrap_or_default();
        annotation.clock = None;
        annotation == Annotation::default() && tree.children(node).nth(1).is_none()
    })
}
