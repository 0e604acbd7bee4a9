//! The time used in the present turn.

use crate::protocol::{Hash, Log};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TurnClock {
    /// The entry that began the turn.
    opened_by: Option<Hash>,
    used_ms: u64,
    running_since: Option<u64>,
}

impl TurnClock {
    /// A clock that stands where it stood when a log was saved.
    pub(super) fn as_saved(log: &Log) -> Self {
        let used_ms = log.turn_used_ms().into();
        Self { opened_by: Some(log.turn_opener()), used_ms, running_since: None }
    }

    /// The time used, as entries and messages hold it.
    pub(super) fn used_ms_to_send(&self, now: u64) -> u32 {
        u32::try_from(self.used_ms(now)).unwrap_or(u32::MAX)
    }

    pub(crate) fn used_ms(&self, now: u64) -> u64 {
        self.used_ms + self.running_since.map_or(0, |since| now.saturating_sub(since))
    }

    /// The time used until it last started, and when that was if it is running.
    pub(crate) fn reading(&self) -> (u64, Option<u64>) {
        (self.used_ms, self.running_since)
    }

    /// Restarts for a new turn, and starts or stops as the game does.
    pub(super) fn follow(&mut self, now: u64, log: Option<&Log>, is_running: bool) {
        let opened_by = log.map(Log::turn_opener);
        if opened_by != self.opened_by {
            *self = Self { opened_by, ..Self::default() };
        }
        if is_running != self.running_since.is_some() {
            (self.used_ms, self.running_since) = (self.used_ms(now), is_running.then_some(now));
        }
    }

    /// Leaves out the time from `from` to `now`.
    pub(super) fn skip(&mut self, from: u64, now: u64) {
        if self.running_since.is_some() {
            (self.used_ms, self.running_since) = (self.used_ms(from), Some(now));
        }
    }

    /// Takes the host's reading, unless it differs by no more than a message's travel.
    pub(super) fn correct(&mut self, now: u64, used_ms: u64) {
        const SLACK_MS: u64 = 250;
        if self.used_ms(now).abs_diff(used_ms) > SLACK_MS {
            (self.used_ms, self.running_since) = (used_ms, self.running_since.map(|_| now));
        }
    }
}
