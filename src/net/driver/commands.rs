//! What the swarm does at the app's command.

use std::collections::HashSet;

use libp2p::{PeerId, swarm::dial_opts::DialOpts};
use serde_bytes::ByteBuf;

use super::Driver;
use crate::{
    net::{
        NetCommand, NetEvent, Reach, dial, host_search::HostSearch, key::peer_id,
        listener::PortWish, multiaddr::is_loopback, swarm,
    },
    protocol::{Message, Witness},
};

impl Driver {
    pub(super) fn obey(&mut self, command: NetCommand) {
        match command {
            NetCommand::Send(peer, bytes) => {
                if let Some(peer) = peer_id(peer) {
                    self.send(peer, bytes);
                }
            }
            NetCommand::Gossip(bytes) => swarm::publish(&mut self.swarm, bytes),
            NetCommand::Judge(inbound, verdict) => {
                if let (Some(id), Some(from)) = (&inbound.gossip, peer_id(inbound.from)) {
                    swarm::judge(&mut self.swarm, id, from, verdict);
                }
            }
            NetCommand::Trust(peer) => {
                if let Some(peer) = peer_id(peer) {
                    swarm::set_trusted(&mut self.swarm, peer, true);
                    self.connections.trust(peer);
                    self.gate.remember(peer);
                }
            }
            NetCommand::Close(peer) => {
                if let Some(peer) = peer_id(peer) {
                    self.close(peer);
                }
            }
            NetCommand::Meet(witness) => self.meet(&witness),
            NetCommand::Listen { reach, announce, port } => self.listen(reach, announce, port),
            NetCommand::Seek { host, patient, listen, port, search_lan } => {
                self.search = host.map(|host| {
                    let mut search = HostSearch::new(
                        self.own,
                        host,
                        patient,
                        &mut self.routes,
                        &self.reachability,
                    );
                    search.may_search_lan = search_lan;
                    search
                });
                self.listen_as_guest(listen, port);
            }
            NetCommand::ShutOutInternet => self.gate.is_shut_to_internet = true,
            NetCommand::StopSeeking => self.search = None,
            NetCommand::BecomeHost => self.become_host(),
            NetCommand::UseRelay(relay) => self.reachability.use_relay(&mut self.swarm, relay),
            NetCommand::ListAtRelay(listing) => {
                self.reachability.listing =
                    listing.map(|it| ByteBuf::from(Message::Listing(it).encode()));
            }
            NetCommand::Invite(request) => {
                self.reachability.invite.request = request;
                self.advance();
            }
        }
    }

    fn listen(&mut self, reach: Reach, announce: bool, port: Option<u16>) {
        self.reachability.is_announcing = announce && !reach.is_loopback();
        if reach == Reach::Loopback {
            let outside =
                self.connections.open().filter(|it| !it.is_relayed && !is_loopback(&it.address));
            for peer in outside.map(|it| it.peer).collect::<Vec<_>>() {
                self.close(peer);
            }
        }
        let wish = port.map_or(PortWish::Default, PortWish::Again);
        if let Some(notice) = self.reachability.listener.listen(&mut self.swarm, reach, wish) {
            (self.report)(NetEvent::Notice(notice));
        }
        self.reachability.handle_listeners_changed(&self.swarm);
        self.advance();
    }

    fn listen_as_guest(&mut self, listen: Option<Reach>, port: Option<u16>) {
        if let Some(mut reach) = listen {
            // A guest of a local host opens nothing to the network.
            if reach == Reach::Everywhere
                && self.search.as_ref().is_some_and(HostSearch::is_on_this_machine)
            {
                reach = Reach::Loopback;
            }
            // Nobody types a guest's address, so how it listens is for the log alone.
            let wish = port.map_or(PortWish::Any, PortWish::Again);
            self.reachability.listener.listen(&mut self.swarm, reach, wish);
            self.reachability.handle_listeners_changed(&self.swarm);
        }
        self.reachability.is_announcing = false;
        self.advance();
    }

    fn become_host(&mut self) {
        let peers: HashSet<PeerId> = self.connections.open().map(|it| it.peer).collect();
        for peer in peers {
            if self.connections.is_admitted(peer) {
                swarm::set_trusted(&mut self.swarm, peer, false);
                self.admit(peer);
            }
        }
    }

    fn meet(&mut self, witness: &Witness) {
        let Some(peer) = peer_id(witness.peer) else { return };
        let addresses = self.routes.for_player(witness, &self.reachability);
        let addresses = addresses.iter().map(|it| it.multiaddr().clone()).collect();
        let options = DialOpts::peer_id(peer).addresses(addresses).allocate_new_port();
        if let Err(error) = self.swarm.dial(options.build()) {
            tracing::debug!(peer = %witness.peer, error = dial::detail_of(&error), "a player was not dialled");
        }
    }
}
