//! Dialling from a new port when the listening one is refused.
//!
//! Windows refuses it with `AddrInUse` for minutes after a connection from it to the same address
//! has closed, and libp2p-tcp falls back only on `AddrNotAvailable`. It must be mended here, since
//! libp2p-relay dials a relay by itself.

use std::{
    io,
    pin::Pin,
    task::{Context, Poll},
};

use futures::{FutureExt, future::BoxFuture};
use libp2p::{
    Multiaddr, Transport, TransportError,
    core::transport::{DialOpts, ListenerId, PortUse, TransportEvent},
};

/// A TCP transport with that fallback.
pub(super) struct WithSparePort<T>(pub(super) T);

impl<T> Transport for WithSparePort<T>
where
    T: Transport<Error = io::Error> + Unpin,
    T::Dial: Send + 'static,
    T::Output: Send,
{
    type Output = T::Output;
    type Error = io::Error;
    type ListenerUpgrade = T::ListenerUpgrade;
    type Dial = BoxFuture<'static, io::Result<T::Output>>;

    fn listen_on(
        &mut self,
        id: ListenerId,
        at: Multiaddr,
    ) -> Result<(), TransportError<io::Error>> {
        self.0.listen_on(id, at)
    }

    fn remove_listener(&mut self, id: ListenerId) -> bool {
        self.0.remove_listener(id)
    }

    fn dial(
        &mut self,
        to: Multiaddr,
        options: DialOpts,
    ) -> Result<Self::Dial, TransportError<io::Error>> {
        let first = self.0.dial(to.clone(), options)?;
        if options.port_use == PortUse::New {
            return Ok(first.boxed());
        }
        // It connects only if it is awaited.
        let spare = self.0.dial(to, DialOpts { port_use: PortUse::New, ..options })?;
        let either = async move {
            match first.await {
                Err(error) if error.kind() == io::ErrorKind::AddrInUse => spare.await,
                result => result,
            }
        };
        Ok(either.boxed())
    }

    fn poll(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<TransportEvent<Self::ListenerUpgrade, io::Error>> {
        Pin::new(&mut self.0).poll(context)
    }
}

#[cfg(test)]
mod tests {
    use futures::future::{Ready, ready};
    use libp2p::core::Endpoint;

    use super::*;

    /// Fails every dial from the listening port in one way.
    struct Refusing(io::ErrorKind);

    impl Transport for Refusing {
        type Output = ();
        type Error = io::Error;
        type ListenerUpgrade = Ready<io::Result<()>>;
        type Dial = Ready<io::Result<()>>;

        fn listen_on(
            &mut self,
            _: ListenerId,
            at: Multiaddr,
        ) -> Result<(), TransportError<io::Error>> {
            Err(TransportError::MultiaddrNotSupported(at))
        }

        fn remove_listener(&mut self, _: ListenerId) -> bool {
            false
        }

        fn dial(
            &mut self,
            _: Multiaddr,
            options: DialOpts,
        ) -> Result<Self::Dial, TransportError<io::Error>> {
            Ok(ready(if options.port_use == PortUse::New { Ok(()) } else { Err(self.0.into()) }))
        }

        fn poll(
            self: Pin<&mut Self>,
            _: &mut Context<'_>,
        ) -> Poll<TransportEvent<Self::ListenerUpgrade, io::Error>> {
            Poll::Pending
        }
    }

    #[test]
    fn only_a_port_that_is_in_use_brings_a_second_dial() {
        let connects = |failure| {
            let options = DialOpts { role: Endpoint::Dialer, port_use: PortUse::Reuse };
            let dial = WithSparePort(Refusing(failure)).dial(Multiaddr::empty(), options);
            dial.unwrap().now_or_never().unwrap().is_ok()
        };
        assert!(connects(io::ErrorKind::AddrInUse));
        assert!(!connects(io::ErrorKind::ConnectionRefused));
    }
}
