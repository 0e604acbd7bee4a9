//! The library, on a thread of its own: it answers questions between slices of reading.

use std::{
    collections::HashSet,
    sync::{
        Arc,
        mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    },
    thread::JoinHandle,
    time::{Duration, Instant},
};

use super::{
    Shared,
    inbox::{Inbox, Poster},
    surroundings::{Surroundings, join, spawn},
};
use crate::{
    rules::Position,
    store::{
        Home, Opened,
        library::{Entry, EntryId, Exploration, Librarian, LibraryError, Query},
    },
};

/// How long files are read before a new question is answered, and then between updates.
const FIRST_SLICE: Duration = Duration::from_millis(10);
const READING_SLICE: Duration = Duration::from_millis(60);
/// How often the folders are looked at, for what another program has done, while the list is shown.
const LIST_WATCH: Duration = Duration::from_secs(1);
/// The explorer looks no more often than this, and only when it is asked.
const EXPLORER_WATCH: Duration = Duration::from_secs(5);

pub(crate) enum LibraryCommand {
    /// Keeps [`LibraryView::listing`] up to date with the games that a query finds, or stops.
    Search(Option<Query>),
    /// The same for [`LibraryView::exploration`].
    Explore(Position),
    Rename(EntryId, String),
    Delete(HashSet<EntryId>),
    UndoDelete,
}

#[derive(Debug)]
pub(crate) enum LibraryEvent {
    Deleted(usize),
    Restored(usize),
    Failed(LibraryError),
    /// What was pasted or opened could not be added.
    NotKept(LibraryError),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct LibraryView {
    /// It may still answer an earlier query.
    pub(crate) listing: Option<Shared<Listing>>,
    /// The position that was last asked about.
    pub(crate) exploring: Option<Position>,
    /// It may still be of an earlier position.
    pub(crate) exploration: Option<Shared<Exploration>>,
    /// Whether a game that forbids hints is on. There is no exploration until it ends.
    pub(crate) is_explorer_forbidden: bool,
    /// How many files are yet to be read, whose games the answers lack.
    pub(crate) unread: usize,
    pub(crate) can_undo: bool,
    pub(crate) are_titles_unreadable: bool,
}

#[derive(Debug)]
pub(crate) struct Listing {
    pub(crate) query: Query,
    /// Newest first.
    pub(crate) found: Vec<Arc<Entry>>,
    /// All the games in the library.
    pub(crate) total: usize,
}

enum Job {
    Obey(LibraryCommand),
    Keep(Opened),
    Quit,
}

enum News {
    View(Box<LibraryView>),
    Event(LibraryEvent),
}

/// Adds what has been opened to the library, from any thread.
#[derive(Clone)]
pub(super) struct Keeper(Sender<Job>);

impl Keeper {
    pub(super) fn keep(&self, opened: Opened) {
        self.send(Job::Keep(opened));
    }

    fn send(&self, job: Job) {
        if self.0.send(job).is_err() {
            tracing::warn!("the library's thread has ended");
        }
    }
}

/// The app's end of the thread. Dropping it waits for the changes that are queued.
pub(super) struct LibraryLink {
    keeper: Keeper,
    news: Inbox<News>,
    view: LibraryView,
    exploring: Option<Position>,
    thread: Option<JoinHandle<()>>,
}

impl LibraryLink {
    pub(super) fn start(around: &Surroundings) -> Self {
        let (jobs, queue) = channel();
        let (poster, news) = around.waker.inbox();
        let home = around.config.home.clone();
        let thread = spawn("library", move || serve(home, &queue, poster));
        let view = LibraryView::default();
        Self { keeper: Keeper(jobs), news, view, exploring: None, thread: Some(thread) }
    }

    pub(super) fn keeper(&self) -> Keeper {
        self.keeper.clone()
    }

    pub(super) fn obey(&mut self, command: LibraryCommand) {
        if let LibraryCommand::Explore(position) = command {
            self.exploring = Some(position);
        }
        self.keeper.send(Job::Obey(command));
    }

    pub(super) fn take_events(&mut self) -> Vec<LibraryEvent> {
        let mut events = Vec::new();
        while let Some(news) = self.news.take() {
            match news {
                News::View(view) => self.view = *view,
                News::Event(event) => events.push(event),
            }
        }
        events
    }

