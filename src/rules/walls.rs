//! The walls on a board, and the steps that they leave open.

use super::space::{Direction, MAX_SIZE, Orientation, Space, Wall};
use super::{IllegalMove, spaces::Spaces};

/// Wall midpoints form a grid of at most 11 by 11, which fits one `u128`.
const STRIDE: u8 = MAX_SIZE - 1;
const FIRST_COLUMN: u128 = midpoints(1, STRIDE);
const LAST_COLUMN: u128 = FIRST_COLUMN << (STRIDE - 1);

const fn midpoints(columns: u8, rows: u8) -> u128 {
    let (mut set, mut row) = (0, 0);
    while row < rows {
        set |= ((1 << columns) - 1) << (row * STRIDE);
        row += 1;
    }
    set
}

fn east(set: u128) -> u128 {
    (set & !LAST_COLUMN) << 1
}

fn west(set: u128) -> u128 {
    (set & !FIRST_COLUMN) >> 1
}

/// A set of walls, by their midpoints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct WallSet {
    horizontal: u128,
    vertical: u128,
}

impl WallSet {
    pub(crate) fn of(wall: Wall) -> Self {
        let bit = 1 << (wall.space().row() * STRIDE + wall.space().column());
        match wall.orientation() {
            Orientation::Horizontal => Self { horizontal: bit, vertical: 0 },
            Orientation::Vertical => Self { horizontal: 0, vertical: bit },
        }
    }

    pub(crate) fn contains(self, wall: Wall) -> bool {
        self.and(Self::of(wall)) != Self::default()
    }

    pub(crate) fn and(self, other: Self) -> Self {
        Self {
            horizontal: self.horizontal & other.horizontal,
            vertical: self.vertical & other.vertical,
        }
    }

    pub(crate) fn toggle(&mut self, wall: Wall) {
        self.horizontal ^= Self::of(wall).horizontal;
        self.vertical ^= Self::of(wall).vertical;
    }

    pub(crate) fn len(self) -> u32 {
        self.horizontal.count_ones() + self.vertical.count_ones()
    }

    pub(crate) fn iter(mut self) -> impl Iterator<Item = Wall> {
        std::iter::from_fn(move || {
            let (set, orientation) = match self {
                Self { horizontal: 0, vertical: 0 } => return None,
                Self { horizontal: 0, .. } => (&mut self.vertical, Orientation::Vertical),
                _ => (&mut self.horizontal, Orientation::Horizontal),
            };
            let index = set.trailing_zeros() as u8;
            *set &= *set - 1;
            Some(Wall::at(index % STRIDE, index / STRIDE, orientation))
        })
    }

    /// Every midpoint that these walls lie on or end at.
    fn points(self) -> u128 {
        let Self { horizontal: h, vertical: v } = self;
        h | east(h) | west(h) | v | v << STRIDE | v >> STRIDE
    }
}

/// A board of some size with walls on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Walls {
    placed: WallSet,
    /// Spaces from which a step north is open.
    north: Spaces,
    /// Spaces from which a step east is open.
    east: Spaces,
    size: u8,
}

impl Walls {
    pub(crate) fn new(size: u8) -> Self {
        let (north, east) = (Spaces::block(size, size - 1), Spaces::block(size - 1, size));
        Self { placed: WallSet::default(), north, east, size }
    }

    pub(crate) fn size(&self) -> u8 {
        self.size
    }

    pub(crate) fn placed(&self) -> WallSet {
        self.placed
    }

    /// Adds a wall that [`Self::check_fit`] allows.
    pub(crate) fn place(&mut self, wall: Wall) {
        self.placed.toggle(wall);
        let first = Spaces::of(wall.space());
        let (open, along) = match wall.orientation() {
            Orientation::Horizontal => (&mut self.north, Direction::East),
            Orientation::Vertical => (&mut self.east, Direction::North),
        };
        *open = *open & !(first | first.shifted(along));
    }

