//! Why a move is a fault.

use crate::{
    ai::{Effect, Reason},
    rules::{Move, Seat},
};

/// `seat` is the one that made the move.
pub(in crate::cli) fn reason(reason: &Reason, seat: Seat) -> String {
    match *reason {
        Reason::MissesWin { best } => format!("{best} would have won by force."),
        Reason::AllowsWin { winner } => format!("{winner} can now win by force."),
        Reason::AllowsWall { by, wall, steps: added, steps_after_best } => {
            let otherwise = match steps_after_best {
                Some(added) => format!("it would add {}", steps(added)),
                None => "it could not be placed".to_owned(),
            };
            format!(
                "It allows {by}'s wall {wall}, which adds {} to {seat}'s route; after the better \
                 move {otherwise}.",
                steps(added)
            )
        }
        Reason::LeadsTo { turns, rival, played, better } => format!(
            "After {turns} more moves, the steps to go are {seat} {}, {rival} {}, and the walls left \
             {} and {}. With the better move, the steps would be {} and {}, and the walls {} and {}.",
            played.steps[0],
            played.steps[1],
            played.walls[0],
            played.walls[1],
            better.steps[0],
            better.steps[1],
            better.walls[0],
            better.walls[1]
        ),
        Reason::Played(played) => format!("{} {}.", played.mv, effect(played)),
        Reason::Better(better) => format!("The better {} {}.", better.mv, effect(better)),
        Reason::WallsLeft { own, rival, rivals } => {
            format!("Walls left: {seat} {own}, {rival} {rivals}.")
        }
    }
}

fn effect(Effect { mv, seat, own_steps, rival, rival_steps }: Effect) -> String {
    match (mv, own_steps) {
        (Move::Wall(_), _) => {
            format!("adds {} to {rival}'s route and {own_steps} to {seat}'s", steps(rival_steps))
        }
        (_, ..0) => format!("gains {}", steps(-own_steps)),
        (_, 0) => "gains no step".to_owned(),
        (_, 1..) => format!("loses {}", steps(own_steps)),
    }
}

fn steps(count: i32) -> String {
    if count == 1 { "1 step".to_owned() } else { format!("{count} steps") }
}
