//! The running score of a game and its rematches.

use serde::{Deserialize, Serialize};

use crate::rules::{Outcome, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    wins: [u32; 4],
    draws: u32,
}

impl Score {
    /// The score after one more game.
    pub(crate) fn with(mut self, outcome: Outcome) -> Self {
        let count = match outcome.winner() {
            Some(seat) => &mut self.wins[seat.index()],
            None => &mut self.draws,
        };
        *count = count.saturating_add(1);
        self
    }

    pub(crate) fn wins(self, seat: Seat) -> u32 {
        self.wins[seat.index()]
    }

    pub(crate) fn draws(self) -> u32 {
        self.draws
    }
}
