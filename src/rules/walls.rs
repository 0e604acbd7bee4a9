//! The walls on a board, and the steps that they leave open.

use super::{
    Direction::{self, East, North, South, West},
    IllegalMove, Links, Orientation, Space, Spaces, Wall, WallSet,
};

/// A board of some size with walls on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Walls {
    placed: WallSet,
    open: Links,
    size: u8,
}

impl Walls {
    pub(crate) fn new(size: u8) -> Self {
        let board = Spaces::board(size);
        let open = Links { north: board, east: board }.within(board);
        Self { placed: WallSet::default(), open, size }
    }

    #[inline(always)]
    pub(crate) fn size(&self) -> u8 {
        self.size
    }

    #[inline(always)]
    pub(crate) fn placed(&self) -> WallSet {
        self.placed
    }

    /// The steps that no wall blocks.
    #[inline(always)]
    pub(crate) fn open(&self) -> Links {
        self.open
    }

    /// Adds a wall that [`Self::check_fit`] allows.
    #[inline(always)]
    pub(crate) fn place(&mut self, wall: Wall) {
        self.placed = self.placed.or(WallSet::of(wall));
        self.open = self.open.without(self.placed);
    }

    /// Whether the wall lies on the board and clear of the others, routes aside.
    pub(crate) fn check_fit(&self, wall: Wall) -> Result<(), IllegalMove> {
        if !wall.space().is_within(self.size - 1) {
            return Err(IllegalMove::WallOffTheBoard(wall));
        }
        match self.placed.and(WallSet::of(wall).clashing()).iter().next() {
            Some(other) if other.orientation() == wall.orientation() => {
                Err(IllegalMove::Overlaps(other))
            }
            Some(other) => Err(IllegalMove::Crosses(other)),
            None => Ok(()),
        }
    }

    /// Every wall that fits, routes aside.
    #[inline(always)]
    pub(crate) fn fitting(&self) -> WallSet {
        let inner = Spaces::board(self.size - 1);
        WallSet { horizontal: inner, vertical: inner }.minus(self.placed.clashing())
    }

    /// The walls that have an end on the rim, placed or not.
    #[inline(always)]
    pub(crate) fn at_rim(&self) -> WallSet {
        let edge = |side| Spaces::edge(side, self.size - 1);
        WallSet { horizontal: edge(West) | edge(East), vertical: edge(North) | edge(South) }
    }

    /// The midpoints that placed walls lie on or end at.
    #[inline(always)]
    pub(crate) fn points(&self) -> Spaces {
        self.placed.points() & Spaces::board(self.size - 1)
    }

    /// Those of some walls that may close a loop. No other wall can seal anyone off.
    #[inline(always)]
    pub(crate) fn closing(&self, walls: WallSet) -> WallSet {
        /// Three joined walls, the fewest that a fourth can make into a loop, cover this many.
        const POINTS_OF_A_CUP: u32 = 7;
        let (points, rim) = (self.points(), self.at_rim());
        let walls = walls.and(WallSet::bridging(points, rim));
        if walls.is_empty() {
            return walls;
        }
        let WallSet { horizontal: h, vertical: v } = self.placed;
        let along = Links { north: v | v.shifted(South), east: h | h.shifted(West) };
        let grounded = along.region(h & rim.horizontal | v & rim.vertical) & points;
        let mut closing = WallSet::bridging(grounded, rim);
        // Away from the rim, a loop needs a group of walls that lie both ways.
        let mut joints = (along.north | along.north.shifted(North))
            & (along.east | along.east.shifted(East))
            & points
            & !grounded;
        while let Some(joint) = joints.iter().next() {
            let group = along.region(Spaces::of(joint));
            if group.len() >= POINTS_OF_A_CUP {
                closing = closing.or(WallSet::bridging(group, WallSet::default()));
            }
            joints = joints & !group;
        }
        walls.and(closing)
    }

    /// The next space that way, unless the rim or a wall is in between.
    pub(crate) fn step(&self, from: Space, direction: Direction) -> Option<Space> {
        let to = from.neighbour(direction, self.size)?;
        let is_open = match direction {
            North => self.open.north.contains(from),
            East => self.open.east.contains(from),
            South => self.open.north.contains(to),
            West => self.open.east.contains(to),
        };
        is_open.then_some(to)
    }

    /// The wall that stops a step, if one does.
    pub(crate) fn blocker(&self, from: Space, direction: Direction) -> Option<Wall> {
        let low = from.min(from.neighbour(direction, self.size)?);
        let (column, row) = (low.column(), low.row());
        let (orientation, before) = match direction {
            North | South => (Orientation::Horizontal, (column.wrapping_sub(1), row)),
            East | West => (Orientation::Vertical, (column, row.wrapping_sub(1))),
        };
        [(column, row), before]
            .into_iter()
            .filter_map(|(column, row)| Wall::new(column, row, orientation))
            .find(|&wall| self.placed.contains(wall))
    }
}
