//! What a search starts from.

use crate::ai::{
    Analysis,
    budget::Budget,
    neural::{Evaluator, Manners, NeuralNet, Ranked},
    node::Node,
};

/// Told whenever a search has got further.
pub(in crate::ai) type Report<'a> = &'a mut dyn FnMut(&Analysis);

/// A move at the root, and what is added to its score.
#[derive(Clone, Copy)]
pub(super) struct Root {
    pub(super) ranked: Ranked,
    pub(super) bonus: i32,
}

/// What every thread of a search starts from.
pub(super) struct Task<'a> {
    pub(super) net: &'a NeuralNet,
    pub(super) budget: &'a Budget<'a>,
    pub(super) threads: usize,
    /// How many of the best moves to find.
    pub(super) count: usize,
    pub(super) node: Node,
    pub(super) manners: Manners,
    /// The keys of the positions that end the game in a draw if they come up once more.
    pub(super) draws: Vec<u64>,
    /// The moves to choose from, the likeliest first.
    pub(super) roots: Vec<Root>,
}

impl<'a> Task<'a> {
    /// One thread's use of the network.
    pub(super) fn evaluator(&self) -> Evaluator<'a> {
        Evaluator::among(self.net, &self.node.position, self.manners)
    }
}
