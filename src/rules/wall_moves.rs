//! Where a wall may go.

use super::{Corridor, IllegalMove, Position, Seat, Wall, WallSet};

impl Position {
    /// The legal walls of the player whose turn it is.
    #[inline(always)]
    pub(crate) fn wall_moves(&self) -> WallSet {
        if self.walls_left(self.turn) == 0 {
            return WallSet::default();
        }
        self.wall_moves_given(None, self.walls.closing(self.walls.fitting()))
    }

    /// [`Self::wall_moves`], for a caller that knows the fitting walls that may close a loop. It is
    /// quicker if the caller also knows every player's corridor.
    #[inline(always)]
    pub(crate) fn wall_moves_given(
        &self,
        corridors: Option<&[Corridor; 4]>,
        closing: WallSet,
    ) -> WallSet {
        if self.walls_left(self.turn) == 0 {
            return WallSet::default();
        }
        let (mut legal, open) = (self.walls.fitting(), self.walls.open());
        if closing.is_empty() {
            return legal;
        }
        for seat in self.playing() {
            let (from, to) = (self.origins(seat), self.goal_spaces(seat));
            let known = corridors.map(|corridors| open.within(corridors[seat.index()].spaces));
            let suspects = closing.and(known.map_or(legal, |known| known.cutting().and(legal)));
            // A route that survives all of them at once clears them all, and that is the usual case.
            if suspects.is_empty() || open.without(suspects).distance(from, to).is_some() {
                continue;
            }
            let corridor = match known {
                Some(known) => known,
                None => open.within(self.corridor(seat).spaces),
            };
            for wall in suspects.and(corridor.cutting()).iter().map(WallSet::of) {
                if open.without(wall).distance(from, to).is_none() {
                    legal = legal.minus(wall);
                }
            }
        }
        legal
    }

    /// Whether a wall is among [`Self::wall_moves`].
    #[inline(always)]
    pub(crate) fn allows_wall(&self, wall: Wall) -> bool {
        let may_close = || WallSet::bridging(self.walls.points(), self.walls.at_rim());
        self.walls_left(self.turn) > 0
            && self.walls.fitting().contains(wall)
            && !(may_close().contains(wall) && self.sealed_by(wall).is_some())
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
