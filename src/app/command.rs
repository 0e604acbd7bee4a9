//! What a window, a terminal or a test can ask of the app.

use std::{path::PathBuf, sync::Arc, time::Duration};

use super::{
    LibraryCommand, LiveRequest, ProfileCommand,
    learn::Question,
    study::{StudyCommand, Try},
};
use crate::{
    ai::{Kind, Level},
    picture::PictureRequest,
    protocol::{Name, Offer, Picture, Plan, PublicKey},
    rules::{Game, Move, Notation, Seat},
    session::Access,
    store::{Save, library::Entry},
};

/// Who is to play a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SeatAssignment {
    /// A person at this machine. With no name, the seat keeps its old one or gets a numbered one.
    Human(String),
    /// Nobody yet. A lobby with such a seat listens for guests.
    Vacant,
    /// A connected person or AI program, or one who is awaited for a saved game.
    Member(PublicKey),
    /// Whoever had the seat in the saved game, once they are back as a guest.
    Returning,
    Builtin(Kind, Level),
    /// A file or command line that speaks the engine protocol.
    Engine(String),
}

/// How to go on with a saved game.
pub(crate) struct ResumeRequest {
    pub(crate) save: Box<Save>,
    /// If this is empty, the save's owner's seats (or this player's, in another's save) and the
    /// built-in AIs' are played here, and if those are all, play goes on at once.
    pub(crate) seats: Vec<SeatAssignment>,
    /// Whether to use that very save, even if the autosave of the game has got further.
    pub(crate) rewind: bool,
    /// Whether to host even a game that was left as a guest, rather than go back to its host.
    pub(crate) must_host: bool,
}

impl ResumeRequest {
    pub(crate) fn new(save: Box<Save>) -> Self {
        Self { save, seats: Vec::new(), rewind: false, must_host: false }
    }
}

/// Where a game is read from.
#[derive(Clone, Debug)]
pub(crate) enum Source {
    File(PathBuf),
    Text(String),
}

/// What is to be written to a file.
#[derive(Clone)]
pub(crate) enum Export {
    Text(String),
    Picture(Box<PictureRequest>),
    Games(Vec<Arc<Entry>>),
}

impl Export {
    /// The ending of its file's name.
    pub(crate) fn ending(&self) -> &'static str {
        match self {
            Self::Text(_) | Self::Games(_) => "txt",
            Self::Picture(request) => request.format.ending(),
        }
    }
}

#[derive(Clone)]
pub(crate) enum Destination {
    File(PathBuf),
    /// A new file in the game's folder, for want of a file dialog.
    Home {
        name: String,
    },
}

/// Work on files, done on a thread of its own and answered by a [`super::FileEvent`].
#[derive(Clone)]
pub(crate) enum FileCommand {
    /// Reads and verifies a save or a text record, and adds it to the library.
    Open(Source, Notation),
    /// The same, for a game that is in the library.
    OpenEntry(Arc<Entry>),
    /// Looks for a game that a crash interrupted. There is no answer if there is none.
    FindInterrupted,
    Export(Export, Destination),
    ImportPicture {
        seat: Seat,
        path: PathBuf,
    },
    GatherDiagnostics,
}

/// How to join a game. It has no `Debug`, since it holds secrets that no log may.
#[derive(Clone, Default)]
pub(crate) struct JoinRequest {
    /// As typed, or from [`super::Found`].
    pub(crate) address: String,
    pub(crate) name: String,
    /// Overrides the one in the network options.
    pub(crate) password: Option<String>,
    pub(crate) spectate: bool,
    /// The built-in AI or engine that plays any seat it is given; `None` for a person.
    pub(crate) ai: Option<SeatAssignment>,
    /// Whether to keep trying when nothing answers at first.
    pub(crate) patient: bool,
}

