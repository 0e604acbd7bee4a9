//! One-move questions that all the AIs ask.

use rand::RngExt;

use super::Random;
use crate::rules::{Move, Position, Seat};

/// The position after a legal move.
pub(super) fn after(position: &Position, mv: Move) -> Position {
    let mut next = *position;
    next.apply(mv);
    next
}

/// Moves that a player needs to win; more than any route for one who has resigned.
pub(super) fn steps(position: &Position, seat: Seat) -> i32 {
    position.distance(seat).map_or(255, i32::from)
}

/// A move that wins on the spot.
pub(super) fn winning_move(position: &Position) -> Option<Move> {
    position.token_moves().iter().find(|&mv| after(position, mv).winner().is_some())
}

/// A move that needs no thought: it wins, or it is the only one.
pub(super) fn obvious_move(position: &Position) -> Option<Move> {
    let only = || (position.count_moves() == 1).then(|| position.legal_moves()[0]);
    winning_move(position).or_else(only)
}

/// A token move that ends nearest the goal, or any legal move if the token is boxed in.
pub(super) fn advance(position: &Position, random: &mut Random) -> Move {
    let cost = |&mv: &Move| (steps(&after(position, mv), position.turn()), random.random::<u16>());
    position.token_moves().iter().min_by_key(cost).unwrap_or_else(|| position.time_out_move())
}
