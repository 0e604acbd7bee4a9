//! The list of games, kept in step with their files.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use super::{
    entry::{Entry, EntryId, Origin},
    explorer::{Exploration, explore},
    facts::Identity,
    folders::{FolderTimes, Stamp, game_files, is_study},
    index::{self, ReadFile, ReadFiles},
    search::{Query, search},
    titles::{self, Titles},
};
use crate::{
    protocol::GameId,
    rules::Position,
    store::{
        Home,
        lineage::without_stale,
        shelf::{game_in_name, is_named_as_save},
    },
};

/// Reading fewer games than this again costs less than writing a large index.
const WORTH_INDEXING: usize = 50;

pub(crate) struct Library {
    home: Home,
    files: ReadFiles,
    /// New and changed files, the newest last.
    unread: Vec<(PathBuf, Stamp)>,
    /// How many games have been read that the index lacks.
    unindexed: usize,
    /// Nothing if they cannot be read.
    titles: Option<Titles>,
    folder_times: FolderTimes,
    /// Newest first.
    listed: Vec<Arc<Entry>>,
    /// The copies that a listed game stands for.
    hidden: Vec<Arc<Entry>>,
    is_list_stale: bool,
}

impl Library {
    /// Reads the index, and looks for what has changed. [`Self::read_some`] then reads that.
    pub(crate) fn open(home: Home) -> Self {
        let mut library = Self {
            files: index::load(&home),
            home,
            unread: Vec::new(),
            unindexed: 0,
            titles: None,
            folder_times: FolderTimes::default(),
            listed: Vec::new(),
            hidden: Vec::new(),
            is_list_stale: true,
        };
        library.look_for_changes();
        library
    }

    pub(super) fn home(&self) -> &Home {
        &self.home
    }

    /// A cheap guess at whether [`Self::look_for_changes`] would find any.
    pub(crate) fn may_be_stale(&self) -> bool {
        self.folder_times.may_be_stale(&self.home)
    }

    pub(crate) fn look_for_changes(&mut self) {
        self.folder_times = FolderTimes::now(&self.home);
        let mut known = std::mem::take(&mut self.files);
        self.unread.clear();
        for (path, stamp) in game_files(&self.home) {
            let file = known.remove(&path);
            if file.as_ref().is_none_or(|file| file.stamp != stamp) {
                self.unread.push((path.clone(), stamp));
            }
            if let Some(file) = file {
                self.files.insert(path, file);
            }
        }
        self.unread.sort_by_key(|(_, stamp)| stamp.modified);
        let titles = titles::load(&self.home);
        self.is_list_stale |= !known.is_empty() || titles != self.titles;
        self.titles = titles;
    }

    pub(crate) fn are_titles_unreadable(&self) -> bool {
        self.titles.is_none()
    }

    /// How many files are yet to be read, so that the list may lack their games.
    pub(crate) fn unread(&self) -> usize {
        self.unread.len()
    }

    /// Reads new and changed files for about this long, newest first, and brings the list up to
    /// date. Says whether the list has changed.
    pub(crate) fn read_some(&mut self, time: Duration) -> bool {
        let started = Instant::now();
        while let Some((path, stamp)) = self.unread.pop() {
            self.read_file(path, stamp);
            if started.elapsed() >= time {
                break;
            }
        }
        let is_changed = std::mem::take(&mut self.is_list_stale);
        if is_changed {
            self.list();
        }
        is_changed
    }

    /// Catches up with all files that hold records, and with the newest saves.
    pub(super) fn catch_up(&mut self) {
        self.look_for_changes();
        let unread = std::mem::take(&mut self.unread);
        for (path, stamp) in unread {
            if is_named_as_save(&path) {
                self.unread.push((path, stamp));
            } else {
                self.read_file(path, stamp);
            }
        }
        self.read_some(Duration::from_millis(500));
    }