    /// Whether the wall lies on the board and clear of the others, routes aside.
    pub(crate) fn check_fit(&self, wall: Wall) -> Result<(), IllegalMove> {
        if !wall.space().is_within(self.size - 1) {
            return Err(IllegalMove::WallOffTheBoard(wall));
        }
        match self.placed.and(Self::clashing(WallSet::of(wall))).iter().next() {
            Some(other) if other.orientation() == wall.orientation() => {
                Err(IllegalMove::Overlaps(other))
            }
            Some(other) => Err(IllegalMove::Crosses(other)),
            None => Ok(()),
        }
    }

    fn clashing(walls: WallSet) -> WallSet {
        let WallSet { horizontal: h, vertical: v } = walls;
        WallSet {
            horizontal: h | v | east(h) | west(h),
            vertical: h | v | v << STRIDE | v >> STRIDE,
        }
    }

    /// Every wall that fits, routes aside.
    pub(crate) fn fitting(&self) -> WallSet {
        let (inner, taken) = (midpoints(self.size - 1, self.size - 1), Self::clashing(self.placed));
        WallSet { horizontal: inner & !taken.horizontal, vertical: inner & !taken.vertical }
    }

    /// Walls that touch the rim or another wall at two of their three points. No other wall can
    /// close a loop, so no other can seal anyone off.
    pub(crate) fn closing(&self) -> WallSet {
        let (points, last) = (self.placed.points(), self.size - 2);
        let two_of = |a: u128, b: u128| points & (a | b) | a & b;
        let first_row = midpoints(STRIDE, 1);
        WallSet {
            horizontal: two_of(east(points) | FIRST_COLUMN, west(points) | FIRST_COLUMN << last),
            vertical: two_of(
                points << STRIDE | first_row,
                points >> STRIDE | first_row << (last * STRIDE),
            ),
        }
    }

    /// The next space that way, unless the rim or a wall is in between.
    pub(crate) fn step(&self, from: Space, direction: Direction) -> Option<Space> {
        let to = from.neighbour(direction, self.size)?;
        let is_open = match direction {
            Direction::North => self.north.contains(from),
            Direction::East => self.east.contains(from),
            Direction::South => self.north.contains(to),
            Direction::West => self.east.contains(to),
        };
        is_open.then_some(to)
    }

    /// The wall that stops a step, if one does.
    pub(crate) fn blocker(&self, from: Space, direction: Direction) -> Option<Wall> {
        let low = from.min(from.neighbour(direction, self.size)?);
        let (column, row) = (low.column(), low.row());
        let (orientation, before) = match direction {
            Direction::North | Direction::South => {
                (Orientation::Horizontal, (column.wrapping_sub(1), row))
            }
            Direction::East | Direction::West => {
                (Orientation::Vertical, (column, row.wrapping_sub(1)))
            }
        };
        [(column, row), before]
            .into_iter()
            .filter_map(|(column, row)| Wall::new(column, row, orientation))
            .find(|&wall| self.placed.contains(wall))
    }

    /// The set, with every space that is one open step from it.
    pub(crate) fn spread(&self, set: Spaces) -> Spaces {
        set | (set & self.north).shifted(Direction::North)
            | (set & self.east).shifted(Direction::East)
            | set.shifted(Direction::South) & self.north
            | set.shifted(Direction::West) & self.east
    }

    /// The fewest steps from any space of one set to any space of the other.
    pub(crate) fn distance(&self, from: Spaces, to: Spaces) -> Option<u8> {
        let (mut reached, mut steps) = (from, 0);
        while (reached & to).is_empty() {
            let next = self.spread(reached);
            if next == reached {
                return None;
            }
            (reached, steps) = (next, steps + 1);
        }
        Some(steps)
    }

    /// Every space that has a route to the set.
    pub(crate) fn region(&self, mut set: Spaces) -> Spaces {
        loop {
            let next = self.spread(set);
            if next == set {
                return set;
            }
            set = next;
        }
    }
}
