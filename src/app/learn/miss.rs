//! Why a try is wrong.

use crate::rules::{Move, Seat, Wall};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Miss {
    NeedsToken,
    NeedsWall,
    NoNearer,
    /// A step, where a jump would gain more.
    SmallGain,
    SmallDelay {
        rival: Seat,
        steps: i32,
    },
    /// The wall lengthens the player's own route by so many steps.
    OwnCost(i32),
    TooFewSlowed,
    NotSealed,
    ThreatStands(Wall),
    /// The threat is met, but not in the way that is being taught.
    OtherWay,
    GivesJump,
    WrongCount(i32),
    NotTheLeader {
        seat: Seat,
        steps: i32,
    },
    /// After the move, the rival can force a win.
    Loses {
        mv: Move,
        rival: Seat,
    },
    /// After the move, the player can force no win, and no rival is shown to.
    OnlyDraws(Move),
    /// The strategist finds the move a fault.
    GivesAway(Move),
    /// The move is the very mistake that the puzzle was made from.
    Repeated(Move),
}
