//! The intervals that hosts and guests agree on.

/// Each side of a connection speaks at least this often.
pub(super) const HEARTBEAT_MS: u64 = 500;
/// A peer that has been silent for this long is lost.
pub(super) const SILENCE_MS: u64 = 4_000;
/// A request with no answer is sent again after this long.
pub(super) const RETRY_MS: u64 = 700;
/// With a game clock, at most this much of a guest's turn is put down to the link. It is the same
/// for every link, so nothing that a guest says or delays can widen it.
pub(super) const DELAY_ALLOWANCE_MS: u32 = 500;
/// The same in a game's first round, when a guest has yet to hear of the game and to fetch it.
pub(super) const FIRST_ROUND_ALLOWANCE_MS: u32 = 2_000;
