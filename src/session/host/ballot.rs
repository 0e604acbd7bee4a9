//! The votes that a host is counting.

use crate::protocol::{Proposal, Signed, UndoRequest, Vote};

/// An undo, and the consents to it so far.
pub(super) struct Ballot {
    pub(super) request: UndoRequest,
    pub(super) consents: Vec<Signed<Proposal>>,
}

/// An offer, and who has agreed to it so far.
pub(super) struct OfferBallot {
    pub(super) vote: Vote,
    /// Only a draw has signed consents, since only a draw goes into the log.
    pub(super) consents: Vec<Signed<Proposal>>,
}
