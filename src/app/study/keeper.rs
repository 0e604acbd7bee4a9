//! Keeps each study in a text record, which is written again after every edit.

use std::{
    collections::HashMap,
    io,
    path::{Path, PathBuf},
    sync::{
        Arc,
        mpsc::{Receiver, Sender, channel},
    },
    thread::JoinHandle,
};

use crate::{
    app::{
        inbox::{Inbox, Poster},
        surroundings::{Surroundings, join, spawn},
    },
    protocol::GameId,
    rules::{Notation, Record},
    store::{FileError, Home, Opened, open_file, write_file},
};

/// Where one sitting at the study board is kept.
#[derive(Clone, Debug)]
pub(crate) struct StudyFile {
    id: u64,
    origin: Origin,
}

#[derive(Clone, Debug)]
enum Origin {
    New,
    /// A study's file, and what it held when it was opened.
    Saved(PathBuf, Arc<Record>),
    /// A game that was played here. It has one study, however often it is opened.
    Game(GameId),
}

impl StudyFile {
    /// For a record from anywhere else, which is itself left as it is.
    pub(crate) fn unsaved() -> Self {
        Self { id: rand::random(), origin: Origin::New }
    }

    pub(crate) fn saved(path: PathBuf, record: &Record) -> Self {
        Self { origin: Origin::Saved(path, record.clone().into()), ..Self::unsaved() }
    }

    pub(crate) fn of_game(game: GameId) -> Self {
        Self { origin: Origin::Game(game), ..Self::unsaved() }
    }

    /// Whether an event answers a command for this file.
    pub(crate) fn is_told_by(&self, event: &StudyEvent) -> bool {
        let (StudyEvent::Recalled { id, .. } | StudyEvent::Kept { id, .. }) = event;
        *id == self.id
    }
}

pub(crate) enum StudyCommand {
    /// Looks for what was entered when a played game was last studied.
    Recall(StudyFile),
    /// `is_asked` is for a save that someone asked for, and wants to hear of.
    Keep { file: StudyFile, record: Box<Record>, is_asked: bool },
}

#[derive(Debug)]
pub(crate) enum StudyEvent {
    /// There is no answer if the game has no study.
    Recalled {
        id: u64,
        record: Box<Record>,
    },
    Kept {
        id: u64,
        path: PathBuf,
        is_asked: bool,
        result: Result<(), FileError>,
    },
}

/// Dropping it finishes the last write.
pub(in crate::app) struct StudyKeeper {
    home: Home,
    poster: Poster<StudyEvent>,
    events: Inbox<StudyEvent>,
    /// Started by the first command.
    writer: Option<(Sender<StudyCommand>, JoinHandle<()>)>,
}

impl StudyKeeper {
    pub(in crate::app) fn new(around: &Surroundings) -> Self {
        let (poster, events) = around.waker.inbox();
        Self { home: around.config.home.clone(), poster, events, writer: None }
    }

    pub(in crate::app) fn obey(&mut self, command: StudyCommand) {
        let (commands, _) = self.writer.get_or_insert_with(|| {
            let (commands, queue) = channel();
            let folder = self.home.path().join("studies");
            let writer = Writer { folder, poster: self.poster.clone(), written: HashMap::new() };
            (commands, spawn("studies", move || writer.run(&queue)))
        });
        if commands.send(command).is_err() {
            tracing::error!("the thread that saves studies has ended");
        }
    }

    pub(in crate::app) fn take_event(&self) -> Option<StudyEvent> {
        self.events.take()
    }
}

impl Drop for StudyKeeper {
    fn drop(&mut self) {
        if let Some((commands, thread)) = self.writer.take() {
            drop(commands);
            join(thread);
        }
    }
}

struct Writer {
    folder: PathBuf,
    poster: Poster<StudyEvent>,
    /// Each sitting's file, and the text that the sitting knows it to hold.
    written: HashMap<u64, (PathBuf, String)>,
}

impl Writer {
    fn run(mut self, queue: &Receiver<StudyCommand>) {
        while let Ok(first) = queue.recv() {
            let mut waiting = std::iter::once(first).chain(queue.try_iter()).peekable();
            while let Some(command) = waiting.next() {
                match command {
                    StudyCommand::Recall(file) => self.recall(&file),
                    // Typing is faster than the disk, so only the latest of a run is written.
                    StudyCommand::Keep { file, is_asked: false, .. }
                        if is_keeping(waiting.peek(), &file) => {}
                    StudyCommand::Keep { file, record, is_asked } => {
                        let (path, result) = self.keep(&file, &record);
                        self.poster.post(StudyEvent::Kept { id: file.id, path, is_asked, result });
                    }
                }
            }
        }
    }

    fn recall(&mut self, file: &StudyFile) {
        let path = self.first_path(file);
        if let Some(record) = read(&path) {
            self.written.insert(file.id, (path, record.to_string()));
            self.poster.post(StudyEvent::Recalled { id: file.id, record: record.into() });
        }
    }

    fn first_path(&self, file: &StudyFile) -> PathBuf {
        match &file.origin {
            Origin::New => self.new_path(),
            Origin::Saved(path, _) => path.clone(),
            Origin::Game(game) => self.folder.join(format!("{game}.txt")),
        }
    }

    fn new_path(&self) -> PathBuf {
        let now = chrono::Local::now().format("%Y-%m-%d %H%M%S");
        self.folder.join(format!("study {now} {:08x}.txt", rand::random::<u32>()))
    }

    /// A file that holds anything but what this sitting last saw there is left alone.
    fn keep(&mut self, file: &StudyFile, record: &Record) -> (PathBuf, Result<(), FileError>) {
        let (mut path, known) = match (self.written.get(&file.id), &file.origin) {
            (Some((path, text)), _) => (path.clone(), Some(text.clone())),
            (None, Origin::Saved(path, opened)) => (path.clone(), Some(opened.to_string())),
            (None, _) => (self.first_path(file), None),
        };
        let is_as_known = known.is_some() && read(&path).map(|it| it.to_string()) == known;
        if path.exists() && !is_as_known {
            path = self.new_path();
        }
        let text = record.to_string();
        let result = write(&path, &text);
        match &result {
            Ok(()) => drop(self.written.insert(file.id, (path.clone(), text))),
            Err(error) => tracing::warn!(path = %path.display(), %error, "cannot save a study"),
        }
        (path, result.map_err(FileError::from))
    }
}

fn is_keeping(command: Option<&StudyCommand>, file: &StudyFile) -> bool {
    matches!(command, Some(StudyCommand::Keep { file: next, .. }) if next.id == file.id)
}

/// The one game in a file.
fn read(path: &Path) -> Option<Record> {
    match open_file(path, Notation::Standard) {
        Ok(Opened::Records(mut records)) if records.len() == 1 => records.pop(),
        Ok(_) => None,
        Err(error) => {
            tracing::debug!(path = %path.display(), %error, "no study is read");
            None
        }
    }
}

/// A text that could not be opened again never takes the place of one that can.
fn write(path: &Path, text: &str) -> io::Result<()> {
    if text.len() > Record::MAX_BYTES {
        return Err(FileError::TooLarge { limit_mib: Record::MAX_BYTES >> 20 }.into());
    }
    write_file(path, text.as_bytes())
}
