//! The exchange in which a guest and a host prove that they hold the same invitation.

use libp2p::{
    PeerId,
    request_response::{Event as StreamEvent, Message as StreamMessage, OutboundFailure},
};

use super::Driver;
use crate::{
    net::{
        DialCause,
        exchange::{self, ExchangeEvent},
        gate::Knock,
        key::peer_key,
    },
    protocol::{Hash, Message, Refusal},
};

impl Driver {
    pub(super) fn handle_gate(&mut self, event: ExchangeEvent<Knock>) {
        match event {
            StreamEvent::Message {
                peer,
                message: StreamMessage::Request { request, channel, .. },
                ..
            } => {
                let answer = self.handle_knock(peer, request);
                exchange::answer(&mut self.swarm.behaviour_mut().gate, channel, answer);
            }
            StreamEvent::Message {
                peer,
                message: StreamMessage::Response { response, .. },
                ..
            } => {
                self.handle_hosts_proof(peer, response);
            }
            StreamEvent::OutboundFailure {
                peer,
                error: OutboundFailure::UnsupportedProtocols,
                ..
            } => {
                if self.connections.is_admitted(peer) {
                    self.handle_hosts_proof(peer, None);
                } else {
                    // Release 1 knows no invitations, and understands only this.
                    self.send(peer, Message::Refused(Refusal::Version).encode());
                }
            }
            StreamEvent::OutboundFailure { peer, error, .. } => {
                tracing::info!(%error, "a proof was not answered");
                if self.search.as_ref().is_some_and(|search| search.awaits_proof_of(peer)) {
                    self.close(peer);
                }
            }
            _ => {}
        }
    }

    fn handle_knock(&mut self, peer: PeerId, knock: Knock) -> Option<Hash> {
        let Knock::Proof(proof) = knock else {
            // It may be the answer to a message that overtook this guest's proof.
            if let Some(search) = &self.search
                && search.host() == Some(peer)
                && !search.is_proved(peer)
            {
                self.give_up(search.failure(DialCause::InvitationNeeded));
            }
            return None;
        };
        let answer = self.gate.check(proof, peer_key(peer)?, self.own);
        if answer.is_some() && !self.connections.is_admitted(peer) {
            tracing::info!(peer = ?peer_key(peer), "connected with the invitation");
            self.admit(peer);
        }
        answer
    }

    fn handle_hosts_proof(&mut self, peer: PeerId, proof: Option<Hash>) {
        if self.search.as_mut().is_some_and(|search| !search.handle_proof(peer, proof)) {
            self.close(peer);
        }
        self.decide_on_host();
    }
}
