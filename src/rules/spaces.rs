//! A set of spaces as a bitboard.

use std::{
    fmt,
    hash::{Hash, Hasher},
    ops::{BitAnd, BitOr, BitXor, Not},
};

use super::{
    lanes::Lanes,
    space::{Direction, MAX_SIZE, Space},
};

/// A row to a lane, with even rows in one vector and odd rows in the other. One layout serves
/// every board size, and no step in any direction has to carry bits between the two vectors.
#[derive(Clone, Copy)]
pub(crate) struct Spaces {
    even: Lanes,
    odd: Lanes,
}

static SINGLES: [Spaces; 256] = {
    let (mut table, mut index) = ([Spaces::EMPTY; 256], 0);
    while index < 256 {
        table[index] = Spaces::rectangle(1 << (index % 16), index / 16, index / 16 + 1);
        index += 1;
    }
    table
};

/// By size: the whole board, then its north, east, south and west edges.
static OUTLINES: [[Spaces; 5]; MAX_SIZE as usize + 1] = {
    let (mut table, mut size) = ([[Spaces::EMPTY; 5]; MAX_SIZE as usize + 1], 1);
    while size <= MAX_SIZE as usize {
        let row = (1 << size) - 1;
        table[size] = [
            Spaces::rectangle(row, 0, size),
            Spaces::rectangle(row, size - 1, size),
            Spaces::rectangle(1 << (size - 1), 0, size),
            Spaces::rectangle(row, 0, 1),
            Spaces::rectangle(1, 0, size),
        ];
        size += 1;
    }
    table
};

impl Spaces {
    pub(crate) const EMPTY: Self = Self::rectangle(0, 0, 0);

    const fn rectangle(columns: u128, mut row: usize, end_row: usize) -> Self {
        let mut halves = [0; 2];
        while row < end_row {
            halves[row % 2] |= columns << (row / 2 * 16);
            row += 1;
        }
        Self { even: Lanes::new(halves[0]), odd: Lanes::new(halves[1]) }
    }

    #[inline(always)]
    pub(crate) fn of(space: Space) -> Self {
        SINGLES[space.index()]
    }

    /// Every space of a board.
    #[inline(always)]
    pub(crate) fn board(size: u8) -> Self {
        OUTLINES[usize::from(size)][0]
    }

    /// The row or column along one edge of a board.
    #[inline(always)]
    pub(crate) fn edge(edge: Direction, size: u8) -> Self {
        OUTLINES[usize::from(size)][1 + edge as usize]
    }

    #[inline(always)]
    pub(crate) fn contains(self, space: Space) -> bool {
        self.meets(Self::of(space))
    }

    #[inline(always)]
    pub(crate) fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.even.or(self.odd).is_zero()
    }

    #[inline(always)]
    pub(crate) fn len(self) -> u32 {
        let [a, b, c] = self.words();
        a.count_ones() + b.count_ones() + c.count_ones()
    }

    /// The set as bits, numbered by [`Space::index`].
    #[inline(always)]
    pub(crate) fn words(self) -> [u64; 3] {
        self.even.interleave(self.odd)
    }

    /// Every space moved one step. The caller masks whatever leaves to the north or east.
    #[inline(always)]
    pub(crate) fn shifted(self, direction: Direction) -> Self {
        let Self { even, odd } = self;
        match direction {
            Direction::North => Self { even: odd.lanes_up(), odd: even },
            Direction::South => Self { even: odd, odd: even.lanes_down() },
            Direction::East => Self { even: even.bits_up(), odd: odd.bits_up() },
            Direction::West => Self { even: even.bits_down(), odd: odd.bits_down() },
        }
    }

    /// The spaces, row by row from the south-west.
    #[inline(always)]
    pub(crate) fn iter(self) -> impl Iterator<Item = Space> {
        let ([mut word, mut second, mut third], mut first_index) = (self.words(), 0);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                while word == 0 {
                    if second | third == 0 {
                        return None;
                    }
                    (word, second, third, first_index) = (second, third, 0, first_index + 64);
                }
                let index = first_index + word.trailing_zeros() as u8;
                word &= word - 1;
                Some(Space::at(index % 16, index / 16))
            },
        )
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $on_lanes:ident) => {
        impl $name for Spaces {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self { even: self.even.$on_lanes(other.even), odd: self.odd.$on_lanes(other.odd) }
            }
        }
    };
}

operator!(BitAnd, bitand, and);
operator!(BitOr, bitor, or);
operator!(BitXor, bitxor, xor);

impl Not for Spaces {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self ^ const { Self::rectangle(0xffff, 0, 16) }
    }
}

impl Default for Spaces {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl PartialEq for Spaces {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        (*self ^ *other).is_empty()
    }
}

impl Eq for Spaces {}

impl Hash for Spaces {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.even.bits(), self.odd.bits()).hash(state);
    }
}

impl fmt::Debug for Spaces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
