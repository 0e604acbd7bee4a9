//! Puzzles: endgames for two in which, at each of the player's turns, exactly one move wins.
//!
//! `exact` asks the solver, `plain` says where a win needs no more thought, and `solution` finds the
//! line between the two. `compose` adds the themes and the difficulty, and `mine` does that for
//! whole games.

mod built_in;
mod compose;
mod difficulty;
mod exact;
mod likeness;
mod mine;
mod model;
mod plain;
mod refute;
mod solution;
#[cfg(test)]
mod tests;
mod theme;

pub(crate) use built_in::{built_in, by_id};
pub(crate) use compose::compose;
pub(crate) use exact::{MAX_WALLS_IN_HAND, winning_moves};
pub(crate) use mine::{Miner, seeded_game};
pub(crate) use model::{Puzzle, PuzzleId};
pub(crate) use refute::{Refutation, refute};
pub(crate) use theme::Theme;
