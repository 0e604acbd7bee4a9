//! What the app reports, as facts. The front ends word them.

use std::path::PathBuf;

use super::{History, LibraryEvent, Source, progress::ProfileEvent, study::StudyEvent};
use crate::{
    engine::EngineError,
    net::{AddressError, NetNotice, NetProblem},
    protocol::{Name, Offer, Picture},
    rules::{IllegalMove, Move, Record, Seat},
    session::{Denied, SessionNotice},
    store::{
        FileError, IdentityError, OpenError, Opened, Save, library::Exported,
        picture_file::PictureFileError,
    },
};

/// Something that happened once. Whatever lasts is in the [`super::View`].
#[derive(Debug)]
pub(crate) enum Event {
    /// There is a newer view.
    Changed,
    Notice(Notice),
    Problem(Problem),
    Refused(Move, IllegalMove),
    Saved(PathBuf),
    SaveFailed(SaveFailure),
    /// The game that was to be resumed is over.
    AlreadyFinished(Box<History>),
    File(FileEvent),
    Study(StudyEvent),
    Profile(ProfileEvent),
}

/// Something that is worth a glance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    Session(SessionNotice),
    Net(NetNotice),
    UndoDeclined,
    OfferDeclined(Offer),
    /// A draw that was offered here has been answered with a move.
    DrawOfferLapsed,
    /// A premove was no longer legal when its turn came.
    PremoveDropped {
        mv: Move,
        reason: IllegalMove,
    },
    /// This player's game clock has run out, and the others play on.
    OutOfTime(Name),
    SeatGiven {
        seat: Seat,
        name: Name,
    },
    /// A file that someone chose held something else, which now has another name.
    FileKeptAside {
        path: PathBuf,
        kept_as: PathBuf,
    },
    /// Another program is saving to a file, so this game is saved under another name.
    FileInUse {
        path: PathBuf,
        saved_as: PathBuf,
    },
    /// The autosave held another version of this game, which is now a separate save.
    OtherVersionKept,
    /// A game goes on from its autosave, which has got further than the save that was opened.
    ResumedFromAutosave {
        turns: usize,
    },
}

/// Something that went wrong, and did not end the table.
#[derive(Debug)]
pub(crate) enum Problem {
    Denied(Denied),
    Net(NetProblem),
    BadAddress(AddressError),
    /// There is no game or lobby.
    NoTable,
    HostOnly,
    GuestOnly,
    /// The guest who was to be seated is no longer connected.
    PlayerGone,
    /// It is this seat's turn, and no person here plays it.
    NotYourTurn(Seat),
    NothingToUndo,
    /// An undo is being voted on, or this one was just declined.
    UndoAlreadyAsked,
    NothingToRedo,
    NoUndoToAnswer,
    /// This AI expects to win, and so takes no draw.
    AiPlaysOn(Name),
    EngineFailed {
        seat: Seat,
        error: EngineError,
    },
    /// The game goes on, and each move tries again.
    AutosaveFailed {
        path: PathBuf,
        error: FileError,
    },
    /// Play works, but after a restart the host must give this player the seat again.
    KeyNotKept {
        folder: PathBuf,
        error: IdentityError,
    },
    /// The way back to a saved game's table cannot be read, so the game is hosted at a new one.
    TableNotRestored(FileError),
    /// Another key is used instead, which holds none of the damaged one's seats.
    KeyDamaged(PathBuf),
}

impl From<Denied> for Problem {
    fn from(denied: Denied) -> Self {
        Self::Denied(denied)
    }
}

impl From<NetProblem> for Problem {
    fn from(problem: NetProblem) -> Self {
        Self::Net(problem)
    }
}

impl From<AddressError> for Problem {
    fn from(error: AddressError) -> Self {
        Self::BadAddress(error)
    }
}

#[derive(Debug)]
pub(crate) enum SaveFailure {
    NoGame,
    CannotWrite { path: PathBuf, error: FileError },
}

/// The answer to a [`super::FileCommand`].
#[derive(Debug)]
pub(crate) enum FileEvent {
    Opened {
        source: Source,
        result: Result<Opened, OpenError>,
    },
    /// A study of the library, which goes on in the file that it came from.
    StudyOpened {
        record: Box<Record>,
        path: PathBuf,
    },
    Library(LibraryEvent),
    Interrupted(Box<Save>),
    Exported {
        path: PathBuf,
        result: Result<(), FileError>,
    },
    GamesExported(Exported),
    PictureImported {
        seat: Seat,
        path: PathBuf,
        result: Result<Picture, PictureFileError>,
    },
    Diagnostics(String),
}
