//! A position as a search sees it: with every player's shortest routes, and a key.

use crate::rules::{Corridor, Links, Move, Position, Seat, Token, Wall, WallSet};

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) position: Position,
    pub(super) corridors: [Corridor; 4],
    pub(super) key: u64,
}

/// A number that looks random, for each fact about a position.
#[inline(always)]
fn scrambled(kind: usize, seat: Seat, value: usize) -> u64 {
    let fact = (1 + kind * 4 + seat.index() + value * 32) as u64;
    let mixed = fact.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb)
}

#[inline(always)]
fn seat_key(position: &Position, seat: Seat) -> u64 {
    let place = match position.token(seat) {
        Token::On(space) => space.index(),
        Token::Waiting => 255,
        _ => 254,
    };
    scrambled(0, seat, place + 256 * usize::from(position.walls_left(seat)))
}

#[inline(always)]
fn wall_key(wall: Wall) -> u64 {
    scrambled(1 + wall.orientation() as usize, Seat::Blue, wall.space().index())
}

impl Node {
    #[inline(always)]
    pub(super) fn new(position: &Position) -> Self {
        let mut key = scrambled(3, position.turn(), 0);
        for seat in position.seats() {
            key ^= seat_key(position, seat);
        }
        key = position.walls().fold(key, |key, wall| key ^ wall_key(wall));
        Self { key, ..Self::without_key(position) }
    }

    /// A node with 0 for its key, where no table needs one.
    #[inline(always)]
    pub(super) fn without_key(position: &Position) -> Self {
        let mut corridors = [Corridor::default(); 4];
        for seat in position.seats() {
            corridors[seat.index()] = position.corridor(seat);
        }
        Self { position: *position, corridors, key: 0 }
    }

    /// The node after a legal move. Routes that the move leaves alone are kept.
    #[inline(always)]
    pub(super) fn after(&self, mv: Move) -> Self {
        let (mover, mut next) = (self.position.turn(), *self);
        next.position.apply(mv);
        next.key = self.key_after(mv, &next.position);
        match mv {
            Move::Wall(wall) => {
                for seat in self.position.seats() {
                    if !self.route(seat).cutting().and(WallSet::of(wall)).is_empty() {
                        next.corridors[seat.index()] = next.position.corridor(seat);
                    }
                }
            }
            Move::Pass => {}
            _ => next.corridors[mover.index()] = next.position.corridor(mover),
        }
        next
    }

    #[inline(always)]
    fn key_after(&self, mv: Move, next: &Position) -> u64 {
        let mover = self.position.turn();
        let wall = if let Move::Wall(wall) = mv { wall_key(wall) } else { 0 };
        let turns = scrambled(3, mover, 0) ^ scrambled(3, next.turn(), 0);
        self.key ^ wall ^ turns ^ seat_key(&self.position, mover) ^ seat_key(next, mover)
    }

    /// The moves that a player alone on the board needs to win.
    #[inline(always)]
    pub(super) fn steps(&self, seat: Seat) -> i32 {
        i32::from(self.corridors[seat.index()].steps)
    }

    /// The seat that comes some turns after the mover's, resigned ones counted.
    #[inline(always)]
    pub(super) fn seat_after(&self, turns: usize) -> Seat {
        let (index, players) = (self.position.turn().index() + turns, self.position.players());
        Seat::ALL[if index >= players { index - players } else { index } % 4]
    }

    /// How many turns after the mover's a seat comes, resigned ones counted.
    #[inline(always)]
    pub(super) fn turns_until(&self, seat: Seat) -> usize {
        let (own, mover) = (seat.index(), self.position.turn().index());
        if own >= mover { own - mover } else { own + self.position.players() - mover }
    }

    #[inline(always)]
    pub(super) fn is_playing(&self, seat: Seat) -> bool {
        self.position.token(seat) != Token::Gone
    }

    /// The steps of all a player's shortest routes.
    #[inline(always)]
    pub(super) fn route(&self, seat: Seat) -> Links {
        self.position.board().open().within(self.corridors[seat.index()].spaces)
    }

    /// The walls that the players who are still in the game have yet to place.
    #[inline(always)]
    pub(super) fn walls_in_hand(&self) -> u8 {
        let walls = |seat| self.position.walls_left(seat) * u8::from(self.is_playing(seat));
        Seat::ALL.into_iter().map(walls).fold(0, u8::saturating_add)
    }

    /// The mover's rival who would finish first.
    #[inline(always)]
    pub(super) fn leading_rival(&self) -> Seat {
        self.leading_rival_of(self.position.turn())
    }

    #[inline(always)]
    pub(super) fn leading_rival_of(&self, own: Seat) -> Seat {
        if self.position.players() == 2 {
            return Seat::ALL[own.index() ^ 1];
        }
        let seats = (0..self.position.players()).map(|turns| self.seat_after(turns));
        let rivals = seats.filter(|&seat| seat != own && self.is_playing(seat));
        rivals.min_by_key(|&seat| self.steps(seat)).unwrap_or(own)
    }
}
