//! Positions for the tests of the network.

use rand::SeedableRng;

use crate::{
    ai::{Random, node::Node, tactics::random_move},
    rules::{Position, RuleSet, Settings},
};

/// Visits the nodes of random games of every size, rule set and number of players, in order.
pub(in crate::ai) fn for_each_node(mut visit: impl FnMut(Settings, &Node)) {
    for seed in 0..42 {
        let settings = Settings::new([RuleSet::Edge, RuleSet::Classic][seed as usize % 2]);
        let settings =
            settings.with_size(6 + seed % 7).unwrap().with_players(2 + seed % 3).unwrap();
        let mut node = Node::new(&Position::start(settings));
        let mut random = Random::seed_from_u64(seed.into());
        for _ in 0..50 {
            if node.position.winner().is_none() {
                visit(settings, &node);
                node = node.after(random_move(&node.position, &mut random));
            }
        }
    }
}
