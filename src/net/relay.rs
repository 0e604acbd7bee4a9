//! A circuit relay, for players who cannot reach each other.

use std::{io, num::NonZeroU32, time::Duration};

use futures::StreamExt;
use libp2p::{identity::Keypair, ping, relay, swarm::SwarmEvent};

use super::{
    NetEvent, Reach,
    listener::Listener,
    runtime,
    swarm::{self, BehaviourEvent},
};
use crate::protocol::MAX_PEERS;

fn config() -> relay::Config {
    let (burst, interval) = (
        NonZeroU32::new(4 * MAX_PEERS as u32).unwrap_or(NonZeroU32::MIN),
        Duration::from_millis(200),
    );
    let config = relay::Config {
        max_circuits: 1024,
        max_circuits_per_peer: 2 * MAX_PEERS,
        // The defaults of two minutes and 128 KiB would end a game; 0 bytes means no limit.
        max_circuit_duration: Duration::from_secs(u32::MAX.into()),
        max_circuit_bytes: 0,
        // A guest that waits for its host redials more often than the default rates allow.
        reservation_rate_limiters: Vec::new(),
        circuit_src_rate_limiters: Vec::new(),
        ..relay::Config::default()
    };
    config.reservation_rate_per_ip(burst, interval).circuit_src_per_ip(burst, interval)
}

/// Relays until `report` fails. The seed makes the relay's peer id, which invitations contain.
pub(crate) fn run_relay(
    seed: [u8; 32],
    reach: Reach,
    mut report: impl FnMut(NetEvent) -> io::Result<()>,
) -> io::Result<()> {
    runtime()?.block_on(async {
        let key = Keypair::ed25519_from_bytes(seed).map_err(io::Error::other)?;
        let (mut swarm, mut listener) = (swarm::build(key, Some(config()))?, Listener::default());
        listener
            .listen(&mut swarm, reach, true)
            .map(NetEvent::Notice)
            .map_or(Ok(()), &mut report)?;
        if let Some(failure) = listener.listening(&swarm, None).failure {
            return Err(io::Error::other(failure));
        }
        loop {
            match swarm.select_next_some().await {
                SwarmEvent::NewListenAddr { address, .. } => {
                    // A relay grants no reservation until it has an address to name in it.
                    swarm.add_external_address(address);
                    report(NetEvent::Listening(listener.listening(&swarm, None)))?;
                }
                SwarmEvent::Behaviour(BehaviourEvent::Ping(ping::Event {
                    connection,
                    result: Err(ping::Failure::Timeout),
                    ..
                })) => _ = swarm.close_connection(connection),
                SwarmEvent::Behaviour(BehaviourEvent::RelayServer(event)) => {
                    describe(&event).map(NetEvent::Notice).map_or(Ok(()), &mut report)?;
                }
                _ => {}
            }
        }
    })
}

fn describe(event: &relay::Event) -> Option<String> {
    match event {
        relay::Event::ReservationReqAccepted { src_peer_id, renewed: false } => {
            Some(format!("Holding a place for {src_peer_id}."))
        }
        relay::Event::CircuitReqAccepted { src_peer_id, .. } => {
            Some(format!("Relaying for {src_peer_id}."))
        }
        relay::Event::CircuitClosed { src_peer_id, .. } => {
            Some(format!("No longer relaying for {src_peer_id}."))
        }
        _ => None,
    }
}
