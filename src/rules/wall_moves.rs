//! Where a wall may go.

use super::{IllegalMove, Position, Seat, Wall, walls::WallSet};

impl Position {
    /// The legal walls of the player whose turn it is.
    pub(crate) fn wall_moves(&self) -> WallSet {
        if self.walls_left(self.turn) == 0 {
            return WallSet::default();
        }
        let mut legal = self.walls.fitting();
        for wall in legal.and(self.walls.closing()).iter() {
            if self.sealed_by(wall).is_some() {
                legal.toggle(wall);
            }
        }
        legal
    }

    pub(super) fn check_wall(&self, wall: Wall) -> Result<(), IllegalMove> {
        if self.walls_left(self.turn) == 0 {
            return Err(IllegalMove::NoWallsLeft(self.turn));
        }
        self.walls.check_fit(wall)?;
        self.sealed_by(wall).map_or(Ok(()), |seat| Err(IllegalMove::SealsOff(seat)))
    }

    /// The first player whom a fitting wall would leave without a route.
    fn sealed_by(&self, wall: Wall) -> Option<Seat> {
        let mut walls = self.walls;
        walls.place(wall);
        self.playing()
            .find(|&seat| walls.distance(self.origins(seat), self.goal_spaces(seat)).is_none())
    }
}
