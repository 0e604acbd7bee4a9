//! The learned evaluation: one small network that gives each player's chance to win, and how
//! promising each move is.
//!
//! The facts about a player ([`inputs`], [`threats`]) each add a row of weights to that player's
//! [`shape::WIDTH`] sums, and the sums are multiplied in pairs. Two layers of [`BLOCK`] units read the
//! products of all players: one for the chances, one for the moves ([`choices`]).

pub(super) mod choices;
mod evaluator;
mod family;
pub(super) mod inputs;
pub(super) mod layers;
pub(super) mod manners;
mod net;
mod numbers;
#[cfg(test)]
pub(super) mod samples;
mod shape;
mod shorts;
pub(super) mod threats;
pub(super) mod view;

pub(super) use evaluator::{Evaluator, Ranked};
pub(crate) use family::Family;
pub(super) use manners::{ALL_STRATEGISTS, Manners};
pub(super) use net::{NeuralNet, ONE, read_blocks, read_weights, write_weights};
pub(super) use shape::{BLOCK, ROW, UNITS};
pub(super) use shorts::Shorts;
