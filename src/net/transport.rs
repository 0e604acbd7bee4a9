//! TCP, QUIC and relay circuits as one transport, whose errors can be told apart by type.

use std::{error::Error, io, time::Duration};

use libp2p::{
    PeerId, Transport,
    core::{
        muxing::StreamMuxerBox,
        transport::{
            Boxed,
            timeout::{TransportTimeout, TransportTimeoutError},
        },
        upgrade::Version,
    },
    identity::Keypair,
    noise, quic, relay, tcp, yamux,
};

use super::{handshakes::BoundedHandshakes, spare_port::WithSparePort};

/// For a dial, or for the handshake of someone who dials in.
const HANDSHAKE_TIME: Duration = Duration::from_secs(10);

pub(super) type BoxedTransport = Boxed<(PeerId, StreamMuxerBox)>;

/// libp2p nests a transport's error in `Either`s and `io::Error`s, whose `source` skips the error
/// that they hold and gives that one's source. This is there to be skipped.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Exposed<E: Error + 'static>(#[source] E);

/// The error of type `T` that lies behind an error of the transport.
pub(super) fn find_cause<T: Error + 'static>(error: &io::Error) -> Option<&T> {
    let mut next = error.source();
    while let Some(cause) = next {
        if let Some(found) = cause.downcast_ref() {
            return Some(found);
        }
        next = cause.source();
    }
    None
}

/// The system's error behind an error of the transport.
pub(super) fn system_error(error: &io::Error) -> Option<&io::Error> {
    if let Some(quic::Error::Io(error)) = find_cause(error) {
        return Some(error);
    }
    let mut innermost = find_cause::<io::Error>(error)?;
    while let Some(inner) = find_cause::<io::Error>(innermost) {
        innermost = inner;
    }
    Some(innermost)
}

/// TCP and QUIC, for a relay.
pub(super) fn direct(key: &Keypair) -> io::Result<BoxedTransport> {
    Ok(bounded(tcp_or_quic(key)?))
}

/// A player's transport, and the behaviour that serves its circuits.
pub(super) fn with_circuits(
    key: &Keypair,
) -> io::Result<(BoxedTransport, relay::client::Behaviour)> {
    let (circuits, relay_client) = relay::client::new(key.public().to_peer_id());
    let circuits = circuits
        .map_err(Exposed)
        .upgrade(Version::V1Lazy)
        .authenticate(noise::Config::new(key).map_err(io::Error::other)?)
        .multiplex(yamux::Config::default())
        .boxed();
    Ok((bounded(either_of(circuits, tcp_or_quic(key)?)), relay_client))
}

fn tcp_or_quic(key: &Keypair) -> io::Result<BoxedTransport> {
    let tcp = WithSparePort(tcp::tokio::Transport::new(tcp::Config::default().nodelay(true)))
        .map_err(Exposed)
        .upgrade(Version::V1Lazy)
        .authenticate(noise::Config::new(key).map_err(io::Error::other)?)
        .multiplex(yamux::Config::default())
        .boxed();
    let quic = quic::tokio::Transport::new(quic::Config::new(key))
        .map_err(Exposed)
        .map(|(peer, muxer), _| (peer, StreamMuxerBox::new(muxer)))
        .boxed();
    Ok(either_of(tcp, quic))
}

/// Bounds handshakes in time and in number.
fn bounded(transport: BoxedTransport) -> BoxedTransport {
    let timed = TransportTimeout::new(BoundedHandshakes::new(transport), HANDSHAKE_TIME);
    let timed = timed.map_err(|error| match error {
        TransportTimeoutError::Timeout => Exposed(io::ErrorKind::TimedOut.into()),
        TransportTimeoutError::TimerError(error) | TransportTimeoutError::Other(error) => {
            Exposed(error)
        }
    });
    timed.boxed()
}

fn either_of(first: BoxedTransport, second: BoxedTransport) -> BoxedTransport {
    first.or_transport(second).map(|either, _| either.into_inner()).boxed()
}
