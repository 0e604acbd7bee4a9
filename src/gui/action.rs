//! Everything that a screen or a dialog can ask for. The window carries it out.

use std::{path::PathBuf, sync::Arc};

use super::{
    sound::Sound,
    words::{self, Text},
};
use crate::{
    app::{
        Command, Export, FileCommand, History, ResumeRequest, Source,
        facts::{Entry, OpenError, Picture, Preferences, Save},
    },
    picture::{PictureFormat, PictureRequest},
    rules::{Direction, NodeId, Notation, Position, Record, Seat, Settings},
};

pub(super) enum Action {
    Send(Box<Command>),
    Go(Step),
    Open(DialogRequest),
    /// Closes the dialog in front. Those behind it come back.
    CloseDialog,
    CloseAllDialogs,
    /// Opens New Game as it was last left, or for playing a position against AIs.
    NewGame(Option<Box<(Settings, Position)>>),
    Leave(Exit),
    /// Saves the game to a file, or else in the saves folder. `then` follows once it is saved.
    Save {
        file: Option<PathBuf>,
        then: Option<Exit>,
    },
    /// Goes on with a saved game, or shows it if it is over.
    Resume(ResumeRequest),
    ChooseFile(FileRequest),
    Prefer(Box<dyn FnOnce(&mut Preferences)>),
    SetPicture(Seat, Option<Picture>),
    Copy {
        contents: String,
        notice: Text,
    },
    Notice(Text),
    Problem(Text),
    Sound(Sound),
}

impl Action {
    pub(super) fn send(command: Command) -> Self {
        Self::Send(Box::new(command))
    }

    /// Reads a save or a record, and then shows it.
    pub(super) fn read_game(source: Source, notation: Notation) -> Self {
        Self::send(Command::File(FileCommand::Open(source, notation)))
    }

    /// Asks for a file, and draws the position at `node`, or the line through it, into that.
    /// `near` is the edge at the bottom.
    pub(super) fn export_picture(
        format: PictureFormat,
        record: &Record,
        node: NodeId,
        near: Direction,
    ) -> Self {
        let seats = record.game().settings().seats();
        let name = words::versus(seats.map(|seat| words::name_in_record(record, seat)));
        let request = PictureRequest { near, ..PictureRequest::new(format, record.clone(), node) };
        Self::ChooseFile(FileRequest::Export { name, contents: Export::Picture(request.into()) })
    }

    pub(super) fn go_to(screen: ScreenRequest) -> Self {
        Self::Go(Step::To(screen))
    }

    pub(super) fn prefer(change: impl FnOnce(&mut Preferences) + 'static) -> Self {
        Self::Prefer(Box::new(change))
    }
}

/// Where leaving a table leads.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Exit {
    ToStartScreen,
    Quit,
}

pub(super) enum Step {
    To(ScreenRequest),
    Back,
    /// All the way back: to the table's lobby or game, or else the start screen.
    Home,
    /// The same, but the screens come back if the lobby is left before its game starts.
    Aside,
}

/// A screen to open, with what it starts from.
pub(super) enum ScreenRequest {
    /// With an address, it joins at once.
    Join(Option<String>),
    Library,
    /// A choice among the games of one text.
    FileOfGames {
        name: Text,
        records: Vec<Record>,
    },
    Editor,
    Lessons,
    /// The lesson at this place in the list.
    Lesson(usize),
    Puzzles,
    DailyPuzzle,
    Progress,
    StudyRecord(Box<Record>),
    /// A study from the library, which is saved to its own file again.
    SavedStudy {
        record: Box<Record>,
        path: PathBuf,
    },
    /// Shows the board after `turns` turns, or else at the end.
    StudyGame {
        history: Box<History>,
        turns: Option<usize>,
    },
}

/// A dialog to open, with what it starts from.
pub(super) enum DialogRequest {
    HowToPlay,
    /// How to Play, at its list of keys.
    Keys,
    Options,
    Profiles,
    /// What was wrong with the file of profiles, and what was done about it.
    ProfilesRepaired(Text),
    Paste,
    Invite,
    Admission,
    /// The settings of the study board's live analysis.
    Analysis,
    /// A choice between a picture of a study's position and a film of its line.
    StudyPicture {
        record: Box<Record>,
        node: NodeId,
        near: Direction,
    },
    /// Asks before a study that cannot be saved is left.
    UnsavedStudy(Box<UnsavedStudy>, Box<Action>),
    GameClock,
    Handicaps,
    /// What the engine at a seat has written.
    EngineOutput(Seat),
    Rename(Arc<Entry>),
    /// Where a text that opened may have meant something else.
    RecordWarnings(Text),
    CannotOpen(Source, Box<OpenError>),
    Interrupted(Box<Save>),
    ConfirmLeaving(Exit),
    /// The action would open a rated game's study board.
    ConfirmStudy(Box<Action>),
    Saving(Exit),
    SaveFailed {
        reason: Text,
        then: Option<Exit>,
    },
}

/// Why a study is not saved, and the way to keep it all the same.
pub(super) struct UnsavedStudy {
    pub(super) reason: Text,
    pub(super) export: FileRequest,
}

/// What a native file dialog is opened for.
pub(super) enum FileRequest {
    Game,
    Picture(Seat),
    Engine(Seat),
    AnalysisEngine,
    Save { then: Option<Exit> },
    Export { name: Text, contents: Export },
}