/// A command that cannot be carried out is answered by [`super::Event::Problem`].
pub(crate) enum Command {
    /// Leaves any table and opens a lobby, with an assignment for each of the plan's seats.
    Host(Plan, Vec<SeatAssignment>),
    /// Leaves any table and goes on with a saved game, as its host or a guest as before. One that
    /// is over is answered by [`super::Event::AlreadyFinished`] instead.
    Resume(ResumeRequest),
    /// Leaves any table and joins another.
    Join(JoinRequest),
    /// Says goodbye and closes the table. The autosave stays.
    Leave,
    /// Turns the search for games on or off.
    Browse(bool),
    /// Starts the search anew, and also reads the list of the relay at this address, if any.
    BrowseRelay(Option<String>),
    /// The seconds within which the AIs here answer, from their next move on, if there is no game clock.
    SetThinkingTime(u32),
    File(FileCommand),
    Library(LibraryCommand),
    /// Looks for the best move and the chances in a game's last position, or stops. The findings
    /// are in [`super::View::analysis`]. It waits while a game that forbids hints is on.
    Advise(Option<Game>),
    /// The same, for a judgement of every turn.
    Review(Option<Game>),
    /// The same, for the verdict on a try in place of a mistake.
    JudgeTry(Option<Try>),
    /// The same, for what a lesson or a puzzle asks.
    Referee(Option<Question>),
    /// The same, for the best moves as the search deepens.
    AnalyseLive(Option<LiveRequest>),
    Study(StudyCommand),
    Profile(ProfileCommand),

    /// Changes a new game's plan. Seats that it adds are vacant.
    SetPlan(Plan),
    /// Fills a seat in a lobby, or hands over an absent player's seat during a game.
    SetSeat(Seat, SeatAssignment),
    SetAccess(Access),
    /// Lets guests connect, as widely as has been allowed, though no seat waits for one.
    Listen,
    /// Opens the table to the network, or goes back to this machine only.
    SetOpen(bool),
    /// Asks a relay, by address, for an invitation.
    SetRelay(Option<String>),
    /// Whether the relay lists the game for anyone who knows the relay.
    SetListed(bool),
    /// Opens the table, asks the router for a port and makes an invitation for another home; see
    /// [`super::Network::internet`]. With this home's public address, as typed, the port is taken
    /// to be forwarded by hand, and the router is not asked.
    Invite {
        public_address: Option<String>,
    },
    /// Gives the port back. Those who are connected stay.
    WithdrawInvitation,
    /// Sends a guest away for as long as this table lasts.
    Remove(PublicKey),
    /// A guest changes its name in a lobby.
    Rename(Name),
    Start,
    /// A seated guest whose host is gone becomes the host. Play resumes once every seat is filled.
    TakeOver,
    /// Joins the table of [`super::Table::other_host`].
    FollowOtherHost,
    /// The host goes back to the lobby, with the same plan, seats and guests.
    BackToLobby,

    /// A move by a person at this machine. It is dropped unless `turn` turns have been played,
    /// so that a repeated command cannot spend the next player's turn.
    Play {
        turn: usize,
        mv: Move,
    },
    /// A move for this machine's next turn, made while `turn` turns had been played and another
    /// player was to move. It is played as that turn begins, if it is legal then.
    Premove {
        turn: usize,
        mv: Move,
    },
    CancelPremove,
    Resign(Seat),
    /// Makes an offer, or accepts it if another player has made it.
    Offer(Offer),
    Decline(Offer),
    /// Says whether the board is hidden here, which pauses a game that no person plays elsewhere.
    Cover(bool),
    /// Lets a game between AIs have one more turn, and then pauses it.
    Step,
    /// The least time between the moves of a game between AIs. With none, they barely think.
    SetPace(Duration),
    /// Goes back to the last turn of a person at this machine, once the other people agree.
    Undo,
    Redo,
    AnswerUndo(bool),
    Say(String),
    /// Gives a token picture to a seat played at this machine, during a game.
    SetPicture(Seat, Option<Picture>),
    /// Saves to a file, or else under a name of its own in the saves folder. It is answered by
    /// [`super::Event::Saved`] or [`super::Event::SaveFailed`].
    Save(Option<PathBuf>),
}

impl Command {
    /// Whether it asks for something that could tell a player what to play.
    pub(super) fn asks_for_help(&self) -> bool {
        matches!(
            self,
            Self::Advise(Some(_))
                | Self::Review(Some(_))
                | Self::JudgeTry(Some(_))
                | Self::AnalyseLive(Some(_))
                | Self::Library(LibraryCommand::Explore(_))
        )
    }
}
