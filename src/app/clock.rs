//! A game's clocks as the front ends show them.

use std::time::{Duration, Instant};

use crate::rules::Seat;

/// A clock with this little left shows tenths, and warns.
pub(crate) const LAST_SECONDS: Duration = Duration::from_secs(10);

/// The turn clock and the game clock. They run on between views.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Clock {
    pub(super) limit: Option<Duration>,
    pub(super) used: Duration,
    pub(super) running_since: Option<Instant>,
    /// Each seat's time as the present turn began, if the game has a game clock.
    pub(super) banks: Option<[Duration; 4]>,
    /// Whose time is being used, until the game is over.
    pub(super) mover: Option<Seat>,
}

impl Clock {
    pub(crate) fn used(&self) -> Duration {
        self.used + self.running_since.map_or(Duration::ZERO, |since| since.elapsed())
    }

    pub(crate) fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// The time left in this turn, if the game has a turn clock.
    pub(crate) fn left(&self) -> Option<Duration> {
        self.limit.map(|limit| limit.saturating_sub(self.used()))
    }

    /// A seat's time left for the whole game, if the game has a game clock.
    pub(crate) fn bank(&self, seat: Seat) -> Option<Duration> {
        let used = if self.mover == Some(seat) { self.used() } else { Duration::ZERO };
        Some(self.banks?[seat.index()].saturating_sub(used))
    }

    /// How long until the mover's clock, with this much left, looks different. `None` if it stands.
    pub(crate) fn next_change(&self, left: Duration) -> Option<Duration> {
        /// Makes sure that the change has happened by then.
        const MARGIN_MS: u32 = 20;
        let step_ms = if left <= LAST_SECONDS { 100 } else { 1000 };
        let wait = Duration::from_millis((left.subsec_millis() % step_ms + MARGIN_MS).into());
        (self.is_running() && !left.is_zero()).then_some(wait)
    }

    /// Whether either clock will end a turn that nobody plays.
    pub(crate) fn is_on(&self) -> bool {
        self.limit.is_some() || self.banks.is_some()
    }
}

/// A time left as a clock shows it: `1:04:51`, `4:51`, and in the last seconds `0:09.3`. It is
/// rounded up, so that only an empty clock shows nothing left.
pub(crate) fn clock_face(left: Duration) -> String {
    let tenths = left.as_millis().div_ceil(100);
    if left <= LAST_SECONDS {
        return format!("0:{:02}.{}", tenths / 10, tenths % 10);
    }
    let seconds = tenths.div_ceil(10);
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

#[test]
fn a_clock_shows_tenths_in_its_last_ten_seconds() {
    let times_ms = [10_800_000, 3_599_001, 299_001, 10_001, 10_000, 9_250, 1, 0];
    assert_eq!(
        times_ms.map(|ms| clock_face(Duration::from_millis(ms))),
        ["3:00:00", "1:00:00", "5:00", "0:11", "0:10.0", "0:09.3", "0:00.1", "0:00.0"]
    );
}