    fn read_file(&mut self, path: PathBuf, stamp: Stamp) {
        let file = ReadFile::read(&self.home.path().join(&path), stamp);
        self.unindexed += file.games.as_ref().map_or(0, Vec::len);
        self.files.insert(path, file);
        self.is_list_stale = true;
    }

    /// Writes the index, if enough has been read to make that worth while.
    pub(crate) fn keep_index(&mut self) {
        if self.unindexed >= WORTH_INDEXING {
            index::store(&self.home, &self.files);
            self.unindexed = 0;
        }
    }

    /// Every game once, newest first.
    pub(crate) fn entries(&self) -> &[Arc<Entry>] {
        &self.listed
    }

    pub(super) fn hidden(&self) -> &[Arc<Entry>] {
        &self.hidden
    }

    pub(crate) fn search(&self, query: &Query) -> Vec<Arc<Entry>> {
        search(&self.listed, query)
    }

    pub(crate) fn explore(&self, position: &Position) -> Exploration {
        explore(&self.listed, position)
    }

    fn list(&mut self) {
        let mut files: Vec<(&PathBuf, &ReadFile)> = self.files.iter().collect();
        files.sort_by_key(|(path, file)| (Reverse(file.stamp.modified), path.as_os_str()));
        let mut all = Vec::new();
        for (path, file) in files {
            self.add_entries(path, file, &mut all);
        }
        let stale = stale_saves(&all);
        let mut seen = HashSet::new();
        (self.listed, self.hidden) = all.into_iter().partition(|entry| {
            let is_first = match entry.id {
                EntryId::Record(fingerprint) => seen.insert(fingerprint),
                EntryId::File(_) => true,
            };
            is_first && (stale.is_empty() || !stale.contains(&entry.id))
        });
    }

    fn add_entries(&self, inner_path: &Path, file: &ReadFile, all: &mut Vec<Arc<Entry>>) {
        let path: Arc<Path> = self.home.path().join(inner_path).into();
        let contents = match &file.games {
            Ok(games) => games.iter().cloned().map(Ok).collect(),
            Err(error) => vec![Err(error.clone())],
        };
        let origin = match inner_path {
            name if is_named_as_save(name) => Origin::Played,
            // A study is written back over its file, which must hold nothing else.
            name if is_study(name) && contents.len() == 1 => Origin::Study,
            _ => Origin::Record,
        };
        for (place, contents) in contents.into_iter().enumerate() {
            let id = match contents.as_ref().map(|facts| &facts.identity) {
                Ok(Identity::Record(fingerprint)) if origin == Origin::Record => {
                    EntryId::Record(*fingerprint)
                }
                _ => EntryId::File(Arc::clone(&path)),
            };
            let mut entry = Entry {
                id,
                path: Arc::clone(&path),
                place,
                modified: file.stamp.modified,
                origin,
                is_autosave: origin == Origin::Played && game_in_name(&path).is_some(),
                title: contents.as_ref().ok().and_then(|facts| facts.title.clone()),
                contents,
            };
            if let Some(titles) = self.titles.as_ref().filter(|titles| !titles.is_empty())
                && let Some(title) = titles.get(&entry.title_key())
            {
                entry.title = Some(title.clone()).filter(|title| !title.is_empty());
            }
            all.push(Arc::new(entry));
        }
    }
}

/// The saves that another wholly contains. Of equal copies, a named one stays rather than an
/// autosave, and otherwise the newest.
fn stale_saves(all: &[Arc<Entry>]) -> HashSet<EntryId> {
    let mut games: HashMap<GameId, Vec<&Entry>> = HashMap::new();
    for entry in all {
        if let Some(lineage) = entry.lineage() {
            games.entry(lineage.game).or_default().push(entry);
        }
    }
    let mut stale = HashSet::new();
    for mut copies in games.into_values().filter(|copies| copies.len() > 1) {
        copies.sort_by_key(|copy| copy.is_autosave);
        stale.extend(copies.iter().map(|copy| copy.id.clone()));
        for version in without_stale(copies, |one, other| one.covers(other)) {
            stale.remove(&version.id);
        }
    }
    stale
}
