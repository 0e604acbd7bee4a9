//! Counting steps, as a player does.

use crate::{
    ai::{after, steps},
    rules::{Move, Position, Seat},
};

/// The most moves of a race that are shown.
pub(super) const LONGEST_RACE: usize = 24;

/// Who wins if everyone just runs, and nobody jumps.
pub(super) fn leader(position: &Position) -> Seat {
    let mut leader = position.turn();
    for seat in position.next_players() {
        if steps(position, seat) < steps(position, leader) {
            leader = seat;
        }
    }
    leader
}

/// The legal moves, with those first that do most for the mover's race against `rival`. A wall
/// comes before a step that does as much, so that a beaten defender still makes its walls felt.
pub(super) fn keenest_first(position: &Position, rival: Seat) -> Vec<Move> {
    let (mover, mut moves) = (position.turn(), position.legal_moves());
    moves.sort_by_cached_key(|&mv| {
        let next = after(position, mv);
        let deficit = steps(&next, mover) - steps(&next, rival);
        (next.winner() != Some(mover), deficit, !matches!(mv, Move::Wall(_)))
    });
    moves
}

pub(super) fn keenest(position: &Position, rival: Seat) -> Move {
    keenest_first(position, rival).first().copied().unwrap_or(Move::Pass)
}

/// The token move that ends nearest the goal.
pub(super) fn advance(position: &Position) -> Move {
    let steps_after = |&mv: &Move| steps(&after(position, mv), position.turn());
    position.token_moves().iter().min_by_key(steps_after).unwrap_or(Move::Pass)
}

/// The moves until the count of steps shows a walk to be won. That takes none, unless the walker
/// is behind and has a jump to come.
pub(super) fn walk_into_the_lead(mut position: Position, walker: Seat) -> Vec<Move> {
    let mut line = Vec::new();
    while position.winner().is_none() && leader(&position) != walker && line.len() < LONGEST_RACE {
        let is_walkers = position.turn() == walker;
        let mv = if is_walkers { advance(&position) } else { keenest(&position, walker) };
        line.push(mv);
        position.apply(mv);
    }
    line
}
