//! Pausing a game, and slowing one down that only AIs play.

use super::Host;
use crate::{
    protocol::{Body, Offer, Pause, Stage},
    session::Denied,
};

impl Host {
    pub(in crate::session) fn pause(&self) -> Option<Pause> {
        let log = self.replica.log()?;
        if self.stage() != Stage::Playing || log.game().outcome().is_some() {
            return None;
        }
        let is_here = |&seat: &_| self.replica.holds(seat);
        if self.tempo.is_paused {
            Some(Pause::Agreed)
        } else if self.tempo.is_covered && log.voters(Offer::Pause).iter().all(is_here) {
            Some(Pause::Covered)
        } else if self.tempo.held.is_some() {
            Some(Pause::Pacing)
        } else {
            None
        }
    }

    pub(in crate::session) fn set_paused(&mut self, is_paused: bool) {
        self.tempo.is_paused = is_paused;
        self.tempo.is_stepping = false;
    }

    /// Says whether the board is hidden here. That pauses a game in which no person plays elsewhere.
    pub(crate) fn set_covered(&mut self, now: u64, is_covered: bool) {
        self.replica.wake(now);
        self.tempo.is_covered = is_covered;
        self.follow_clock(now);
    }

    /// Whether a game is on in which only AIs still play.
    pub(crate) fn is_watched(&self) -> bool {
        let log = self.replica.log().filter(|_| self.stage() == Stage::Playing);
        log.is_some_and(|log| log.game().outcome().is_none() && log.voters(Offer::Pause).is_empty())
    }

    /// Sets the least time between the moves of a watched game.
    pub(crate) fn set_pace(&mut self, pace_ms: u64) {
        self.tempo.pace_ms = pace_ms;
    }

    /// Lets a watched game have one more turn, and then pauses it.
    pub(crate) fn step(&mut self) -> Result<(), Denied> {
        if !self.is_watched() {
            return Err(Denied::NotWatching);
        }
        self.tempo.is_paused = false;
        self.tempo.is_stepping = true;
        Ok(())
    }

    pub(crate) fn is_stepping(&self) -> bool {
        self.tempo.is_stepping
    }

    pub(super) fn is_too_soon(&self, now: u64) -> bool {
        let last_entry_at = self.replica.log().map_or(0, |log| log.last().at_ms);
        !self.tempo.is_stepping && now < last_entry_at + self.tempo.pace_ms && self.is_watched()
    }

    pub(super) fn release_held_move(&mut self, now: u64) {
        if self.pause() == Some(Pause::Pacing)
            && self.is_whole()
            && !self.is_too_soon(now)
            && let Some(held) = self.tempo.held.take()
            && let Err(denied) = self.commit_after(now, held.used_ms, Body::Play(held.signed))
        {
            tracing::warn!(?denied, "a move that was held back cannot be recorded");
        }
    }
}
