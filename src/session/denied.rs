//! Why a session does not do what a player at this machine asks.

use crate::{
    protocol::{EntryError, Fault, Feature, Name, Offer},
    rules::{PositionError, Seat},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Denied {
    NoGame,
    /// Play has stopped until everyone is back.
    Stopped,
    Paused,
    /// The game is in no state for this offer, as an unfinished one is for a rematch.
    OfferOutOfPlace(Offer),
    /// It has been declined, and nothing has been played since.
    OfferDeclined,
    /// Nobody at this machine has a say in it.
    NoSay,
    /// It is for games in which only AIs play.
    NotWatching,
    /// This player's program is too old for offers.
    PlayerOutdated(Name),
    NotOwnSeat(Seat),
    /// During a game, only an absent player's seat can be handed over.
    SeatTaken,
    /// The log is nearly full, and has room for moves only.
    Crowded,
    /// It can be done only before the game starts.
    NotInLobby,
    /// Only a seated player whose host is gone can carry on as host.
    CannotTakeOver,
    /// Nobody else is known to host this game.
    NoOtherHost,
    /// The host's program is too old for it.
    HostLacks(Feature),
    Blocked(Blocker),
    Fault(Fault),
    /// This host's own entry failed the checks that its guests would make.
    BadEntry(EntryError),
}

/// Why a game cannot start yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Blocker {
    AlreadyStarted,
    BadPosition(PositionError),
    Vacant(Seat),
    WaitingFor {
        name: Name,
        seat: Seat,
    },
    /// This player may hold moves that the host has yet to see.
    ComparingWith(Name),
}

impl From<Fault> for Denied {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl From<EntryError> for Denied {
    fn from(error: EntryError) -> Self {
        match error {
            EntryError::HostFault(fault) => Self::Fault(fault),
            other => Self::BadEntry(other),
        }
    }
}
