//! The arithmetic of a game clock. Whoever keeps the time says how long each turn took.

use super::{Move, Seat, Settings, Turn};

/// Each seat's time left, as of the start of the present turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Banks {
    left_ms: [u32; 4],
    increment_ms: [u32; 4],
    /// Moves that were taken back. Their increments stay, and are not earned a second time.
    paid_ahead: [u32; 4],
    after_turn_ms: Vec<u32>,
}

impl Banks {
    /// Full banks, if the game has a game clock.
    pub(crate) fn new(settings: Settings) -> Option<Self> {
        let (mut left_ms, mut increment_ms) = ([0; 4], [0; 4]);
        for seat in settings.seats() {
            let time = settings.time_of(seat)?;
            left_ms[seat.index()] = u32::from(time.bank_seconds()) * 1000;
            increment_ms[seat.index()] = u32::from(time.increment_seconds()) * 1000;
        }
        Some(Self { left_ms, increment_ms, paid_ahead: [0; 4], after_turn_ms: Vec::new() })
    }

    pub(crate) fn left_ms(&self, seat: Seat) -> u32 {
        self.left_ms[seat.index()]
    }

    /// What the seat's next move will add.
    pub(crate) fn next_increment_ms(&self, seat: Seat) -> u32 {
        if self.paid_ahead[seat.index()] > 0 { 0 } else { self.increment_ms[seat.index()] }
    }

    /// For each turn, its player's time left after it.
    pub(crate) fn after_turn_ms(&self) -> &[u32] {
        &self.after_turn_ms
    }

    pub(crate) fn charge(&mut self, seat: Seat, used_ms: u32) {
        self.left_ms[seat.index()] = self.left_ms(seat).saturating_sub(used_ms);
    }

    /// Gives the increment for a turn whose time has been charged.
    pub(crate) fn add_turn(&mut self, turn: Turn) {
        let place = turn.seat.index();
        if turn.mv != Move::Resign {
            self.left_ms[place] += self.next_increment_ms(turn.seat);
            self.paid_ahead[place] = self.paid_ahead[place].saturating_sub(1);
        }
        self.after_turn_ms.push(self.left_ms[place]);
    }

    /// Forgets the latest turns. No bank changes.
    pub(crate) fn take_back(&mut self, turns: &[Turn]) {
        for turn in turns {
            self.after_turn_ms.pop();
            if turn.mv != Move::Resign {
                self.paid_ahead[turn.seat.index()] += 1;
            }
        }
    }
}
