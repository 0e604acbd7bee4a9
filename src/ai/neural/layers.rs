//! Where each weight of a network lies, counted in blocks. Search and training share this.

use super::{
    BLOCK, ROW, UNITS,
    choices::{AIMS, Choice, HARMS, KINDS, NEARNESSES, TARGETS},
    inputs::ROWS,
};
use crate::ai::node::Node;

/// A second layer has a block for each unit of each player, in turn order from the mover. Its
/// bias lies here, after those.
pub(in crate::ai) const LAYER_BIAS: usize = 4 * UNITS;
pub(in crate::ai) const LAYER: usize = LAYER_BIAS + 1;
/// A value head is a layer and four outputs.
pub(in crate::ai) const HEAD: usize = LAYER + 4;
/// Where each part begins, after the three value heads.
pub(in crate::ai) const POLICY: usize = 3 * HEAD;
pub(in crate::ai) const BY_TARGET: usize = POLICY + LAYER;
pub(in crate::ai) const BY_KIND: usize = BY_TARGET + TARGETS;
pub(in crate::ai) const BY_AIM: usize = BY_KIND + KINDS;
pub(in crate::ai) const BY_HARM: usize = BY_AIM + AIMS;
pub(in crate::ai) const BY_NEARNESS: usize = BY_HARM + HARMS;
pub(in crate::ai) const INPUT_ROWS: usize = BY_NEARNESS + NEARNESSES.div_ceil(BLOCK);
/// Blocks in a whole network.
pub(in crate::ai) const BLOCKS: usize = INPUT_ROWS + ROWS * ROW;

/// No unit of a second layer is higher.
pub(in crate::ai) const HIGHEST_LEVEL: i16 = 12;

/// Where the value head for a node begins: there is one for each number of players.
#[inline(always)]
pub(in crate::ai) fn head(node: &Node) -> usize {
    (node.position.players() - 2) * HEAD
}

/// The blocks whose sum rates a move. The last counts only if there is harm to tell of.
#[inline(always)]
pub(in crate::ai) fn blocks_of(choice: &Choice) -> [usize; 4] {
    [BY_TARGET + choice.target, BY_KIND + choice.kind, BY_AIM + choice.aim, BY_HARM + choice.harm]
}

/// Each player's chance to win, counted in turns from the mover, from its output of a value head.
#[inline(always)]
pub(in crate::ai) fn chances(node: &Node, outputs: [f32; 4]) -> [f32; 4] {
    let mut odds = [0.0; 4];
    for turns in 0..node.position.players() {
        if node.is_playing(node.seat_after(turns)) {
            odds[turns] = outputs[turns].clamp(-30.0, 30.0).exp();
        }
    }
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}