    pub(super) fn view(&self, are_hints_forbidden: bool) -> LibraryView {
        LibraryView {
            exploring: self.exploring,
            exploration: self.view.exploration.clone().filter(|_| !are_hints_forbidden),
            is_explorer_forbidden: are_hints_forbidden,
            ..self.view.clone()
        }
    }
}

impl Drop for LibraryLink {
    fn drop(&mut self) {
        self.keeper.send(Job::Quit);
        if let Some(thread) = self.thread.take() {
            join(thread);
        }
    }
}

/// No file is touched until the library is first needed, which in a terminal is never.
fn serve(home: Home, queue: &Receiver<Job>, poster: Poster<News>) {
    let mut next = match queue.recv() {
        Ok(Job::Quit) | Err(_) => return,
        Ok(job) => Some(job),
    };
    let mut worker = Worker::new(home, poster);
    loop {
        // Of several questions that have piled up, only the last is answered.
        for job in next.take().into_iter().chain(queue.try_iter()) {
            match job {
                Job::Obey(command) => worker.obey(command),
                Job::Keep(opened) => worker.keep(&opened),
                Job::Quit => return worker.librarian.library.keep_index(),
            }
        }
        next = match queue.recv_timeout(worker.advance()) {
            Ok(job) => Some(job),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Job::Quit),
        };
    }
}

struct Worker {
    librarian: Librarian,
    poster: Poster<News>,
    query: Option<Query>,
    position: Option<Position>,
    /// What was last posted. An answer in it stands until its question or the library changes.
    shown: LibraryView,
    looked_at: Instant,
}

impl Worker {
    fn new(home: Home, poster: Poster<News>) -> Self {
        let (librarian, looked_at) = (Librarian::open(home), Instant::now());
        let shown = LibraryView::default();
        Self { librarian, poster, query: None, position: None, shown, looked_at }
    }

    fn obey(&mut self, command: LibraryCommand) {
        let outcome = match command {
            LibraryCommand::Search(query) => {
                if self.query.is_none() && query.is_some() {
                    self.look_for_changes();
                }
                self.query = query;
                Ok(None)
            }
            LibraryCommand::Explore(position) => {
                self.position = Some(position);
                Ok(None)
            }
            LibraryCommand::Rename(id, title) => self.librarian.rename(&id, &title).map(|()| None),
            LibraryCommand::Delete(ids) => {
                self.librarian.delete(&ids).map(|count| Some(LibraryEvent::Deleted(count)))
            }
            LibraryCommand::UndoDelete if !self.librarian.can_undo() => Ok(None),
            LibraryCommand::UndoDelete => {
                self.librarian.undo_delete().map(|count| Some(LibraryEvent::Restored(count)))
            }
        };
        if let Some(event) = outcome.unwrap_or_else(|error| Some(LibraryEvent::Failed(error))) {
            self.poster.post(News::Event(event));
        }
    }

    fn keep(&mut self, opened: &Opened) {
        let kept = match opened {
            Opened::Save(save) => self.librarian.keep_save(save),
            Opened::Records(records) => self.librarian.keep_records(records).map(drop),
        };
        if let Err(error) = kept {
            tracing::warn!(%error, "a game cannot be added to the library");
            self.poster.post(News::Event(LibraryEvent::NotKept(error)));
        }
    }

    fn look_for_changes(&mut self) {
        self.librarian.library.look_for_changes();
        self.looked_at = Instant::now();
    }

    /// Answers, and reads a little. Says how long it may sleep.
    fn advance(&mut self) -> Duration {
        let has_new_question = self.is_search_new() || self.is_position_new();
        let time = if has_new_question { FIRST_SLICE } else { READING_SLICE };
        let is_changed = self.librarian.library.read_some(time);
        let view = self.view(is_changed);
        if view != self.shown {
            self.poster.post(News::View(view.clone().into()));
            self.shown = view;
        }
        if self.librarian.library.unread() > 0 {
            return Duration::ZERO;
        }
        self.librarian.library.keep_index();
        let interval = if self.query.is_some() { LIST_WATCH } else { EXPLORER_WATCH };
        if self.looked_at.elapsed() >= interval && self.librarian.library.may_be_stale() {
            self.look_for_changes();
            return Duration::ZERO;
        }
        if self.query.is_some() { LIST_WATCH } else { Duration::MAX }
    }

    fn is_search_new(&self) -> bool {
        self.query.as_ref() != self.shown.listing.as_ref().map(|listing| &listing.query)
    }

    fn is_position_new(&self) -> bool {
        self.position != self.shown.exploration.as_ref().map(|found| found.position)
    }

    fn view(&self, is_library_changed: bool) -> LibraryView {
        let (library, mut view) = (&self.librarian.library, self.shown.clone());
        if is_library_changed || self.is_search_new() {
            view.listing = self.query.clone().map(|query| {
                let (found, total) = (library.search(&query), library.entries().len());
                Shared::new(Listing { query, found, total })
            });
        }
        if is_library_changed || self.is_position_new() {
            view.exploration =
                self.position.map(|position| Shared::new(library.explore(&position)));
        }
        view.unread = library.unread();
        view.can_undo = self.librarian.can_undo();
        view.are_titles_unreadable = library.are_titles_unreadable();
        view
    }
}
