//! Writing saves on a thread of their own, and never over anything that they do not contain.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, Sender, channel},
    thread::{self, JoinHandle},
    time::Duration,
};

use super::{Home, Save, files::free_name, open::open_save, save::Encoder, write_file};
use crate::protocol::Head;

/// How long a new save waits for the one before it, before play goes on regardless.
const PATIENCE: Duration = Duration::from_millis(500);
/// A move goes on its way for this long before its save competes with it for the processor.
const HEAD_START: Duration = Duration::from_millis(3);

/// What came of writing a save.
#[derive(Debug)]
pub(crate) struct Stored {
    pub(crate) path: PathBuf,
    /// Whether someone asked for it, rather than it being an autosave.
    pub(crate) was_asked: bool,
    /// The new name of another game, or a damaged file, that was in the way.
    pub(crate) result: io::Result<Option<PathBuf>>,
}

/// Writes a save. If the file holds anything that the save does not, that is kept under another
/// name, which is returned.
pub(super) fn store_save(path: &Path, save: &Save) -> io::Result<Option<PathBuf>> {
    let is_in_the_way = fs::metadata(path).is_ok_and(|about| about.is_file() && about.len() > 0)
        && !open_save(path).is_ok_and(|old| save.log.contains(old.log.head()));
    let kept = is_in_the_way.then(|| free_name(path));
    if let Some(kept) = &kept {
        fs::rename(path, kept)?;
    }
    let written = write_file(path, &save.encode());
    if let (Err(_), Some(kept)) = (&written, &kept) {
        fs::rename(kept, path)?;
    }
    written.map(|()| kept)
}

struct Job {
    path: PathBuf,
    save: Save,
    was_asked: bool,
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
        let ((jobs, queue), (done, finished)) = (channel::<Job>(), channel());
        let thread = thread::spawn(move || {
            let mut written: Option<(PathBuf, Head)> = None;
            let mut encoder = Encoder::default();
            for Job { path, save, was_asked } in queue {
                thread::sleep(HEAD_START);
                // What this thread wrote last needs no second look.
                let is_known = written
                    .as_ref()
                    .is_some_and(|(last, head)| *last == path && save.log.contains(*head));
                let result = if is_known && !was_asked {
                    write_file(&path, encoder.encode(&save)).map(|()| None)
                } else {
                    store_save(&path, &save)
                };
                if result.is_ok() && !was_asked {
                    written = Some((path.clone(), save.log.head()));
                }
                report(Stored { path, was_asked, result });
                let _ = done.send(());
                if save.log.game().outcome().is_some() {
                    home.prune();
                }
            }
        });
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
        if let Some(jobs) = &self.jobs {
            self.unfinished += usize::from(jobs.send(Job { path, save, was_asked }).is_ok());
        }
    }
}

impl Drop for Autosaver {
    fn drop(&mut self) {
        self.jobs = None;
        self.thread.take().map(JoinHandle::join);
    }
}
