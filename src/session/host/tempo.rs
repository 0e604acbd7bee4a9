//! What holds a game up while everyone is there.

use crate::protocol::{Proposal, Signed};

#[derive(Default)]
pub(super) struct Tempo {
    pub(super) is_paused: bool,
    /// Whether play pauses again after the next turn.
    pub(super) is_stepping: bool,
    /// Whether something hides the board at this machine.
    pub(super) is_covered: bool,
    /// The least time between moves, while no person plays.
    pub(super) pace_ms: u64,
    pub(super) held: Option<HeldMove>,
}

/// An AI's move that came sooner than the pace allows. The wait is not charged to it.
pub(super) struct HeldMove {
    pub(super) signed: Signed<Proposal>,
    pub(super) used_ms: u32,
}
