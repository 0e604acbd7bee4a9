//! Where a wall may go.

use super::{IllegalMove, Position, Seat, Wall, WallSet};

impl Position {
    /// The legal walls of the player whose turn it is.
    #[inline(always)]
    pub(crate) fn wall_moves(&self) -> WallSet {
        if self.walls_left(self.turn) == 0 {
            return WallSet::default();
        }
        let (mut legal, open) = (self.walls.fitting(), self.walls.open());
        let closing = self.walls.closing(legal);
        if closing.is_empty() {
            return legal;
        }
        for seat in self.playing() {
            let (from, to) = (self.origins(seat), self.goal_spaces(seat));
            // A route that survives all of them at once clears them all, and that is the usual case.
            if open.without(closing.and(legal)).distance(from, to).is_some() {
                continue;
            }
            let corridor = open.within(self.corridor(seat).spaces);
            for wall in closing.and(legal).and(corridor.cutting()).iter().map(WallSet::of) {
                if open.without(wall).distance(from, to).is_none() {
                    legal = legal.minus(wall);
                }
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
        let open = self.walls.open().without(WallSet::of(wall));
        self.playing()
            .find(|&seat| open.distance(self.origins(seat), self.goal_spaces(seat)).is_none())
    }
}
