//! The loop of a table's swarm: commands in, events out.

mod commands;
mod events;
mod proofs;

use std::time::Duration;

use futures::StreamExt;
use libp2p::PeerId;
use tokio::sync::mpsc::UnboundedReceiver;

use super::{
    DialCause, DialFailure, NetCommand, NetEvent, NetNotice, TransportKey,
    connections::{Connections, TIME_TO_FLUSH},
    event::UnreadBudget,
    gate::Gate,
    host_search::{HostSearch, SearchOutcome},
    key::peer_key,
    multiaddr::is_loopback,
    reachability::Reachability,
    routes::Routes,
    swarm::{self, Swarm},
    threads,
};
use crate::protocol::PeerKey;

const TICK: Duration = Duration::from_millis(100);

type EventSink = Box<dyn Fn(NetEvent) + Send>;

struct Driver {
    own: PeerKey,
    swarm: Swarm,
    report: EventSink,
    reachability: Reachability,
    connections: Connections,
    gate: Gate,
    search: Option<HostSearch>,
    routes: Routes,
    unread: UnreadBudget,
}

pub(super) async fn run(
    key: TransportKey,
    mut commands: UnboundedReceiver<NetCommand>,
    report: EventSink,
) {
    let swarm = match swarm::build(&key.0) {
        Ok(swarm) => swarm,
        Err(error) => {
            let cause = DialCause::CannotStart(error.to_string());
            return report(NetEvent::SeekFailed(DialFailure::without_address(cause)));
        }
    };
    let mut driver = Driver {
        own: key.peer(),
        swarm,
        report,
        reachability: Reachability::default(),
        connections: Connections::new(),
        gate: Gate::default(),
        search: None,
        routes: Routes::default(),
        unread: UnreadBudget::new(),
    };
    let mut ticks = threads::ticks(TICK);
    loop {
        tokio::select! {
            command = commands.recv() => match command {
                Some(command) => driver.obey(command),
                None => break,
            },
            event = driver.swarm.select_next_some() => driver.handle(event),
            _ = ticks.tick() => driver.advance(),
        }
    }
    if tokio::time::timeout(TIME_TO_FLUSH, driver.flush()).await.is_err() {
        tracing::debug!("the last messages were not acknowledged");
    }
    // The listeners close first, so that nobody dials a table that is no longer there.
    drop(driver.swarm);
    driver.reachability.invite.end().await;
}

impl Driver {
    async fn flush(&mut self) {
        while !self.connections.is_flushed() {
            let event = self.swarm.select_next_some().await;
            self.handle(event);
        }
    }

    fn send(&mut self, peer: PeerId, bytes: Vec<u8>) {
        let direct = &mut self.swarm.behaviour_mut().direct;
        if direct.is_connected(&peer) {
            self.connections.handle_sent(direct.send_request(&peer, bytes), peer);
        }
    }

    fn own_relay(&self) -> Option<PeerId> {
        self.reachability.reservation.as_ref()?.redialer.peer()
    }

    fn close(&mut self, peer: PeerId) {
        if self.own_relay() == Some(peer) {
            return;
        }
        swarm::set_trusted(&mut self.swarm, peer, false);
        self.connections.distrust(peer);
        self.connections.close(|connection| connection.peer == peer);
        if let Some(search) = &mut self.search {
            search.handle_lost(peer);
        }
    }

    /// Tells the session of a peer.
    fn admit(&mut self, peer: PeerId) {
        let Some(key) = peer_key(peer) else { return self.close(peer) };
        self.connections.admit(peer);
        (self.report)(NetEvent::Connected(key));
    }

    fn advance(&mut self) {
        self.connections.retire_spares();
        for id in self.connections.due_to_close() {
            self.swarm.close_connection(id);
        }
        if let Some(search) = &mut self.search {
            search.dial(&mut self.swarm, &self.connections, &self.reachability.heard_on_lan());
        }
        self.decide_on_host();
        let is_searching_lan = self.search.as_ref().is_some_and(HostSearch::wants_lan);
        for event in self.reachability.advance(&mut self.swarm, is_searching_lan) {
            (self.report)(event);
        }
        self.gate.secret = self.reachability.invite.secret();
    }

    fn decide_on_host(&mut self) {
        let Some(search) = &mut self.search else { return };
        match search.decide(&mut self.swarm, &self.connections) {
            Some(SearchOutcome::Reached { host, moved_to }) => {
                let Some(key) = peer_key(host) else { return self.close(host) };
                self.routes.is_host_local =
                    self.connections.open().any(|it| it.peer == host && is_loopback(&it.address));
                tracing::info!(host = %key, "reached the host");
                if let Some(address) = moved_to {
                    (self.report)(NetEvent::Notice(NetNotice::HostMoved(address)));
                }
                (self.report)(NetEvent::HostReached(key));
            }
            Some(SearchOutcome::GaveUp(failure)) => self.give_up(failure),
            None => {}
        }
    }

    fn give_up(&mut self, failure: DialFailure) {
        tracing::warn!(?failure, "gave up on the host");
        self.search = None;
        (self.report)(NetEvent::SeekFailed(failure));
    }
}
