//! Flood fills over a grid: between spaces for routes, and along walls for loops.

use super::{
    Direction::{East, North, South, West},
    Spaces, WallSet,
};

/// Which neighbours of a grid are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Links {
    /// Places joined to the one north of them.
    pub(crate) north: Spaces,
    /// Places joined to the one east of them.
    pub(crate) east: Spaces,
}

/// All the shortest routes between two sets of spaces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Corridor {
    pub(crate) steps: u8,
    /// Every space that lies on one of them.
    pub(crate) spaces: Spaces,
}

impl Links {
    /// The set, with every place that is one link from it.
    #[inline(always)]
    pub(crate) fn spread(self, set: Spaces) -> Spaces {
        set | (set & self.north).shifted(North)
            | (set & self.east).shifted(East)
            | set.shifted(South) & self.north
            | set.shifted(West) & self.east
    }

    /// The fewest steps from any place of one set to any place of the other.
    #[inline(always)]
    pub(crate) fn distance(self, from: Spaces, to: Spaces) -> Option<u8> {
        let (mut reached, mut steps) = (from, 0);
        while !reached.meets(to) {
            let next = self.spread(reached);
            if next == reached {
                return None;
            }
            (reached, steps) = (next, steps + 1);
        }
        Some(steps)
    }

    /// Every place that is joined to the set, however far.
    #[inline(always)]
    pub(crate) fn region(self, mut set: Spaces) -> Spaces {
        loop {
            let next = self.spread(set);
            if next == set {
                return set;
            }
            set = next;
        }
    }

    /// Floods out and walks back. Neighbours differ by at most one step, so distances modulo
    /// three are enough to tell the way back, and the whole search stays in registers.
    #[inline(always)]
    pub(crate) fn corridor(self, from: Spaces, to: Spaces) -> Option<Corridor> {
        let (mut reached, mut steps) = (from, 0);
        let (mut older, mut old, mut new) = (Spaces::EMPTY, Spaces::EMPTY, from);
        while !reached.meets(to) {
            let next = self.spread(reached);
            if next == reached {
                return None;
            }
            (older, old, new) = (old, new, older | next ^ reached);
            (reached, steps) = (next, steps + 1);
        }
        let mut front = reached & to;
        let mut spaces = front;
        for _ in 0..steps {
            front = self.spread(front) & old;
            spaces = spaces | front;
            (older, old, new) = (new, older, old);
        }
        Some(Corridor { steps, spaces })
    }

    /// The links that have both ends in a set.
    #[inline(always)]
    pub(crate) fn within(self, set: Spaces) -> Self {
        Self {
            north: self.north & set & set.shifted(South),
            east: self.east & set & set.shifted(West),
        }
    }

    /// The links that some walls leave open.
    #[inline(always)]
    pub(crate) fn without(self, walls: WallSet) -> Self {
        let WallSet { horizontal: h, vertical: v } = walls;
        Self {
            north: self.north & !(h | h.shifted(East)),
            east: self.east & !(v | v.shifted(North)),
        }
    }

    /// The walls that would cut one of these links, whether or not they fit.
    #[inline(always)]
    pub(crate) fn cutting(self) -> WallSet {
        let Self { north, east } = self;
        WallSet { horizontal: north | north.shifted(West), vertical: east | east.shifted(South) }
    }

    /// Those of [`Self::cutting`] that leave no link just past either end. Such a wall nearly
    /// always makes a corridor's route longer.
    #[inline(always)]
    pub(crate) fn choking(self) -> WallSet {
        let Self { north, east } = self;
        self.cutting().minus(WallSet {
            horizontal: north.shifted(East) | north.shifted(West).shifted(West),
            vertical: east.shifted(North) | east.shifted(South).shifted(South),
        })
    }
}
