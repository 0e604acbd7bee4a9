//! A guest's own watch. It times the guest's moves, and checks the host's game clock.

use crate::{
    protocol::{GameId, Hash, Log, Offer},
    session::{Replica, SessionNotice, TurnClock, timing::SILENCE_MS},
};

/// Jitter evens out over a game. A difference of this much in all does not come from that.
const TOLERANCE_MS: i64 = 3_000;

#[derive(Default)]
pub(super) struct ClockAudit {
    /// Unlike the clock that is shown, it is never set by what the host says.
    watch: TurnClock,
    game: Option<GameId>,
    /// The latest turn in which play stood still, so that the two clocks may rightly differ.
    interrupted_turn: Option<Hash>,
    /// What the host has charged this guest beyond its watch, and has spared itself.
    hosts_gain_ms: i64,
    has_warned: bool,
}

impl ClockAudit {
    pub(super) fn follow(&mut self, now: u64, log: Option<&Log>, is_running: bool) {
        if self.game != log.map(Log::id) {
            *self = Self { game: log.map(Log::id), ..Self::default() };
        }
        self.watch.follow(now, log, is_running);
        if !is_running {
            self.interrupted_turn = log.map(Log::turn_opener);
        }
    }

    pub(super) fn skip(&mut self, from: u64, now: u64) {
        self.watch.skip(from, now);
    }

    /// For how long this guest has seen the present turn, while play was running.
    pub(super) fn seen_ms(&self, now: u64) -> u32 {
        self.watch.used_ms_to_send(now)
    }

    /// Compares the host's charge for the turn that is ending with the watch. `thought_ms` is what
    /// this guest said of its move, if the turn is its own.
    pub(super) fn compare(
        &mut self,
        now: u64,
        replica: &Replica,
        charged_ms: u32,
        thought_ms: Option<u32>,
    ) {
        let Some(log) = replica.log() else { return };
        if self.interrupted_turn == Some(log.turn_opener()) {
            return;
        }
        let watched_ms = thought_ms.unwrap_or(self.seen_ms(now));
        let excess_ms = i64::from(charged_ms) - i64::from(watched_ms);
        if replica.holds(log.game().position().turn()) {
            self.hosts_gain_ms += excess_ms;
        } else if is_hosts_turn(log) {
            self.hosts_gain_ms -= excess_ms;
        }
    }

    /// A warning for a person who plays here, once in a game. It proves nothing, since a slow link
    /// or a stalled machine looks the same, and so the game goes on.
    pub(super) fn take_doubt(&mut self, now: u64, replica: &Replica) -> Option<SessionNotice> {
        let log = replica.log().filter(|_| !self.has_warned)?;
        let bank_ms = log.movers_bank_ms()?;
        let mut gain_ms = self.hosts_gain_ms;
        // A host can also sit on an empty bank, and never call its own loss.
        let overdue_ms = i64::from(self.seen_ms(now)) - i64::from(bank_ms);
        if is_hosts_turn(log) && overdue_ms > SILENCE_MS as i64 {
            gain_ms = gain_ms.max(overdue_ms);
        }
        let plays_here = || log.voters(Offer::Rematch).into_iter().any(|seat| replica.holds(seat));
        if gain_ms <= TOLERANCE_MS || !plays_here() {
            return None;
        }
        self.has_warned = true;
        Some(SessionNotice::ClockDoubted { seconds: gain_ms as u64 / 1000 })
    }
}

fn is_hosts_turn(log: &Log) -> bool {
    log.player(log.game().position().turn()).is_ok_and(|mover| mover.key == log.last().host)
}
