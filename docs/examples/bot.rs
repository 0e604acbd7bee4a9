//! A bot that plays whichever move leaves it furthest ahead of its nearest rival.

use quoridor::rules::{Move, Position};

/// How many steps the mover leads by after a move. A wall has to gain more than a step does.
fn lead(position: &Position, mv: Move) -> Option<i32> {
    let (own, mut next) = (position.turn(), *position);
    next.play(mv).ok()?;
    let steps = |seat| next.distance(seat).map(i32::from);
    let rival = next.playing().filter(|&seat| seat != own).filter_map(steps).min()?;
    let price = i32::from(matches!(mv, Move::Wall(_)));
    Some(if next.winner() == Some(own) { i32::MAX } else { rival - steps(own)? - price })
}

fn main() -> std::io::Result<()> {
    quoridor::engine::serve("Greedy", |game, _limits| {
        let moves = game.position().legal_moves().into_iter();
        moves.max_by_key(|&mv| lead(game.position(), mv)).unwrap_or(Move::Pass)
    })
}
