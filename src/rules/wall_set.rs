//! A set of walls as two bitboards.

use super::{
    Direction::{East, North, South, West},
    Orientation, Spaces, Wall,
};

/// Walls by their midpoints, each of which has the place of the space south-west of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct WallSet {
    pub(crate) horizontal: Spaces,
    pub(crate) vertical: Spaces,
}

impl WallSet {
    #[inline(always)]
    pub(crate) fn of(wall: Wall) -> Self {
        let place = Spaces::of(wall.space());
        match wall.orientation() {
            Orientation::Horizontal => Self { horizontal: place, vertical: Spaces::EMPTY },
            Orientation::Vertical => Self { horizontal: Spaces::EMPTY, vertical: place },
        }
    }

    #[inline(always)]
    pub(crate) fn contains(self, wall: Wall) -> bool {
        !self.and(Self::of(wall)).is_empty()
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        (self.horizontal | self.vertical).is_empty()
    }

    #[inline(always)]
    pub(crate) fn and(self, other: Self) -> Self {
        Self {
            horizontal: self.horizontal & other.horizontal,
            vertical: self.vertical & other.vertical,
        }
    }

    #[inline(always)]
    pub(crate) fn or(self, other: Self) -> Self {
        Self {
            horizontal: self.horizontal | other.horizontal,
            vertical: self.vertical | other.vertical,
        }
    }

    #[inline(always)]
    pub(crate) fn minus(self, other: Self) -> Self {
        self.and(Self { horizontal: !other.horizontal, vertical: !other.vertical })
    }

    #[inline(always)]
    pub(crate) fn len(self) -> u32 {
        self.horizontal.len() + self.vertical.len()
    }

    /// The midpoints of the walls that lie one way.
    #[inline(always)]
    pub(crate) fn lying(self, orientation: Orientation) -> Spaces {
        match orientation {
            Orientation::Horizontal => self.horizontal,
            Orientation::Vertical => self.vertical,
        }
    }

    #[inline(always)]
    pub(crate) fn iter(self) -> impl Iterator<Item = Wall> {
        let walls =
            |way| self.lying(way).iter().map(move |at| Wall::at(at.column(), at.row(), way));
        walls(Orientation::Horizontal).chain(walls(Orientation::Vertical))
    }

    /// Every midpoint that these walls lie on or end at.
    #[inline(always)]
    pub(crate) fn points(self) -> Spaces {
        let Self { horizontal, vertical } = self.clashing();
        horizontal | vertical
    }

    /// These walls, and all that would overlap or cross them.
    #[inline(always)]
    pub(crate) fn clashing(self) -> Self {
        let Self { horizontal: h, vertical: v } = self;
        Self {
            horizontal: h | v | h.shifted(East) | h.shifted(West),
            vertical: h | v | v.shifted(North) | v.shifted(South),
        }
    }

    /// The walls that have one of their three points in a set.
    #[inline(always)]
    pub(crate) fn touching(points: Spaces) -> Self {
        Self { horizontal: points, vertical: points }.clashing()
    }

    /// The walls that have two of their three points in a set. The walls of `rim` count as having
    /// one end in it already.
    #[inline(always)]
    pub(crate) fn bridging(points: Spaces, rim: Self) -> Self {
        let two_of =
            |rim: Spaces, a: Spaces, b: Spaces| (points | rim) & (a | b) | points & rim | a & b;
        Self {
            horizontal: two_of(rim.horizontal, points.shifted(East), points.shifted(West)),
            vertical: two_of(rim.vertical, points.shifted(North), points.shifted(South)),
        }
    }
}
