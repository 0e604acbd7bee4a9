//! Writing saves on a thread of their own.

use std::{
    io,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, PoisonError, Weak,
        mpsc::{Receiver, RecvTimeoutError, Sender, channel},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::{Clash, FileError, Home, Save, files::folder_of, save_file::SaveFile, tidy};
use crate::named_thread;

/// How long a new save waits for the one before it, before play goes on regardless.
const PATIENCE: Duration = Duration::from_millis(500);
/// A move goes on its way for this long before its save competes with it for the processor.
const HEAD_START: Duration = Duration::from_millis(3);
/// How often an autosave that failed is tried again, while no later one comes.
const RETRY: Duration = Duration::from_secs(1);

/// Every save in this process that is queued or being written, for [`wait_for_saves`].
static UNFINISHED: Mutex<Vec<Weak<Save>>> = Mutex::new(Vec::new());

/// What came of writing a save. A failed autosave is reported again when a retry succeeds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stored {
    /// Where it is, which after [`Clash::InUse`] is not where it was asked for.
    pub(crate) path: PathBuf,
    /// Whether someone asked for it, rather than it being an autosave.
    pub(crate) was_asked: bool,
    pub(crate) result: Result<Option<Clash>, FileError>,
}

enum Job {
    Write { path: PathBuf, save: Arc<Save>, was_asked: bool },
    Close,
}

/// The writing thread. Dropping it waits for what is queued.
pub(crate) struct Autosaver {
    jobs: Option<Sender<Job>>,
    finished: Receiver<()>,
    unfinished: usize,
    thread: Option<JoinHandle<()>>,
}

impl Autosaver {
    pub(crate) fn start(home: Home, report: impl Fn(Stored) + Send + 'static) -> Self {
        let (jobs, queue) = channel();
        let (done, finished) = channel();
        let writer = Writer { home, report: Box::new(report), file: None, failed: None };
        let thread = named_thread::spawn("autosave", move || {
            tidy::clear_home(&writer.home);
            writer.run(&queue, &done);
        })
        .expect("a thread can be started");
        Self { jobs: Some(jobs), finished, unfinished: 0, thread: Some(thread) }
    }

    /// Waits for the save that is being written. That costs nothing at the pace of people, and
    /// keeps instant AIs from running more than a move ahead of the disk. A disk that has stalled
    /// is not waited for again.
    pub(crate) fn catch_up(&mut self) {
        self.unfinished -= self.finished.try_iter().count();
        if self.unfinished == 1 && self.finished.recv_timeout(PATIENCE).is_ok() {
            self.unfinished = 0;
        }
    }

    /// Whether a save is still waiting behind the one that is being written.
    pub(crate) fn is_stalled(&mut self) -> bool {
        self.unfinished -= self.finished.try_iter().count();
        self.unfinished > 1
    }

    pub(crate) fn submit(&mut self, path: PathBuf, save: Save, was_asked: bool) {
        let save = Arc::new(save);
        let mut all = UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner);
        all.retain(|save| save.strong_count() > 0);
        all.push(Arc::downgrade(&save));
        drop(all);
        self.unfinished += 1;
        self.send(Job::Write { path, save, was_asked });
    }

    /// Lets other programs have the autosave's file, once what is queued has been written.
    pub(crate) fn close(&mut self) {
        self.send(Job::Close);
    }

    fn send(&self, job: Job) {
        if let Some(jobs) = &self.jobs
            && jobs.send(job).is_err()
        {
            tracing::error!("the autosave thread has ended");
        }
    }
}

impl Drop for Autosaver {
    fn drop(&mut self) {
        self.jobs = None;
        if let Some(thread) = self.thread.take()
            && thread.join().is_err()
        {
            tracing::error!("the autosave thread panicked");
        }
    }
}

/// Waits until every save that has been submitted by now is written, for a process that must end
/// without dropping its [`Autosaver`]. Returns whether they were, within `patience`.
pub(crate) fn wait_for_saves(patience: Duration) -> bool {
    let started = Instant::now();
    let saves = UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner).clone();
    while saves.iter().any(|save| save.strong_count() > 0) {
        if started.elapsed() > patience {
            return false;
        }
        thread::sleep(Duration::from_millis(5));
    }
    true
}

