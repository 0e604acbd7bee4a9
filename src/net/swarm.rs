//! The swarm's transports and behaviours, and where they differ from libp2p's defaults.

use std::{error::Error, io, time::Duration};

use libp2p::{
    Multiaddr, PeerId, SwarmBuilder, TransportError, connection_limits,
    core::transport::ListenerId,
    dcutr, gossipsub, identify,
    identity::Keypair,
    mdns, noise, ping, relay, request_response,
    swarm::{
        ConnectionId, DialError, FromSwarm, NetworkBehaviour, NewListenAddr,
        behaviour::toggle::Toggle, dial_opts::DialOpts,
    },
    tcp, yamux,
};

use super::{
    address::is_relayed,
    codec::{Codec, PROTOCOL},
};
use crate::protocol::{Hash, MAX_GOSSIP_BYTES, MAX_PEERS};

/// The gossip score of a peer that the session has not let in: it is sent nothing, and not heard.
pub(super) const UNTRUSTED: f64 = -1000.0;
/// What gossipsub adds around a message.
const GOSSIP_FRAMING_BYTES: usize = 256;

pub(super) type Swarm = libp2p::Swarm<Behaviour>;

#[derive(NetworkBehaviour)]
pub(super) struct Behaviour {
    limits: connection_limits::Behaviour,
    pub(super) gossip: gossipsub::Behaviour,
    pub(super) direct: request_response::Behaviour<Codec>,
    pub(super) mdns: Toggle<mdns::tokio::Behaviour>,
    pub(super) relay_server: Toggle<relay::Behaviour>,
    relay: relay::client::Behaviour,
    dcutr: dcutr::Behaviour,
    identify: identify::Behaviour,
    ping: ping::Behaviour,
}

pub(super) fn topic() -> gossipsub::IdentTopic {
    gossipsub::IdentTopic::new("quoridor")
}

/// A swarm for a player, or for a relay if that is configured.
pub(super) fn build(key: Keypair, relay_config: Option<relay::Config>) -> io::Result<Swarm> {
    let behaviour = |key: &Keypair, relay| -> Result<Behaviour, Box<dyn Error + Send + Sync>> {
        let own = key.public().to_peer_id();
        let connections = relay_config.as_ref().map_or(3 * MAX_PEERS, |it| it.max_circuits) as u32;
        let limits = connection_limits::ConnectionLimits::default()
            .with_max_pending_incoming(Some(2 * MAX_PEERS as u32))
            .with_max_established_incoming(Some(connections))
            .with_max_established_per_peer(Some(6));
        let direct = request_response::Config::default().with_max_concurrent_streams(32);
        let support = [(PROTOCOL, request_response::ProtocolSupport::Full)];
        let identify = identify::Config::new("/quoridor".into(), key.public());
        // The session has its own heartbeat. This finds a dead link to a relay, or a spare one.
        let ping = ping::Config::new()
            .with_interval(Duration::from_secs(4))
            .with_timeout(Duration::from_secs(6));
        Ok(Behaviour {
            limits: connection_limits::Behaviour::new(limits),
            gossip: gossip()?,
            direct: request_response::Behaviour::new(support, direct),
            mdns: None.into(),
            relay_server: relay_config.map(|config| relay::Behaviour::new(own, config)).into(),
            relay,
            dcutr: dcutr::Behaviour::new(own),
            identify: identify::Behaviour::new(identify.with_cache_size(0)),
            ping: ping::Behaviour::new(ping),
        })
    };
    let swarm = SwarmBuilder::with_existing_identity(key)
        .with_tokio()
        .with_tcp(tcp::Config::default().nodelay(true), noise::Config::new, yamux::Config::default)
        .map_err(io::Error::other)?
        .with_quic()
        .with_relay_client(noise::Config::new, yamux::Config::default)
        .map_err(io::Error::other)?
        .with_behaviour(behaviour)
        .map_err(io::Error::other)?
        // Pings do not count as use, and a host's link to its relay may carry nothing else.
        .with_swarm_config(|config| config.with_idle_connection_timeout(Duration::from_secs(3600)));
    Ok(swarm.build())
}

