//! What a stranded peer needs to find the table at which its game goes on.

use crate::protocol::{Name, PeerKey, Witness};

/// Enough for every seat, and the keys that its player had before a restart.
const KEPT_FELLOWS: usize = 8;
const DIAL_INTERVAL_MS: u64 = 1_000;
const ASK_INTERVAL_MS: u64 = 250;
/// Another table that has not answered for this long is no longer offered.
const OFFER_LIFE_MS: u64 = 4_000;

/// Another player's table for this game, which is joined only if the player here says so.
pub(super) struct OtherTable {
    pub(super) peer: PeerKey,
    pub(super) name: Name,
    pub(super) seen_at: u64,
}

#[derive(Default)]
pub(super) struct Scout {
    /// Where the other players were last known to be, the latest first.
    fellows: Vec<Witness>,
    pub(super) offer: Option<OtherTable>,
    /// A host whose log turned out not to extend this peer's.
    pub(super) declined: Option<PeerKey>,
    dial_due: u64,
    ask_due: u64,
}

impl Scout {
    pub(super) fn fellows(&self) -> &[Witness] {
        &self.fellows
    }

    pub(super) fn remember(&mut self, fellow: &Witness) {
        if self.fellows.contains(fellow) {
            return;
        }
        // A player who restarts comes back at the same addresses with another key, or the reverse.
        self.fellows.retain(|known| {
            known.peer != fellow.peer
                && (known.addresses != fellow.addresses || known.addresses.is_empty())
        });
        self.fellows.insert(0, fellow.clone());
        self.fellows.truncate(KEPT_FELLOWS);
    }

    /// A peer, with any addresses that are known for it.
    pub(super) fn whereabouts(&self, peer: PeerKey) -> Witness {
        let known = self.fellows.iter().find(|fellow| fellow.peer == peer);
        known.cloned().unwrap_or(Witness { peer, addresses: Vec::new() })
    }

    pub(super) fn is_dial_due(&mut self, now: u64) -> bool {
        is_due(&mut self.dial_due, now, DIAL_INTERVAL_MS)
    }

    pub(super) fn is_ask_due(&mut self, now: u64) -> bool {
        is_due(&mut self.ask_due, now, ASK_INTERVAL_MS)
    }

    pub(super) fn forget_old_offer(&mut self, now: u64) {
        self.offer.take_if(|offer| now >= offer.seen_at + OFFER_LIFE_MS);
    }
}

fn is_due(due: &mut u64, now: u64, interval_ms: u64) -> bool {
    let is_due = now >= *due;
    if is_due {
        *due = now + interval_ms;
    }
    is_due
}
