//! The sizes of the network's layers.

/// The sums that the facts about one player add up to.
pub(in crate::ai) const WIDTH: usize = 384;
/// A player's units. Each is the product of two sums.
pub(in crate::ai) const UNITS: usize = WIDTH / 2;
/// The units of a second layer, and the numbers that are worked on at once.
pub(in crate::ai) const BLOCK: usize = 32;
/// Blocks in the row of weights of one input.
pub(in crate::ai) const ROW: usize = WIDTH / BLOCK;
