//! Every reason to refuse a proposal or an entry.

use super::cbor::CborError;
use crate::rules::{IllegalMove, Move, PositionError, Seat};

/// What is wrong with something that was signed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("a move that cannot be read: {0}")]
    Unreadable(CborError),
    #[error("a move that was signed for another game or turn")]
    Replayed,
    #[error("a move for {0} that {0} did not sign")]
    Forged(Seat),
    #[error("a move for {0} out of turn")]
    OutOfTurn(Seat),
    #[error("the illegal move {mv}: {reason}")]
    Illegal { mv: Move, reason: IllegalMove },
    #[error("an entry for {0}, who has no seat in this game")]
    NoSuchSeat(Seat),
    #[error("a list of players that does not fit the settings")]
    SeatCount,
    #[error("a starting position that is refused: {0}")]
    Position(PositionError),
    #[error("a time-out before the turn's time was used")]
    EarlyTimeOut,
    #[error("a move that came after {0}'s time had run out")]
    LateMove(Seat),
    #[error("a charge for more time than has passed")]
    Overcharged,
    #[error("a draw that {0} did not agree to")]
    NoDrawConsent(Seat),
    #[error("an undo to before {0} ran out of time")]
    UndoPastFlag(Seat),
    #[error("an undo that {0} did not agree to")]
    NoConsent(Seat),
    #[error("an undo to a turn that has not been played")]
    NothingToUndo,
    #[error("an entry of a kind that cannot come here")]
    WrongKind,
    #[error("an entry in the wrong epoch")]
    WrongEpoch,
    #[error("an entry past the limit of 16,000 entries and 5.5 MB")]
    LogFull,
    #[error("two different entries for the same place in the game")]
    TwoFaced,
}

/// Why an entry is not applied.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum EntryError {
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] CborError),
    #[error("it does not follow the entry before it")]
    Misplaced,
    #[error("the host's signature is wrong")]
    BadSignature,
    #[error("the game needs a newer version of Quoridor")]
    Unsupported,
    /// Only this one proves anything against the host: anyone can make the others.
    #[error("the host signed {0}")]
    HostFault(#[from] Fault),
}
