//! A set of spaces as a bitboard.

use std::ops::{BitAnd, BitOr, Not};

use super::space::{Direction, Space};

/// Sixteen bits a row and four rows a word, so one layout serves every board size and a shift
/// east or west never needs a carry between words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Spaces([u64; 3]);

impl Spaces {
    pub(crate) const EMPTY: Self = Self([0; 3]);

    pub(crate) fn of(space: Space) -> Self {
        let mut set = Self::EMPTY;
        set.0[space.index() / 64] = 1 << (space.index() % 64);
        set
    }

    /// The spaces south-west of a corner: `columns` wide and `rows` high.
    pub(crate) const fn block(columns: u8, rows: u8) -> Self {
        let mut words = [0; 3];
        let mut row = 0;
        while row < rows as usize {
            words[row / 4] |= ((1 << columns) - 1) << (row % 4 * 16);
            row += 1;
        }
        Self(words)
    }

    /// The row or column along one edge of a board.
    pub(crate) fn edge(edge: Direction, size: u8) -> Self {
        match edge {
            Direction::North => Self::block(size, size) & !Self::block(size, size - 1),
            Direction::East => Self::block(size, size) & !Self::block(size - 1, size),
            Direction::South => Self::block(size, 1),
            Direction::West => Self::block(1, size),
        }
    }

    pub(crate) fn contains(self, space: Space) -> bool {
        self.0[space.index() / 64] >> (space.index() % 64) & 1 == 1
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub(crate) fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Every space moved one step. The caller masks whatever leaves the board.
    pub(crate) fn shifted(self, direction: Direction) -> Self {
        let [a, b, c] = self.0;
        Self(match direction {
            Direction::North => [a << 16, b << 16 | a >> 48, c << 16 | b >> 48],
            Direction::South => [a >> 16 | b << 48, b >> 16 | c << 48, c >> 16],
            Direction::East => [a << 1, b << 1, c << 1],
            Direction::West => [a >> 1, b >> 1, c >> 1],
        })
    }

    pub(crate) fn iter(mut self) -> impl Iterator<Item = Space> {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|&word| word != 0)?;
            let index = word as u8 * 64 + self.0[word].trailing_zeros() as u8;
            self.0[word] &= self.0[word] - 1;
            Some(Space::at(index % 16, index / 16))
        })
    }
}

impl BitAnd for Spaces {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Spaces {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl Not for Spaces {
    type Output = Self;
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
