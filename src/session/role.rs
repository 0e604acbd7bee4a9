//! What a host and a guest have in common: the calls that drive either.

use std::borrow::Cow;

use super::{Denied, Effect, Guest, Host, Replica, Validation, Via, contacts::Admission, offers};
use crate::{
    protocol::{
        Action, Log, MAX_GOSSIP_BYTES, Message, Offer, Pause, PeerKey, Picture, Room, UndoRequest,
        Vote,
    },
    rules::{Move, Seat},
};

/// This peer's part in a game.
pub(crate) enum Session {
    Host(Box<Host>),
    Guest(Box<Guest>),
}

macro_rules! either {
    ($session:expr, $side:ident => $call:expr) => {
        match $session {
            Session::Host($side) => $call,
            Session::Guest($side) => $call,
        }
    };
}

impl Session {
    pub(crate) fn replica(&self) -> &Replica {
        either!(self, side => &side.replica)
    }

    pub(super) fn replica_mut(&mut self) -> &mut Replica {
        either!(self, side => &mut side.replica)
    }

    /// The host's room, as far as this peer knows it.
    pub(crate) fn room(&self) -> Option<Cow<'_, Room>> {
        match self {
            Self::Host(host) => Some(Cow::Owned(host.room())),
            Self::Guest(guest) => guest.room().map(Cow::Borrowed),
        }
    }

    /// The undo that is being voted on, or was just declined.
    pub(crate) fn undo_request(&self) -> Option<&UndoRequest> {
        match self {
            Self::Host(host) => host.undo_request(),
            Self::Guest(guest) => guest.room()?.undo.as_ref(),
        }
    }

    /// The log, unless it is still catching up with the host's.
    pub(crate) fn current_log(&self) -> Option<&Log> {
        let is_current = match self {
            Self::Host(_) => true,
            Self::Guest(guest) => guest.has_caught_up(),
        };
        self.replica().log().filter(|_| is_current)
    }

    /// Whether a game is on and everyone who plays in it is there.
    pub(crate) fn is_whole(&self) -> bool {
        either!(self, side => side.is_whole())
    }

    /// Whether such a game is not paused either, so that the clocks run and moves can be made.
    pub(crate) fn is_running(&self) -> bool {
        either!(self, side => side.is_running())
    }

    pub(crate) fn pause(&self) -> Option<Pause> {
        either!(self, side => side.pause())
    }

    /// The offers that wait for consent, or were just declined.
    pub(crate) fn votes(&self) -> Vec<Vote> {
        match self {
            Self::Host(host) => host.votes(),
            Self::Guest(guest) => match (guest.room(), guest.replica.log()) {
                (Some(room), Some(log)) => offers::standing_votes(room, log),
                _ => Vec::new(),
            },
        }
    }

    /// Whether this machine may make or accept an offer, in this room.
    pub(crate) fn check_offer(&self, room: &Room, offer: Offer) -> Result<(), Denied> {
        let log = self.current_log().ok_or(Denied::NoGame)?;
        offers::check(room, log, offer, self.replica().key())?;
        match self {
            Self::Guest(guest) if guest.host().is_none() => Err(Denied::Stopped),
            _ => Ok(()),
        }
    }

    fn check_offer_now(&mut self, now: u64, offer: Offer) -> Result<(), Denied> {
        self.replica_mut().wake(now);
        let room = self.room().ok_or(Denied::NoGame)?;
        self.check_offer(&room, offer)
    }

    /// Offers or accepts a draw. Each seat answers for itself, also where people share a machine.
    pub(crate) fn agree_to_draw(&mut self, now: u64, seat: Seat) -> Result<(), Denied> {
        self.check_offer_now(now, Offer::Draw)?;
        self.propose(now, seat, Action::Draw)
    }

    /// Makes or accepts any other offer, for everyone at this machine.
    pub(crate) fn agree(&mut self, now: u64, offer: Offer) -> Result<(), Denied> {
        self.check_offer_now(now, offer)?;
        match self {
            Self::Host(host) => return host.agree(now, host.replica.key(), offer),
            Self::Guest(guest) => guest.tell_host(Message::Agree(offer)),
        }
        Ok(())
    }

    pub(crate) fn decline(&mut self, offer: Offer) {
        match self {
            Self::Host(host) => host.decline_offer(host.replica.key(), offer),
            Self::Guest(guest) => guest.tell_host(Message::Decline(offer)),
        }
    }

    /// Where the other players can reach this one.
    pub(crate) fn set_addresses(&mut self, addresses: Vec<String>) {
        self.replica_mut().addresses = addresses;
    }

    pub(crate) fn handle_connected(&mut self, now: u64, peer: PeerKey) {
        self.replica_mut().contacts.add(now, peer);
    }

    pub(crate) fn handle_disconnected(&mut self, now: u64, peer: PeerKey) {
        self.replica_mut().wake(now);
        self.replica_mut().contacts.remove(peer);
        either!(self, side => side.lose(now, peer, now));
    }

    /// Takes the bytes of a message from the peer that handed them over.
    pub(crate) fn handle_message(
        &mut self,
        now: u64,
        from: PeerKey,
        via: Via,
        bytes: &[u8],
    ) -> Validation {
        self.replica_mut().wake(now);
        match self.replica_mut().contacts.admit(now, from) {
            Admission::Read => {}
            Admission::Skip => return Validation::Noted,
            Admission::Flooding => {
                either!(self, side => side.handle_flood(now, from));
                return Validation::Bad;
            }
        }
        let is_oversized = via == Via::Gossip && bytes.len() > MAX_GOSSIP_BYTES;
        let verdict = match (via, (!is_oversized).then(|| Message::decode(bytes))) {
            (Via::Direct, Some(Ok(Message::Listing(listing)))) => {
                if let Some(claim) = &listing.claim {
                    self.handle_claim(now, from, claim);
                }
                Validation::Noted
            }
            (Via::Direct, Some(Ok(message)))
            | (_, Some(Ok(message @ (Message::Proposal(_) | Message::Entry(_))))) => {
                either!(self, side => side.handle_message(now, from, message))
            }
            (Via::Direct, Some(Err(error))) => {
                // The error may quote the message, which may be chat.
                tracing::debug!(%from, bytes = bytes.len(), "a message cannot be read");
                either!(self, side => side.handle_unreadable(now, from, error));
                Validation::Bad
            }
            (Via::Gossip, _) | (_, None) => Validation::Bad,
        };
        self.replica_mut().contacts.settle(from, verdict);
        verdict
    }

    /// Lets time pass, and brings the room up to date. Call it after each batch of other calls,
    /// and about twenty times a second.
    pub(crate) fn handle_tick(&mut self, now: u64) {
        self.replica_mut().wake(now);
        for (peer, heard) in self.replica().contacts.silent(now) {
            tracing::info!(%peer, "a peer has gone silent");
            self.replica_mut().close(peer);
            either!(self, side => side.lose(now, peer, heard));
        }
        either!(self, side => side.handle_tick(now));
        self.scout(now);
    }

    /// Leaves a wait of this program's own off a game clock: nobody could see the turn meanwhile.
    pub(crate) fn excuse_wait(&mut self, from: u64, now: u64) {
        if self.replica().log().is_none_or(|log| log.banks().is_none()) {
            return;
        }
        self.replica_mut().clock.skip(from, now);
        if let Self::Guest(guest) = self {
            guest.excuse_wait(from, now);
        }
    }

    pub(crate) fn poll_effect(&mut self) -> Option<Effect> {
        self.replica_mut().effects.pop_front()
    }

    /// A move or a resignation for a seat that is played here.
    pub(crate) fn play(&mut self, now: u64, seat: Seat, mv: Move) -> Result<(), Denied> {
        self.propose(now, seat, Action::Play(mv))
    }

    /// Asks to go back until `turns` turns have been played, or agrees to it.
    pub(crate) fn undo(&mut self, now: u64, seat: Seat, turns: u32) -> Result<(), Denied> {
        self.propose(now, seat, Action::Undo(turns))
    }

    fn propose(&mut self, now: u64, seat: Seat, action: Action) -> Result<(), Denied> {
        self.replica_mut().wake(now);
        let log = self.current_log().ok_or(Denied::NoGame)?;
        if log.player(seat)?.key != self.replica().key() {
            return Err(Denied::NotOwnSeat(seat));
        }
        log.check_action(seat, action)?;
        if matches!(action, Action::Undo(_)) && log.is_crowded() {
            return Err(Denied::Crowded);
        }
        either!(self, side => side.propose(now, seat, action))
    }

    pub(crate) fn decline_undo(&mut self, turns: u32) {
        either!(self, side => side.decline_undo(turns));
    }

    pub(crate) fn say(&mut self, now: u64, text: &str) {
        match self {
            Self::Host(host) => host.say(text),
            Self::Guest(guest) => guest.say(now, text),
        }
    }

    pub(crate) fn set_picture(&mut self, now: u64, seat: Seat, picture: Option<Picture>) {
        match self {
            Self::Host(host) => host.set_picture(now, host.replica.key(), seat, picture),
            Self::Guest(guest) => guest.ask_for_picture(seat, picture),
        }
    }

    /// Says goodbye to everyone.
    pub(crate) fn leave(&mut self) {
        let replica = self.replica_mut();
        for peer in replica.contacts.peers() {
            replica.send(peer, Message::Bye);
            replica.close(peer);
        }
    }
}
