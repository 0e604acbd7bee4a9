//! What a guest has asked for, and the log does not show yet.

use crate::{
    protocol::{Hash, Picture, Place},
    rules::{Move, Seat},
};

/// A move that is on its way.
pub(super) struct PendingMove {
    pub(super) seat: Seat,
    pub(super) mv: Move,
    /// The entry that began the turn for which it is meant.
    pub(super) turn: Hash,
    /// With a game clock: how long this guest had seen that turn when it moved.
    pub(super) thought_ms: Option<u32>,
    pub(super) sent: Option<Sent>,
}

/// The last sending of a move.
#[derive(Clone, Copy)]
pub(super) struct Sent {
    /// The place that it was signed for.
    pub(super) place: Place,
    pub(super) at: u64,
}

/// A change of token picture that is on its way.
pub(super) struct PendingPicture {
    /// `None` takes the picture off.
    pub(super) picture: Option<Picture>,
    pub(super) sent_at: Option<u64>,
}
