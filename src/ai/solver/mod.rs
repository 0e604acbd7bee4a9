//! The exact solver for two players. Endless play is a draw.
//!
//! It asks whether one player, the attacker, can force a win. Walls are never taken up, so each
//! layout of walls depends only on those with one wall more ([`layouts`]), and is solved for all
//! places of the two tokens at once ([`layer`]). With too many walls in hand for that, a plain
//! search may still prove a win ([`prover`]).

mod bits;
mod layer;
mod layouts;
mod maze;
mod prover;
mod results;
mod solve;
mod strategy;
#[cfg(test)]
mod tests;

pub(super) use layouts::{Effort, likely_nodes};
pub(super) use results::{Solved, solve_moves, winning_moves};
pub(crate) use solve::{Solution, Stage, solve};
