//! Before a saved game resumes: taking in the moves that returning players hold and the host lacks.

use super::Host;
use crate::{
    protocol::{Body, Entry, GameId, Head, Message, PeerKey, PublicKey, Signed, Stage},
    session::RETRY_MS,
};

impl Host {
    pub(super) fn handle_report(
        &mut self,
        from: PeerKey,
        game: Option<GameId>,
        last: Option<Signed<Entry>>,
    ) {
        let (Some(log), Some(visitor)) = (self.replica.log(), self.visitors.get_mut(&from)) else {
            return;
        };
        let head = last.as_ref().and_then(Signed::head);
        let length = |head: Option<Head>| head.map(|head| head.length);
        // Reports can overtake each other, and a copy that has not diverged only grows.
        let is_older =
            self.stage == Stage::Resuming && length(head) < length(visitor.holds.flatten());
        if game != Some(log.id()) || is_older {
            return;
        }
        visitor.holds = Some(head);
        let may_extend =
            |head: Head| head.length as usize > log.len() && head.epoch == log.last().epoch;
        if head.is_some_and(|head| !log.contains(head) && !may_extend(head)) {
            self.note_divergence(from);
        }
    }

    fn note_divergence(&mut self, peer: PeerKey) {
        let Some(visitor) = self.visitors.get_mut(&peer) else { return };
        if self.stage == Stage::Resuming && !std::mem::replace(&mut visitor.has_diverged, true) {
            let name = &visitor.member.player.name;
            self.replica.notice(format!(
                "{name} has a version of this game that went on differently. Starting here keeps \
                 both; to play on from theirs instead, let {name} host it."
            ));
        }
    }

    /// Whether a player may hold moves that the host has yet to see.
    pub(super) fn is_gathering_from(&self, key: PublicKey) -> bool {
        let visitor = self.peer_of(key).map(|peer| &self.visitors[&peer]);
        let length = self.replica.log().map_or(0, |log| log.len() as u32);
        visitor.filter(|it| self.stage == Stage::Resuming && !it.has_diverged).is_some_and(|it| {
            it.holds.is_none_or(|head| head.is_some_and(|head| head.length > length))
        })
    }

    pub(super) fn gather(&mut self, now: u64) {
        let Some(next) = self.replica.log().map(|log| log.next_place()) else { return };
        for (&peer, visitor) in &mut self.visitors {
            let is_ahead = visitor.holds.flatten().is_some_and(|head| head.length > next.index);
            let is_due = visitor.fetched_at.is_none_or(|at| now >= at + RETRY_MS);
            if self.stage == Stage::Resuming && is_ahead && is_due && !visitor.has_diverged {
                visitor.fetched_at = Some(now);
                self.replica.send(peer, Message::Fetch { game: next.game, from: next.index });
            }
        }
    }

    /// Adopts entries that extend the log within its epoch and with its seats.
    pub(super) fn handle_entries(&mut self, from: PeerKey, entries: Vec<Signed<Entry>>) {
        let Some(log) = self.replica.log.as_mut().filter(|_| self.stage == Stage::Resuming) else {
            return;
        };
        for signed in entries {
            if signed.head().is_some_and(|head| log.contains(head)) {
                continue;
            }
            match log.verify(signed) {
                Ok(entry) if !matches!(entry.body(), Body::Resume { .. } | Body::Seat { .. }) => {
                    log.apply(entry);
                }
                _ => return self.note_divergence(from),
            }
        }
    }
}
