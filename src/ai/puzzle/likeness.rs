//! Telling a new puzzle from a near copy of an old one.

use crate::rules::{Position, Wall, WallSet};

/// Boards that differ in no more walls than this are the same maze to a person.
const MOST_DIFFERING_WALLS: u32 = 3;

/// The walls of the puzzles so far.
#[derive(Default)]
pub(super) struct Mazes {
    /// Each with its board's size.
    known: Vec<(u8, WallSet)>,
}

impl Mazes {
    /// Adds a position's walls, as they are and in each mirror. With north and south swapped, it
    /// is the same puzzle for the other colour.
    pub(super) fn add(&mut self, position: &Position) {
        let size = position.size();
        for image in [*position, position.mirrored()] {
            let mut upside_down = WallSet::default();
            for wall in image.walls() {
                let (column, row) = (wall.space().column(), size - 2 - wall.space().row());
                upside_down =
                    upside_down.or(WallSet::of(Wall::at(column, row, wall.orientation())));
            }
            self.known.push((size, image.board().placed()));
            self.known.push((size, upside_down));
        }
    }

    /// Whether a position has much the same walls as one that was added, wherever the tokens are.
    pub(super) fn has_like(&self, position: &Position) -> bool {
        let walls = position.board().placed();
        self.known.iter().any(|&(size, known)| {
            let differing = known.minus(walls).len() + walls.minus(known).len();
            size == position.size() && differing <= MOST_DIFFERING_WALLS
        })
    }
}
