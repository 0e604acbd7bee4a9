//! What a turn costs its player, and when a clock has run out.

use super::Host;
use crate::{
    protocol::{Body, Log, Proposal},
    session::timing::{DELAY_ALLOWANCE_MS, FIRST_ROUND_ALLOWANCE_MS, HEARTBEAT_MS},
};

/// A move made in the turn clock's last instant still has this long to arrive.
const GRACE_MS: u64 = 300;

impl Host {
    /// A guest pays the time that it says it thought, but never less than the host's own measure
    /// short of the allowance, and never more than that measure.
    pub(super) fn time_to_charge(&self, now: u64, proposal: &Proposal) -> u32 {
        let measured_ms = self.used_ms(now);
        match (proposal.thought_ms, self.replica.log()) {
            (Some(thought_ms), Some(log)) if log.banks().is_some() => {
                thought_ms.clamp(measured_ms.saturating_sub(allowance_ms(log)), measured_ms)
            }
            _ => measured_ms,
        }
    }

    pub(super) fn call_time_out(&mut self, now: u64) {
        let Some(log) = self.replica.log().filter(|_| self.is_running()) else { return };
        let Some(body) = self.expiry(now, log) else { return };
        // A player whose link has gone quiet is about to be lost, which stops the clock instead.
        let mover = log.player(log.game().position().turn()).ok();
        let heard = mover.and_then(|it| self.replica.contacts.heard(self.peer_of(it.key)?));
        if heard.is_none_or(|heard| now < heard + 2 * HEARTBEAT_MS)
            && let Err(denied) = self.commit(now, body)
        {
            tracing::warn!(?denied, "a time-out cannot be recorded");
        }
    }

    /// The entry for whichever of the two clocks has run out.
    fn expiry(&self, now: u64, log: &Log) -> Option<Body> {
        let used_ms = self.used_ms(now);
        if let Some(bank_ms) = log.movers_bank_ms().filter(|&bank_ms| used_ms >= bank_ms) {
            // A guest's move that was made in time may still be on its way.
            let is_here = self.replica.holds(log.game().position().turn());
            return (is_here || used_ms > bank_ms + allowance_ms(log)).then_some(Body::OutOfTime);
        }
        (u64::from(used_ms) >= log.turn_limit_ms()? + GRACE_MS).then_some(Body::TimeOut)
    }
}

/// How much of the present turn may be put down to a guest's link.
fn allowance_ms(log: &Log) -> u32 {
    let is_first_round = log.game().turns().len() < log.game().settings().players().into();
    if is_first_round { FIRST_ROUND_ALLOWANCE_MS } else { DELAY_ALLOWANCE_MS }
}
