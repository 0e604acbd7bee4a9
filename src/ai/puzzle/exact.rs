//! What puzzles ask of the exact solver. No network has a say in any answer here.

use std::sync::atomic::AtomicBool;

use crate::{
    ai::{
        Limits,
        budget::Budget,
        solver::{self, Effort, Solved},
    },
    rules::{Move, Position},
};

/// The most walls in both hands together. Each one more takes the solver some thirty times as long.
pub(crate) const MAX_WALLS_IN_HAND: u8 = 3;
const MEMORY_BYTES: usize = 32 << 20;

/// A position, and the only move that wins it.
#[derive(Clone, Copy)]
pub(super) struct PlayerTurn {
    pub(super) position: Position,
    pub(super) mv: Move,
}

/// The walls in all hands together.
pub(super) fn walls_in_hand(position: &Position) -> u32 {
    position.seats().map(|seat| u32::from(position.walls_left(seat))).sum()
}

/// Every move that wins by force; endless play is no win. It is `None` if `stop` was set, and
/// unless this is a game for two that is not over, with at most [`MAX_WALLS_IN_HAND`].
pub(crate) fn winning_moves(position: &Position, stop: &AtomicBool) -> Option<Vec<Move>> {
    with_effort(position, stop, |effort| solver::winning_moves(&[*position], effort))?.pop()
}

/// Of some positions that differ only in where the tokens are, those in which exactly one move
/// wins, each with that move. They take about as long as one position does.
pub(super) fn only_moves(positions: &[Position], stop: &AtomicBool) -> Vec<PlayerTurn> {
    let Some(first) = positions.first() else { return Vec::new() };
    let wins = with_effort(first, stop, |effort| solver::winning_moves(positions, effort));
    let mut found = Vec::new();
    for (&position, moves) in positions.iter().zip(wins.unwrap_or_default()) {
        if let [mv] = moves[..] {
            found.push(PlayerTurn { position, mv });
        }
    }
    found
}

/// A best move and its result, or `None` as for [`winning_moves`].
pub(super) fn best_move(position: &Position, stop: &AtomicBool) -> Option<Solved> {
    let solve = |effort: &mut Effort| solver::solve_moves(position, position.turn(), 1, effort);
    with_effort(position, stop, solve)?.into_iter().next()
}

fn with_effort<T>(
    position: &Position,
    stop: &AtomicBool,
    solve: impl FnOnce(&mut Effort) -> Option<T>,
) -> Option<T> {
    let budget = Budget::new(&Limits::infinite(), stop);
    let is_duel = position.players() == 2 && position.winner().is_none();
    if !is_duel || walls_in_hand(position) > MAX_WALLS_IN_HAND.into() || budget.spend(0) {
        return None;
    }
    solve(&mut Effort { budget: &budget, memory_bytes: MEMORY_BYTES, progress: &mut |_| {} })
}
