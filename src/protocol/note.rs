//! What a log records beside the moves.

use super::Name;
use crate::rules::Seat;

/// Something other than a move that the log records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Happening {
    Started,
    Resigned(Seat),
    OutOfTime(Seat),
    DrawAgreed,
    /// This many turns were taken back.
    Undone(usize),
    Seated(Seat, Name),
    Resumed,
}

/// A happening, with the time and the number of turns that then stood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Note {
    pub(crate) at_ms: u64,
    pub(crate) turns: usize,
    pub(crate) what: Happening,
}
