//! What the swarm reports: connections that open and close, and the messages on them.

use libp2p::{
    PeerId,
    gossipsub::{self, MessageId},
    relay,
    request_response::{self, Event as StreamEvent, Message as StreamMessage},
    swarm::{ConnectionId, SwarmEvent},
};

use super::Driver;
use crate::net::{
    NetEvent, NetNotice,
    connections::Connection,
    dial,
    gate::Knock,
    key::peer_key,
    multiaddr::{ip_of, socket_of},
    swarm::{self, BehaviourEvent},
};

impl Driver {
    pub(super) fn handle(&mut self, event: SwarmEvent<BehaviourEvent>) {
        match event {
            SwarmEvent::Behaviour(event) => self.handle_behaviour(event),
            SwarmEvent::ConnectionEstablished { peer_id, connection_id, endpoint, .. } => {
                self.handle_connected(connection_id, Connection::new(peer_id, &endpoint));
            }
            SwarmEvent::ConnectionClosed { peer_id, connection_id, cause, .. } => {
                self.connections.remove(connection_id);
                if self.connections.is_admitted(peer_id) {
                    tracing::info!(peer = ?peer_key(peer_id), ?cause, "a connection closed");
                }
                self.handle_closed(peer_id);
            }
            SwarmEvent::OutgoingConnectionError { connection_id, error, .. } => {
                tracing::debug!(error = dial::detail_of(&error), "a dial failed");
                if let Some(search) = &mut self.search {
                    search.handle_dial_error(connection_id, &error);
                }
                if let Some(reservation) = &mut self.reachability.reservation {
                    reservation.redialer.handle_dial_error(connection_id, &error);
                }
            }
            SwarmEvent::ListenerClosed { listener_id, reason, .. } => {
                if let Some(reservation) = &mut self.reachability.reservation
                    && let Some(problem) = reservation.handle_listener_closed(
                        &mut self.swarm,
                        listener_id,
                        reason.as_ref().err(),
                    )
                {
                    (self.report)(NetEvent::Problem(problem));
                }
                self.reachability.handle_listeners_changed(&self.swarm);
            }
            SwarmEvent::NewListenAddr { .. } | SwarmEvent::ExpiredListenAddr { .. } => {
                self.reachability.handle_listeners_changed(&self.swarm);
                self.advance();
            }
            // Identify would tell it to every stranger, and the address at a relay lets one in.
            SwarmEvent::ExternalAddrConfirmed { address } => {
                self.swarm.remove_external_address(&address)
            }
            _ => {}
        }
    }

    fn handle_connected(&mut self, id: ConnectionId, connection: Connection) {
        let Connection { peer, is_relayed, is_inbound, .. } = connection;
        let address = connection.address.clone();
        let was_open = self.connections.is_open_to(peer);
        let was_direct = self.connections.open().any(|it| it.peer == peer && !it.is_relayed);
        if let Some(crowded_out) = self.connections.add(id, connection) {
            self.swarm.close_connection(crowded_out);
        }
        if !was_open {
            swarm::set_trusted(&mut self.swarm, peer, false);
        }
        if let Some(reservation) = &mut self.reachability.reservation {
            reservation.handle_connected(&mut self.swarm, id, peer);
        }
        let is_sought = self.search.as_mut().is_some_and(|it| it.handle_connected(id, peer));
        // The session would close a relay's connection as a silent stranger's.
        if !is_sought && (self.own_relay() == Some(peer) || self.routes.is_relay(peer)) {
            return self.connections.keep_open(peer);
        }
        if is_sought && was_direct {
            // Another of the host's addresses answered first.
            self.swarm.close_connection(id);
            return;
        }
        // Through a relay, knowing the host's address there is the invitation.
        let is_checked = is_inbound && !is_relayed && !self.connections.is_admitted(peer);
        if is_checked && ip_of(&address).is_none_or(|ip| self.gate.needs_proof(peer, ip)) {
            return tracing::debug!(from = ?socket_of(&address), "someone outside has connected");
        }
        tracing::info!(peer = ?peer_key(peer), address = ?socket_of(&address), is_relayed, is_inbound, "connected");
        self.admit(peer);
        let is_host = self.search.as_ref().is_some_and(|search| search.host() == Some(peer));
        if is_host && was_open && !was_direct && !is_relayed {
            self.connections.spare_relay(peer);
            (self.report)(NetEvent::Notice(NetNotice::ConnectedDirectly));
        }
        self.decide_on_host();
    }

    fn handle_closed(&mut self, peer: PeerId) {
        if !self.connections.is_open_to(peer) {
            if let Some(search) = &mut self.search {
                search.handle_lost(peer);
            }
            if let Some(reservation) = &mut self.reachability.reservation {
                reservation.redialer.handle_lost(peer);
            }
        }
        if self.connections.forget_if_gone(peer)
            && let Some(key) = peer_key(peer)
        {
            (self.report)(NetEvent::Disconnected(key));
        }
    }

    fn handle_behaviour(&mut self, event: BehaviourEvent) {
        match event {
            BehaviourEvent::Gossip(gossipsub::Event::Message {
                propagation_source,
                message_id,
                message,
            }) => {
                self.deliver(propagation_source, message.data, Some(message_id));
            }
            BehaviourEvent::Direct(event) => self.handle_direct(event),
            BehaviourEvent::Gate(event) => self.handle_gate(event),
            BehaviourEvent::Games(event) => {
                if let Some(reservation) = &mut self.reachability.reservation
                    && let Some(problem) = reservation.handle_list_event(event)
                {
                    (self.report)(NetEvent::Problem(problem));
                }
            }
            BehaviourEvent::Ping(event) => swarm::close_if_dead(&mut self.swarm, &event),
            BehaviourEvent::Relay(relay::client::Event::ReservationReqAccepted { .. }) => {
                if let Some(reservation) = &mut self.reachability.reservation {
                    reservation.handle_granted();
                }
                self.advance();
            }
            _ => {}
        }
    }

    fn handle_direct(&mut self, event: request_response::Event<Vec<u8>, ()>) {
        match event {
            StreamEvent::Message {
                peer,
                message: StreamMessage::Request { request, channel, .. },
                ..
            } => {
                swarm::acknowledge(&mut self.swarm, channel);
                if self.connections.should_ask_for_proof(peer) {
                    self.swarm.behaviour_mut().gate.send_request(&peer, Knock::InvitationNeeded);
                } else {
                    self.deliver(peer, request, None);
                }
            }
            StreamEvent::Message {
                message: StreamMessage::Response { request_id, .. }, ..
            }
            | StreamEvent::OutboundFailure { request_id, .. } => {
                self.connections.handle_settled(request_id);
            }
            _ => {}
        }
    }

    fn deliver(&mut self, peer: PeerId, bytes: Vec<u8>, gossip: Option<MessageId>) {
        let Some(from) = peer_key(peer).filter(|_| self.connections.is_admitted(peer)) else {
            return;
        };
        if let Some(inbound) = self.unread.take(from, bytes, gossip) {
            (self.report)(NetEvent::Message(inbound));
        }
    }
}
