//! Opening and exporting, off the app's thread, so that a slow disk stalls no game.

use std::path::PathBuf;

use super::{
    Destination, Export, FileCommand, FileEvent, Source,
    crash_mark::GameInProgress,
    inbox::{Inbox, Poster},
    library::Keeper,
    surroundings::{Surroundings, spawn},
};
use crate::{
    logs,
    picture::PictureFormat,
    rules::{Notation, Record},
    store::{
        FileError, Home, OpenError, Opened, Save,
        library::{self, Entry, Origin},
        open_file, open_save,
        picture_file::import_picture,
        write_export,
    },
};

pub(super) struct Files {
    home: Home,
    keeper: Keeper,
    poster: Poster<FileEvent>,
    answers: Inbox<FileEvent>,
}

impl Files {
    pub(super) fn new(around: &Surroundings, keeper: Keeper) -> Self {
        let (poster, answers) = around.waker.inbox();
        Self { home: around.config.home.clone(), keeper, poster, answers }
    }

    pub(super) fn start(&self, command: FileCommand) {
        let (home, poster) = (self.home.clone(), self.poster.clone());
        let keeper = self.keeper.clone();
        spawn("files", move || {
            if let Some(answer) = carry_out(&home, &keeper, command) {
                poster.post(answer);
            }
        });
    }

    pub(super) fn take_answer(&self) -> Option<FileEvent> {
        self.answers.take()
    }
}

fn carry_out(home: &Home, keeper: &Keeper, command: FileCommand) -> Option<FileEvent> {
    Some(match command {
        FileCommand::Open(source, notation) => {
            let result = open(&source, notation);
            match &result {
                // An unfinished game is resumed, and so comes into the library as an autosave.
                Ok(Opened::Save(save)) if save.log.game().outcome().is_none() => {}
                Ok(opened) => keeper.keep(opened.clone()),
                Err(_) => {}
            }
            FileEvent::Opened { result, source }
        }
        FileCommand::OpenEntry(entry) => open_entry(&entry),
        FileCommand::FindInterrupted => FileEvent::Interrupted(find_interrupted(home)?.into()),
        FileCommand::Export(contents, Destination::File(path)) => export(contents, path),
        FileCommand::Export(contents, Destination::Home { name }) => {
            let path = home.new_export(&name, contents.ending());
            export(contents, path)
        }
        FileCommand::ImportPicture { seat, path } => {
            FileEvent::PictureImported { seat, result: import_picture(&path), path }
        }
        FileCommand::GatherDiagnostics => FileEvent::Diagnostics(logs::diagnostics(home)),
    })
}

fn open_entry(entry: &Entry) -> FileEvent {
    match entry.open() {
        Ok(Opened::Records(mut records)) if entry.origin == Origin::Study => {
            FileEvent::StudyOpened { record: records.remove(0).into(), path: entry.file() }
        }
        result => FileEvent::Opened { result, source: Source::File(entry.file()) },
    }
}

fn export(contents: Export, path: PathBuf) -> FileEvent {
    let result = match contents {
        Export::Text(text) => write_export(&path, text.as_bytes()),
        Export::Picture(mut request) => {
            // A file is what its name says, if someone has typed the other ending.
            request.format = PictureFormat::of_path(&path).unwrap_or(request.format);
            request.draw().and_then(|bytes| write_export(&path, &bytes))
        }
        Export::Games(entries) => match library::export(&entries, &path) {
            Ok(exported) => return FileEvent::GamesExported(exported),
            Err(error) => Err(error),
        },
    };
    FileEvent::Exported { path, result: result.map_err(FileError::from) }
}

fn open(source: &Source, notation: Notation) -> Result<Opened, OpenError> {
    match source {
        Source::File(path) => open_file(path, notation),
        Source::Text(text) => Ok(Opened::Records(Record::read_all(text, notation)?)),
    }
}

/// The autosave of an unfinished game that a crashed copy of the program was playing.
fn find_interrupted(home: &Home) -> Option<Save> {
    for mark in GameInProgress::abandoned(home) {
        let mut saves = home.saves_of(&mark.game);
        // Two copies that share a folder each have a save of the game.
        saves.sort_by_key(|saved| {
            !saved.contents.as_ref().is_ok_and(|summary| summary.owner.to_string() == mark.owner)
        });
        let Some(saved) = saves.first() else { continue };
        let save = match open_save(&saved.path) {
            Ok(save) => save,
            Err(OpenError::Save { valid: Some(valid), .. }) => *valid,
            Err(error) => {
                tracing::warn!(%error, "an interrupted game cannot be opened");
                continue;
            }
        };
        if save.log.game().outcome().is_none() {
            return Some(save);
        }
    }
    None
}
