//! Moves that are made ahead of their turn.

use egui::{Event, Key, PointerButton};

use super::{geometry::Geometry, hand::Held};
use crate::rules::{Move, Position, Seat};

/// The token moves that a seat could have once the player to move has moved their own token, such
/// as a jump over it.
pub(super) fn hoped_for(position: &Position, seat: Seat) -> Vec<Move> {
    let mut moves = Vec::new();
    for step in position.token_moves().iter() {
        let mut after = *position;
        after.apply(step);
        if let Some(own_turn) = after.with_turn(seat).filter(|it| it.winner().is_none()) {
            moves.extend(own_turn.token_moves().iter());
        }
    }
    moves
}

/// A premove looks like any piece that is not yet played.
pub(super) fn as_held(board: Geometry, position: &Position, seat: Seat, mv: Move) -> Option<Held> {
    let spot = match mv {
        Move::Wall(wall) => return Some(Held::Wall { wall, is_legal: true }),
        Move::Token(space) => board.of_space(space),
        Move::Out => board.beyond(position.goal(seat)),
        Move::Pass | Move::Resign => return None,
    };
    Some(Held::Steered { seat, spot, is_legal: true })
}

pub(super) fn is_cancelling(event: &Event, has_keys: bool) -> bool {
    match event {
        Event::PointerButton { button: PointerButton::Secondary, pressed: true, .. } => true,
        Event::Key { key: Key::Escape, pressed: true, .. } => has_keys,
        _ => false,
    }
}

#[test]
fn a_jump_over_a_token_that_has_yet_to_come_can_be_premoved() {
    use crate::rules::{RuleSet, Settings};
    let position =
        Position::from_text(Settings::new(RuleSet::Classic), "/ / e4 e6 / 0 0 / 2").unwrap();
    let is_hoped_for =
        |word: &str| hoped_for(&position, Seat::Blue).contains(&word.parse().unwrap());
    assert_eq!(["e6", "e5", "e7"].map(is_hoped_for), [true, true, false]);
}
