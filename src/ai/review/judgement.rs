//! What the review makes of one turn.

use std::fmt;

use crate::rules::{Move, Record, Seat};

/// The least loss of each fault.
pub(super) const INACCURACY: f32 = 0.05;
pub(super) const MISTAKE: f32 = 0.12;
pub(super) const BLUNDER: f32 = 0.25;

/// How a move compares with the best one. A worse verdict is a greater one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Verdict {
    /// The verdict on a move that is not the best one.
    pub(crate) fn of_loss(loss: f32) -> Self {
        match loss {
            ..INACCURACY => Self::Good,
            ..MISTAKE => Self::Inaccuracy,
            ..BLUNDER => Self::Mistake,
            _ => Self::Blunder,
        }
    }

    /// Whether the move gets a mark.
    pub(crate) fn is_fault(self) -> bool {
        self >= Self::Inaccuracy
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["best", "good", "inaccuracy", "mistake", "blunder"][*self as usize])
    }
}

/// What the strategist makes of one turn.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Judgement {
    /// The index in [`crate::rules::Game::turns`].
    pub(crate) turn: usize,
    pub(crate) seat: Seat,
    pub(crate) played: Move,
    pub(crate) best: Move,
    /// The play that is expected, beginning with the best move.
    pub(crate) line: Vec<Move>,
    /// The play that is expected after the move that was played.
    pub(crate) refutation: Vec<Move>,
    /// Each seat's chance to win after the best move, from 0 to 1.
    pub(crate) best_chances: [f32; 4],
    /// The same, after the move that was played.
    pub(crate) chances: [f32; 4],
    /// Whether each of those two is the certain result of best play.
    pub(crate) is_best_proven: bool,
    pub(crate) is_proven: bool,
    /// How much of the mover's chance the move gave away.
    pub(crate) loss: f32,
    pub(crate) verdict: Verdict,
    /// Whether the player chose the move. A resignation and an arena's opening are not judged.
    pub(crate) is_judged: bool,
}

impl Judgement {
    /// Takes the blame off a move.
    pub(crate) fn excuse(&mut self) {
        self.verdict = self.verdict.min(Verdict::Good);
        self.loss = 0.0;
        self.is_judged = false;
    }

    /// Whether the arena played this turn of a record for the player, to vary the games.
    pub(crate) fn is_opening_of(&self, record: &Record) -> bool {
        let turns = record.tag("OpeningTurns").and_then(|turns| turns.parse::<usize>().ok());
        turns.is_some_and(|turns| self.turn < turns)
    }
}
