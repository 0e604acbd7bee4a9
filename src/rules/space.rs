//! Places on the board: spaces, walls and the four directions.

use std::fmt;

/// Spaces along one side of the largest board.
pub(crate) const MAX_SIZE: u8 = 12;

/// A direction of travel, or the edge of the board that lies that way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Toward higher rows.
    North,
    /// Toward later columns.
    East,
    /// Toward row 1.
    South,
    /// Toward column `a`.
    West,
}

impl Direction {
    /// All four, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The direction that leads back.
    #[must_use]
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The two directions at right angles to this one.
    pub(crate) fn sides(self) -> [Self; 2] {
        [1, 3].map(|turn| Self::ALL[(self as usize + turn) % 4])
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["north", "east", "south", "west"][*self as usize])
    }
}

/// A space on the largest board. Whether it lies on a given board is a matter of legality.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Space(u8);

impl Space {
    /// The space at a column and row, both counted from 0 at the south-west corner.
    pub fn new(column: u8, row: u8) -> Option<Self> {
        (column < MAX_SIZE && row < MAX_SIZE).then(|| Self::at(column, row))
    }

    pub(crate) fn at(column: u8, row: u8) -> Self {
        debug_assert!(column < MAX_SIZE && row < MAX_SIZE);
        Self(row << 4 | column)
    }

    /// Columns from the west edge: `a` is 0.
    pub fn column(self) -> u8 {
        self.0 & 15
    }

    /// Rows from the south edge: row `1` is 0.
    pub fn row(self) -> u8 {
        self.0 >> 4
    }

    /// Sixteen times the row, plus the column.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The next space that way on a board of `size`, walls aside.
    pub(crate) fn neighbour(self, direction: Direction, size: u8) -> Option<Self> {
        (!self.is_on_edge(direction, size)).then(|| match direction {
            Direction::North => Self(self.0 + 16),
            Direction::East => Self(self.0 + 1),
            Direction::South => Self(self.0 - 16),
            Direction::West => Self(self.0 - 1),
        })
    }

    pub(crate) fn is_on_edge(self, edge: Direction, size: u8) -> bool {
        match edge {
            Direction::North => self.row() + 1 == size,
            Direction::East => self.column() + 1 == size,
            Direction::South => self.row() == 0,
            Direction::West => self.column() == 0,
        }
    }

    pub(crate) fn is_within(self, size: u8) -> bool {
        self.column() < size && self.row() < size
    }
}

impl fmt::Display for Space {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), self.row() + 1)
    }
}

impl fmt::Debug for Space {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Which way a wall lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Orientation {
    /// Between two rows: it blocks steps north and south.
    Horizontal,
    /// Between two columns: it blocks steps east and west.
    Vertical,
}

/// A wall, named by the south-west one of the four spaces around its midpoint.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Wall {
    space: Space,
    orientation: Orientation,
}

impl Wall {
    /// The wall named by the space at `column` and `row`, if it fits the largest board.
    pub fn new(column: u8, row: u8, orientation: Orientation) -> Option<Self> {
        (column < MAX_SIZE - 1 && row < MAX_SIZE - 1).then(|| Self::at(column, row, orientation))
    }

    pub(crate) fn at(column: u8, row: u8, orientation: Orientation) -> Self {
        let space = Space::at(column, row);
        Self { space, orientation }
    }

    /// The space south-west of the midpoint.
    pub fn space(self) -> Space {
        self.space
    }

    /// Which way the wall lies.
    pub fn orientation(self) -> Orientation {
        self.orientation
    }
}

impl fmt::Display for Wall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.orientation {
            Orientation::Horizontal => write!(f, "{}h", self.space),
            Orientation::Vertical => write!(f, "{}v", self.space),
        }
    }
}

impl fmt::Debug for Wall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
