//! How long an AI may think.

use std::time::Duration;

use crate::rules::Settings;

/// When a search ends: at the first limit that it meets. The default answers within a second.
/// Whatever the limits, an AI that is choosing a move uses at most half of a game's turn clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Time for the move.
    pub movetime: Option<Duration>,
    /// Positions to search, or playouts for the explorer.
    pub nodes: Option<u64>,
    /// Turns to look ahead.
    pub depth: Option<u8>,
}

impl Limits {
    /// No limit: the search runs until it is stopped or has nothing left to learn.
    pub fn infinite() -> Self {
        Self { movetime: None, nodes: None, depth: None }
    }

    /// A time limit alone.
    pub fn movetime(time: Duration) -> Self {
        Self { movetime: Some(time), ..Self::infinite() }
    }

    /// A time limit that leaves room to pass the move on within so many seconds, at least one.
    pub(crate) fn answering_within(seconds: u32) -> Self {
        Self::movetime(Duration::from_secs(seconds.max(1).into()) - Duration::from_millis(100))
    }

    /// A limit on positions alone. On one thread, a seed then gives the same move every time.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::infinite() }
    }

    /// A limit on depth alone.
    pub fn depth(depth: u8) -> Self {
        Self { depth: Some(depth), ..Self::infinite() }
    }

    /// These limits, with no more time than a turn clock allows.
    pub(super) fn within_clock(&self, settings: Settings) -> Self {
        Self { movetime: self.time_for(settings), ..*self }
    }

    /// The time for a move in a game that may have a turn clock.
    pub(crate) fn time_for(&self, settings: Settings) -> Option<Duration> {
        let half_clock = settings.clock_seconds().map(|s| Duration::from_secs(s.into()) / 2);
        self.movetime.into_iter().chain(half_clock).min()
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::answering_within(1)
    }
}
