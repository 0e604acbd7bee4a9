//! A small number for every wall, added up for a whole set of walls at once.

use super::{BLOCK, Shorts};
use crate::rules::{Vectors, Wall, WallSet};

/// A block holds two rows of walls, column by column. This is each number's bit in its row.
const COLUMN_BITS: Shorts = {
    let (mut bits, mut at) = ([0; BLOCK], 0);
    while at < BLOCK {
        bits[at] = 1 << (at / 2);
        at += 1;
    }
    Shorts(bits)
};

pub(super) struct Numbers {
    v: Vectors,
    /// By orientation and pair of rows.
    blocks: [[Shorts; 8]; 2],
    /// How many words of a set the board's walls reach into, at four rows to a word.
    words: usize,
}

impl Numbers {
    /// Zero for every wall of a board.
    #[inline(always)]
    pub(super) fn new(v: Vectors, size: u8) -> Self {
        Self { v, blocks: [[Shorts::ZERO; 8]; 2], words: usize::from(size - 1).div_ceil(4) }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, walls: WallSet, amount: i16) {
        let v = self.v;
        let (one, amount) = (Shorts::all(v, 1), Shorts::all(v, amount));
        let sets = [walls.horizontal.words(), walls.vertical.words()];
        for (words, blocks) in sets.iter().zip(&mut self.blocks) {
            for (word, blocks) in words.iter().zip(blocks.as_chunks_mut::<2>().0).take(self.words) {
                for (half, block) in blocks.iter_mut().enumerate() {
                    let rows = (word >> (32 * half)) as u32;
                    let rows = Shorts::all_pairs(v, [rows as i16, (rows >> 16) as i16]);
                    *block = block.plus(v, rows.and(v, COLUMN_BITS).min(v, one).times(v, amount));
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn of(&self, wall: Wall) -> usize {
        let (column, row) = (wall.space().index() % 16, wall.space().index() / 16);
        usize::from(self.blocks[wall.orientation() as usize][row / 2].0[2 * column + row % 2] as u8)
    }
}
