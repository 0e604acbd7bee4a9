//! A network's weights, in memory and in a file.

use super::{
    BLOCK, ROW, Shorts,
    layers::{BLOCKS, HEAD, INPUT_ROWS, LAYER_BIAS, POLICY},
};

/// A weight of 1, as it is stored.
pub(in crate::ai) const ONE: i16 = 1024;

/// A network, ready to search with.
pub(in crate::ai) struct NeuralNet {
    /// Laid out as [`super::layers`] says, but with the weights of a second layer in pairs.
    pub(super) dense: Box<[Shorts; INPUT_ROWS]>,
    /// What each input adds to a player's sums. Whole numbers can be taken off again without drift.
    pub(super) rows: Box<[[Shorts; ROW]]>,
}

impl NeuralNet {
    /// A network from [`BLOCKS`] blocks of weights.
    pub(in crate::ai) fn new(weights: &[Shorts]) -> Self {
        let (dense, rows) = weights.split_at(INPUT_ROWS);
        let mut dense = dense.to_vec();
        for layer in [0, HEAD, 2 * HEAD, POLICY] {
            for units in dense[layer..][..LAYER_BIAS].as_chunks_mut().0 {
                *units = interleaved(*units);
            }
        }
        let dense = dense.try_into().expect("it was cut to this length");
        Self { dense, rows: rows.as_chunks().0.into() }
    }
}

/// The weights of two units taken in turns, as one instruction multiplies and adds them.
fn interleaved(units: [Shorts; 2]) -> [Shorts; 2] {
    let half = |first| Shorts(std::array::from_fn(|at| units[at % 2].0[first + at / 2]));
    [half(0), half(BLOCK / 2)]
}

/// The weights in a network's file, or `None` if it has the wrong length.
pub(in crate::ai) fn read_weights(bytes: &[u8]) -> Option<Vec<Shorts>> {
    (bytes.len() == BLOCKS * size_of::<Shorts>()).then(|| read_blocks(bytes))
}

/// The whole blocks in a file of any length.
pub(in crate::ai) fn read_blocks(bytes: &[u8]) -> Vec<Shorts> {
    let (pairs, _) = bytes.as_chunks();
    let (blocks, _) = pairs.as_chunks();
    blocks.iter().map(|block| Shorts(block.map(i16::from_le_bytes))).collect()
}

/// A network's file: every weight as a little-endian 16-bit number.
pub(in crate::ai) fn write_weights(weights: &[Shorts]) -> Vec<u8> {
    weights.iter().flat_map(|block| block.0).flat_map(i16::to_le_bytes).collect()
}