fn gossip() -> Result<gossipsub::Behaviour, Box<dyn Error + Send + Sync>> {
    // Messages carry their own signatures, and nothing is passed on until the session has checked it.
    let config = gossipsub::ConfigBuilder::default()
        .validation_mode(gossipsub::ValidationMode::Anonymous)
        .message_id_fn(|message| Hash::of(&message.data).0.into())
        .validate_messages()
        .flood_publish(true)
        .max_transmit_size(MAX_GOSSIP_BYTES + GOSSIP_FRAMING_BYTES)
        .prune_backoff(Duration::from_secs(5))
        .build()?;
    let mut gossip = gossipsub::Behaviour::new(gossipsub::MessageAuthenticity::Anonymous, config)?;
    // The score says only whether a peer has been let in: many honest ones can share an address.
    let score = gossipsub::PeerScoreParams {
        ip_colocation_factor_weight: 0.0,
        behaviour_penalty_weight: 0.0,
        slow_peer_weight: 0.0,
        retain_score: Duration::from_secs(1),
        ..Default::default()
    };
    gossip.with_peer_score(score, gossipsub::PeerScoreThresholds::default())?;
    Ok(gossip)
}

/// Turns mDNS on or off. Records are short-lived, and one who is looking asks every second.
pub(super) fn set_mdns(swarm: &mut Swarm, query_interval: Option<Duration>) -> io::Result<()> {
    let own: PeerId = *swarm.local_peer_id();
    let config = |query_interval| mdns::Config {
        ttl: Duration::from_secs(5),
        query_interval,
        enable_ipv6: false,
    };
    let mdns = query_interval.map(|interval| mdns::tokio::Behaviour::new(config(interval), own));
    let mut mdns = Toggle::from(mdns.transpose()?);
    // By itself it would learn only of the addresses that come after it.
    for addr in swarm.listeners() {
        mdns.on_swarm_event(FromSwarm::NewListenAddr(NewListenAddr {
            listener_id: ListenerId::next(),
            addr,
        }));
    }
    swarm.behaviour_mut().mdns = mdns;
    Ok(())
}

/// Dials from a new port, since reusing the listening one fails after a quick restart, and on
/// some systems always. Only the way to a relay reuses it, which hole punching depends on.
pub(super) fn dial(
    swarm: &mut Swarm,
    address: Multiaddr,
    reuse_port: bool,
) -> Result<ConnectionId, DialError> {
    let reuse_port = reuse_port || is_relayed(&address);
    let options = DialOpts::unknown_peer_id().address(address);
    let options = if reuse_port { options } else { options.allocate_new_port() }.build();
    let id = options.connection_id();
    swarm.dial(options).map(|()| id)
}

/// Why a dial failed, as the rest of a sentence that names the address.
pub(super) fn explain(error: &DialError) -> String {
    let cause = match error {
        DialError::WrongPeerId { .. } => {
            return "another host is there now. Ask for the address again, or leave off its /p2p/ part".into();
        }
        DialError::LocalPeerId { .. } => return "that is this program's own address".into(),
        DialError::Transport(errors) => match errors.first() {
            Some((_, TransportError::Other(error))) => format!("{error:?}").to_lowercase(),
            _ => String::new(),
        },
        other => return other.to_string(),
    };
    // The transports wrap their errors in types that hide the source, so only the text is left.
    let known = [
        ("noreservation", "the host is not at that relay. Ask for a new invitation"),
        (
            "refused",
            "nothing is listening there. Check the address and the port, and that the host has opened the game to the network",
        ),
        ("unreachable", "there is no route to it. Check the address and your network"),
        (
            "time",
            "it does not answer. Check the address and the host's firewall; between two homes, use a relay",
        ),
    ];
    let found = known.into_iter().find(|(word, _)| cause.contains(word));
    found
        .map_or("it is not a Quoridor host. Check the address and the port", |(_, advice)| advice)
        .into()
}
