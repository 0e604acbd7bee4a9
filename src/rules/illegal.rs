//! Every reason to refuse a move.

use super::{Direction, Seat, Space, Wall};

/// Why a move is refused. Each reason carries what is needed to show it on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("{0} is not in the game")]
    NotPlaying(Seat),
    #[error("{0} is not on this board")]
    OffTheBoard(Space),
    #[error("the token already stands on {0}")]
    AlreadyThere(Space),
    #[error("{seat}'s token stands on {space}")]
    Occupied { space: Space, seat: Seat },
    #[error("the wall {0} is in the way")]
    WallInTheWay(Wall),
    #[error(
        "{0} is out of reach: a token moves one space north, south, east or west, or jumps a token next to it"
    )]
    OutOfReach(Space),
    #[error("the straight jump to {0} is free, so the token may not jump to the side")]
    MustJumpStraight(Space),
    #[error("a token enters on its home edge, in the {0}")]
    MustEnterAtHome(Direction),
    #[error("walls cut {0} off from the goal, so the token may not enter there")]
    DeadEnd(Space),
    #[error("a token leaves only over its goal edge, in the {0}, by a step or a jump")]
    NotAtGoal(Direction),
    #[error("in Classic a token stays on the board: reaching the last row wins")]
    NoLeaving,
    #[error("{0} has no walls left")]
    NoWallsLeft(Seat),
    #[error(
        "the wall {0} would stick out of the board: a wall lies along two spaces, in an inner groove"
    )]
    WallOffTheBoard(Wall),
    #[error("it would overlap the wall {0}")]
    Overlaps(Wall),
    #[error("it would cross the wall {0}")]
    Crosses(Wall),
    #[error("it would leave {0} with no route to the goal")]
    SealsOff(Seat),
    #[error("in this game a player may pass only when nothing else is legal")]
    MustMove,
}