/// The state of the writing thread.
struct Writer {
    home: Home,
    report: Box<dyn Fn(Stored) + Send>,
    /// The file of the latest autosave.
    file: Option<SaveFile>,
    /// The latest autosave, if it could not be written.
    failed: Option<(PathBuf, Arc<Save>)>,
}

impl Writer {
    fn run(mut self, queue: &Receiver<Job>, done: &Sender<()>) {
        loop {
            let patience = if self.failed.is_some() { RETRY } else { Duration::MAX };
            match queue.recv_timeout(patience) {
                Ok(Job::Write { path, save, was_asked }) => {
                    thread::sleep(HEAD_START);
                    let is_over = save.log.game().outcome().is_some();
                    if was_asked {
                        self.save_as_asked(&path, &save);
                    } else {
                        self.autosave(path, save);
                    }
                    done.send(()).expect("the autosaver keeps its receiver until this has ended");
                    if is_over {
                        tidy::prune_games_of_ais(&self.home);
                    }
                }
                Ok(Job::Close) => self.close(),
                Err(RecvTimeoutError::Timeout) => self.retry(),
                Err(RecvTimeoutError::Disconnected) => return self.close(),
            }
        }
    }

    fn save_as_asked(&mut self, path: &Path, save: &Save) {
        let is_autosave_file = self.file.as_ref().is_some_and(|file| file.answers_to(path));
        let slot = if is_autosave_file { &mut self.file } else { &mut None };
        let stored = store(slot, path, save, true);
        if stored.result.is_ok() {
            // A retry would put an older save in this one's place.
            self.failed
                .take_if(|(failed, old)| failed == path && save.log.contains(old.log.head()));
        }
        self.tell(stored);
    }

    fn autosave(&mut self, path: PathBuf, save: Arc<Save>) {
        // A failed save gets a last try, unless this one holds all of it.
        if self.failed.as_ref().is_some_and(|(_, old)| !save.log.contains(old.log.head())) {
            self.retry();
        }
        let stored = store(&mut self.file, &path, &save, false);
        self.failed = stored.result.is_err().then_some((path, save));
        self.tell(stored);
    }

    fn retry(&mut self) {
        let Some((path, save)) = &self.failed else { return };
        let stored = store(&mut self.file, path, save, false);
        if stored.result.is_ok() {
            self.failed = None;
            self.tell(stored);
        }
    }

    fn close(&mut self) {
        self.retry();
        if self.failed.is_none() {
            self.file = None;
        }
    }

    fn tell(&self, stored: Stored) {
        let path = stored.path.display();
        match &stored.result {
            Err(error) => tracing::warn!(%path, %error, "cannot save"),
            Ok(Some(clash)) => tracing::info!(%path, ?clash, "saved, and kept another file"),
            Ok(None) if stored.was_asked => tracing::info!(%path, "saved"),
            Ok(None) => {}
        }
        (self.report)(stored);
    }
}

/// Writes a save through the file in `slot`, after putting the right one there.
fn store(slot: &mut Option<SaveFile>, path: &Path, save: &Save, was_asked: bool) -> Stored {
    let result = file_for(slot, path).and_then(|file| file.write(save));
    let path = slot.as_ref().map_or(path, SaveFile::path).to_owned();
    if result.is_ok() {
        tracing::debug!(game = %save.log.id(), entries = save.log.len(), "wrote a save");
    }
    Stored { path, was_asked, result: result.map_err(FileError::from) }
}

fn file_for<'a>(slot: &'a mut Option<SaveFile>, path: &Path) -> io::Result<&'a mut SaveFile> {
    if let Some(file) = slot.take().filter(|file| file.answers_to(path)) {
        return Ok(slot.insert(file));
    }
    let file = SaveFile::claim(path)?;
    tracing::info!(path = %file.path().display(), "saving to a file");
    tidy::clear_litter(folder_of(path));
    Ok(slot.insert(file))
}
