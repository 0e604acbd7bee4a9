//! Dialling one address until it answers, and again whenever it is lost.

use std::{
    sync::mpsc::{Receiver, TryRecvError},
    time::{Duration, Instant},
};

use libp2p::{
    Multiaddr, PeerId,
    swarm::{ConnectionId, DialError},
};

use super::{
    Address, DialCause, DialFailure,
    address::{Resolved, UnknownName},
    dial::{self, FromPort},
    multiaddr::without_peer,
    swarm::Swarm,
};

const RETRY: Duration = Duration::from_millis(400);

enum DialState {
    Waiting(Instant),
    Resolving(Receiver<Resolved>),
    Dialling(ConnectionId, Multiaddr),
    Reached(PeerId),
}

/// What is at the address.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DialTarget {
    /// Whoever answers. Once one has, a peer id in the address no longer counts, since a host that
    /// starts again may have a new one.
    AnyHost,
    /// The peer that the address names.
    NamedPeer,
    Relay,
}

pub(super) struct Redialer {
    pub(super) address: Address,
    target: DialTarget,
    state: DialState,
    /// The resolved addresses that this round has yet to try, last first.
    untried: Vec<Multiaddr>,
    rounds: u32,
    has_reached: bool,
    /// Why the last whole round failed.
    failure: Option<DialCause>,
}

impl Redialer {
    pub(super) fn new(address: Address, target: DialTarget) -> Self {
        Self {
            address,
            target,
            state: DialState::Waiting(Instant::now()),
            untried: Vec::new(),
            rounds: 0,
            has_reached: false,
            failure: None,
        }
    }

    pub(super) fn peer(&self) -> Option<PeerId> {
        if let DialState::Reached(peer) = self.state { Some(peer) } else { None }
    }

    pub(super) fn failure(&self) -> Option<DialFailure> {
        Some(DialFailure::new(&self.address, self.failure.clone()?))
    }

    /// Takes the next step that is due.
    pub(super) fn advance(&mut self, swarm: &mut Swarm) {
        if matches!(self.state, DialState::Waiting(until) if Instant::now() >= until)
            && self.untried.is_empty()
        {
            self.rounds += 1;
            self.state = DialState::Resolving(self.address.resolve_in_background());
        }
        if let DialState::Resolving(receiver) = &self.state {
            match receiver.try_recv() {
                Ok(Ok(addresses)) => self.untried = addresses.into_iter().rev().collect(),
                Ok(Err(UnknownName(name))) => self.fail(DialCause::UnknownName(name)),
                Err(TryRecvError::Disconnected) => self.pause(),
                Err(TryRecvError::Empty) => {}
            }
        }
        if matches!(self.state, DialState::Waiting(_) | DialState::Resolving(_))
            && let Some(mut address) = self.untried.pop()
        {
            if self.has_reached && self.target != DialTarget::NamedPeer {
                address = without_peer(address);
            }
            match dial::dial(swarm, address.clone(), self.port()) {
                Ok(id) => self.state = DialState::Dialling(id, address),
                Err(error) => self.fail_dial(&error),
            }
        }
    }

    /// The way to a relay takes turns, since a router may still hold the listening port's last
    /// connection.
    fn port(&self) -> FromPort {
        let leads_to_relay = self.target == DialTarget::Relay || self.address.is_relayed();
        if leads_to_relay && self.rounds % 2 == 1 { FromPort::Listening } else { FromPort::New }
    }

    /// The address that was dialled, if this connection is the one that was sought.
    pub(super) fn handle_connected(&mut self, id: ConnectionId, peer: PeerId) -> Option<Multiaddr> {
        let DialState::Dialling(sought, address) = &self.state else { return None };
        let address = (*sought == id).then(|| address.clone())?;
        self.state = DialState::Reached(peer);
        self.has_reached = true;
        self.rounds = 0;
        self.untried.clear();
        Some(address)
    }

    pub(super) fn handle_dial_error(&mut self, id: ConnectionId, error: &DialError) {
        if matches!(self.state, DialState::Dialling(sought, _) if sought == id) {
            self.fail_dial(error);
        }
    }

    pub(super) fn handle_lost(&mut self, peer: PeerId) {
        if self.peer() == Some(peer) {
            self.pause();
        }
    }

    /// Waits a moment before the next dial.
    pub(super) fn pause(&mut self) {
        self.state = DialState::Waiting(Instant::now() + RETRY);
    }

    pub(super) fn clear_failure(&mut self) {
        self.failure = None;
    }

    fn fail_dial(&mut self, error: &DialError) {
        let cause = dial::cause_of(error);
        // A guest may redial for hours, so after the first round only a change is worth a line.
        let has_changed = self.untried.is_empty() && self.failure.as_ref() != Some(&cause);
        if self.rounds <= 1 || has_changed {
            tracing::info!(address = %self.address, ?cause, error = dial::detail_of(error), "a dial failed");
        }
        self.fail(cause);
    }

    pub(super) fn fail(&mut self, cause: DialCause) {
        if self.untried.is_empty() {
            self.failure = Some(cause);
        }
        self.pause();
    }
}
