//! Making a puzzle of a position.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{Puzzle, PuzzleId, difficulty::rating, solution::solution, theme::themes};
use crate::rules::Position;

/// The proven puzzle that starts at a position. It is `None` if the position makes none, which is
/// usual, or if `stop` was set.
pub(crate) fn compose(position: &Position, stop: &AtomicBool) -> Option<Puzzle> {
    let solution = solution(position, stop)?;
    let puzzle = Puzzle {
        id: PuzzleId::of(position),
        start: *position,
        rating: rating(position, &solution, stop),
        themes: themes(position, &solution, stop),
        solution,
    };
    (!stop.load(Relaxed)).then_some(puzzle)
}
