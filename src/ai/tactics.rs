//! One-move questions that all the AIs ask.

use rand::RngExt;

use super::Random;
use crate::rules::{Move, Position, Seat};

/// Below this score of the strategist's, a game is as good as lost.
pub(super) const HOPELESS: i32 = -630;
/// The same for the explorer, whose playouts are less sure of a result.
pub(super) const HOPELESS_BY_PLAYOUTS: i32 = -450;

/// The position after a legal move.
pub(crate) fn after(position: &Position, mv: Move) -> Position {
    let mut next = *position;
    next.apply(mv);
    next
}

/// Moves that a player needs to win; more than any route for one who has resigned.
pub(crate) fn steps(position: &Position, seat: Seat) -> i32 {
    position.distance(seat).map_or(255, i32::from)
}

/// Whether two players are left with no walls to place.
pub(super) fn is_race(position: &Position) -> bool {
    position.players() == 2 && position.seats().all(|seat| position.walls_left(seat) == 0)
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

/// Any legal move, each as likely as the next.
pub(super) fn random_move(position: &Position, random: &mut Random) -> Move {
    let (mut left, mut chosen) = (random.random_range(1..=position.count_moves()), Move::Pass);
    position.for_each_move(|mv| {
        if left == 1 {
            chosen = mv;
        }
        left = left.saturating_sub(1);
    });
    chosen
}

/// In a lost game every move scores alike. A wall that delays the leader is kept, and anything
/// else gives way to a step toward the goal.
pub(super) fn with_dignity(position: &Position, mv: Move, random: &mut Random) -> Move {
    let (own, next) = (position.turn(), after(position, mv));
    let delays = nearest_rival(&next, own) > nearest_rival(position, own);
    if delays || steps(&next, own) < steps(position, own) { mv } else { advance(position, random) }
}

/// The steps left to the rival who is nearest the goal.
pub(super) fn nearest_rival(position: &Position, own: Seat) -> i32 {
    let rivals = position.playing().filter(|&seat| seat != own);
    rivals.map(|seat| steps(position, seat)).min().unwrap_or(0)
}
