//! What a search has found: its best moves, each with a line and chances.

use std::time::Duration;

use crate::rules::{Move, Seat};

/// Each seat's chance to win, from 0 to 1.
pub(super) type Chances = [f32; 4];

/// Shares that add up to 1.
pub(super) fn shared_out(shares: Chances) -> Chances {
    let total: f32 = shares.iter().sum();
    shares.map(|share| share / total)
}

/// The state of a search, as [`Ai::analyse`](super::Ai::analyse) reports it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// About how many turns ahead the search has looked.
    pub depth: u8,
    /// Positions searched so far.
    pub nodes: u64,
    /// Time spent so far.
    pub elapsed: Duration,
    /// The best moves, the best first. There is always at least one.
    pub candidates: Vec<Candidate>,
}

/// One of the best moves in a position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// The move.
    pub mv: Move,
    /// The play that is expected, beginning with the move itself.
    pub line: Vec<Move>,
    /// Each seat's chance to win, from 0 to 1, by [`Seat::index`]. A draw is shared out evenly.
    pub chances: [f32; 4],
    /// For the player who moves: a hundred times the natural logarithm of the odds of winning.
    pub score: i32,
    /// The result of best play, where it is certain.
    pub proof: Option<Proof>,
}

/// A certain result, for the player who moves. Turns count everyone's, this one included. They are
/// `None` where only the winner is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the fields are described above")]
pub enum Proof {
    /// The player wins, within so many turns.
    Win { turns: Option<u16> },
    /// Neither player can force a win.
    Draw,
    /// The player loses, within so many turns.
    Loss { turns: Option<u16> },
}

impl Analysis {
    /// The first of the candidates.
    pub fn best(&self) -> &Candidate {
        &self.candidates[0]
    }

    /// The same findings on a board with east and west swapped.
    pub(super) fn mirrored(&self, size: u8) -> Self {
        let mut image = self.clone();
        for candidate in &mut image.candidates {
            candidate.mv = candidate.mv.mirrored(size);
            for mv in &mut candidate.line {
                *mv = mv.mirrored(size);
            }
        }
        image
    }
}

impl Candidate {
    /// One seat's chance to win, from 0 to 1.
    pub fn chance(&self, seat: Seat) -> f32 {
        self.chances[seat.index()]
    }
}
