//! Addresses as people type them.

use std::{
    fmt,
    net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs},
    str::FromStr,
    sync::mpsc::{Receiver, channel},
};

use libp2p::{Multiaddr, PeerId, multiaddr::Protocol};

use super::{
    interfaces::is_home_address,
    invitation::{Invitation, resembles_invitation},
    multiaddr::{circuit_in, ip_of, is_loopback, is_relayed, port_of, socket_of, tcp},
};
use crate::{named_thread, protocol::excerpt};

pub(super) const DEFAULT_PORT: u16 = 7419;
/// The default port on this machine, where a lobby is looked for without any announcement.
pub(crate) const LOCAL_DEFAULT: SocketAddr =
    SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), DEFAULT_PORT);
const MAX_BYTES: usize = 1024;
/// How much of the end of a pasted chat is searched for an invitation.
const MAX_CHAT_BYTES: usize = 16 << 10;

/// Why a text is not an address.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum AddressError {
    #[error("The address is empty. Type one such as 192.168.1.20:7419.")]
    Empty,
    #[error("\"{0}\" is not a port: a port is a number up to 65535.")]
    Port(String),
    #[error(
        "\"{0}\" is not an IP address or a host name. Type an address such as 192.168.1.20:7419."
    )]
    Host(String),
    #[error(
        "\"{0}\" is not a whole multiaddr. Copy all of it, such as /ip4/192.168.1.20/tcp/7419."
    )]
    Multiaddr(String),
    #[error("That invitation is mistyped or cut short. Copy all of it again.")]
    MistypedInvitation,
    #[error("\"{0}\" is not an IP address. Type your home's public one, such as 203.0.113.9.")]
    NotAnIp(String),
    #[error("{0} is an address inside a home. Give the public one, from the router's status page.")]
    NotPublic(IpAddr),
}

/// A host name or IP address, a TCP or QUIC port, and perhaps peer ids and a way through a relay.
/// Or an invitation, for which the rest is its first address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Address {
    multiaddr: Multiaddr,
    names_port: bool,
    invitation: Option<Invitation>,
}

impl FromStr for Address {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || "\"'<>\u{feff}".contains(c));
        let chat = &text[text.ceil_char_boundary(text.len().saturating_sub(MAX_CHAT_BYTES))..];
        if let Some(invitation) = Invitation::find_in(chat) {
            let first = Self::of_socket(invitation.sockets()[0]);
            return Ok(Self { invitation: Some(invitation), ..first });
        }
        let address = match text {
            "" => Err(AddressError::Empty),
            _ if text.len() > MAX_BYTES => Err(AddressError::Host(excerpt(text))),
            _ if text.starts_with('/') => return Self::from_multiaddr(text),
            _ => Self::from_host_and_port(text),
        };
        // A broken code can pass for a host name, but not for one with a domain or a port.
        let is_plainly_host = address.is_ok() && text.trim_end_matches('.').contains(['.', ':']);
        if !is_plainly_host && !text.contains("/p2p/") && resembles_invitation(chat) {
            return Err(AddressError::MistypedInvitation);
        }
        address
    }
}

/// Reads the address at which a home is reached from the internet. Port 0 means that none is given.
pub(crate) fn read_public_address(text: &str) -> Result<SocketAddr, AddressError> {
    let address: Address = text.parse()?;
    let socket = address.socket().ok_or_else(|| AddressError::NotAnIp(excerpt(text.trim())))?;
    if is_home_address(socket.ip()) {
        return Err(AddressError::NotPublic(socket.ip()));
    }
    Ok(SocketAddr::new(socket.ip(), address.chosen_port().unwrap_or(0)))
}

impl Address {
    fn new(multiaddr: Multiaddr) -> Self {
        Self { multiaddr, names_port: true, invitation: None }
    }

    fn of_socket(socket: SocketAddr) -> Self {
        Self::new(tcp(socket))
    }

    pub(super) fn of_peer(socket: SocketAddr, peer: PeerId) -> Self {
        Self::new(tcp(socket).with(Protocol::P2p(peer)))
    }

    /// An address that a player has given for itself, if it is an IP address that leads to `peer`.
    pub(super) fn of_witness(text: &str, peer: PeerId) -> Option<Self> {
        let multiaddr = text.parse::<Multiaddr>().ok()?.with_p2p(peer).ok()?;
        (is_supported(&multiaddr) && ip_of(&multiaddr).is_some()).then(|| Self::new(multiaddr))
    }

    fn from_multiaddr(text: &str) -> Result<Self, AddressError> {
        // Mail and chat programs break long lines.
        let joined: String = text.split_whitespace().collect();
        let multiaddr = joined.trim_end_matches('/').parse().ok().filter(is_supported);
        multiaddr.map(Self::new).ok_or_else(|| AddressError::Multiaddr(excerpt(text)))
    }

    fn from_host_and_port(text: &str) -> Result<Self, AddressError> {
        let is_bare = text.parse::<IpAddr>().is_ok() || text.ends_with(']');
        let (host, port) = match text.rsplit_once(':').filter(|_| !is_bare) {
            Some((host, port)) => (host, Some(port.trim())),
            None => (text, None),
        };
        let host = host.trim().trim_start_matches('[').trim_end_matches(']');
        let is_name = host.chars().all(|c| c.is_alphanumeric() || "-._".contains(c))
            && host.chars().any(char::is_alphabetic);
        let first = match host.parse::<IpAddr>() {
            Ok(ip) => Protocol::from(ip),
            Err(_) if is_name => Protocol::Dns(host.into()),
            Err(_) => return Err(AddressError::Host(excerpt(text))),
        };
        let number = port.map(|port| port.parse().map_err(|_| AddressError::Port(excerpt(port))));
        let tcp = Protocol::Tcp(number.transpose()?.unwrap_or(DEFAULT_PORT));
        Ok(Self { names_port: port.is_some(), ..Self::new(Multiaddr::from(first).with(tcp)) })
    }

    /// The address of the relay that this leads through, as it could be typed.
    pub(crate) fn relay(&self) -> Option<String> {
        let mut relay = circuit_in(&self.multiaddr)?;
        relay.pop();
        Some(relay.to_string())
    }

    pub(super) fn multiaddr(&self) -> &Multiaddr {
        &self.multiaddr
    }

    pub(super) fn socket(&self) -> Option<SocketAddr> {
        socket_of(&self.multiaddr)
    }

    pub(super) fn invitation(&self) -> Option<&Invitation> {
        self.invitation.as_ref()
    }

    /// One address for each way to the host, of which an invitation may have two.
    pub(super) fn routes(self) -> Vec<Self> {
        let Some(invitation) = &self.invitation else { return vec![self] };
        let route = |socket| Self { multiaddr: tcp(socket), ..self.clone() };
        invitation.sockets().into_iter().map(route).collect()
    }

    pub(super) fn is_loopback(&self) -> bool {
        is_loopback(&self.multiaddr)
            || self.multiaddr.iter().next() == Some(Protocol::Dns("localhost".into()))
    }

    pub(super) fn is_relayed(&self) -> bool {
        is_relayed(&self.multiaddr)
    }

    /// The port, if it was given rather than assumed.
    pub(super) fn chosen_port(&self) -> Option<u16> {
        port_of(&self.multiaddr).filter(|_| self.names_port)
    }

    /// The address with each IP address that its host name has, IPv4 first. This can block.
    pub(super) fn resolve(&self) -> Resolved {
        let (name, wants_v4, wants_v6) = match self.multiaddr.iter().next() {
            Some(Protocol::Dns(name)) => (name, true, true),
            Some(Protocol::Dns4(name)) => (name, true, false),
            Some(Protocol::Dns6(name)) => (name, false, true),
            _ => return Ok(vec![self.multiaddr.clone()]),
        };
        let found = (&*name, 0).to_socket_addrs().into_iter().flatten().map(|socket| socket.ip());
        let mut ips: Vec<_> =
            found.filter(|ip| if ip.is_ipv4() { wants_v4 } else { wants_v6 }).collect();
        ips.sort();
        ips.dedup();
        if ips.is_empty() {
            return Err(UnknownName(excerpt(&name)));
        }
        Ok(ips
            .into_iter()
            .filter_map(|ip| self.multiaddr.replace(0, |_| Some(ip.into())))
            .collect())
    }

    /// [`Self::resolve`], on another thread if it may block.
    pub(super) fn resolve_in_background(&self) -> Receiver<Resolved> {
        let (sender, receiver) = channel();
        let address = self.clone();
        let resolve = move || {
            if sender.send(address.resolve()).is_err() {
                tracing::debug!("a host name was resolved after its search had ended");
            }
        };
        if ip_of(&self.multiaddr).is_some() {
            resolve();
        } else if let Err(error) = named_thread::spawn("resolver", resolve) {
            tracing::warn!(%error, "a host name cannot be resolved");
        }
        receiver
    }
}

pub(super) struct UnknownName(pub(super) String);

pub(super) type Resolved = Result<Vec<Multiaddr>, UnknownName>;

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = self.multiaddr.iter();
        match (parts.next(), socket_of(&self.multiaddr), port_of(&self.multiaddr)) {
            (_, Some(socket), _) => write!(f, "{socket}"),
            (
                Some(Protocol::Dns(name) | Protocol::Dns4(name) | Protocol::Dns6(name)),
                _,
                Some(port),
            ) => {
                write!(f, "{}:{port}", excerpt(&name))
            }
            _ => self.multiaddr.fmt(f),
        }
    }
}

fn is_supported(multiaddr: &Multiaddr) -> bool {
    let tags: Vec<&str> = multiaddr.protocol_stack().collect();
    let rest = match tags[..] {
        ["ip4" | "ip6" | "dns" | "dns4" | "dns6", "tcp", ref rest @ ..]
        | ["ip4" | "ip6" | "dns" | "dns4" | "dns6", "udp", "quic-v1", ref rest @ ..] => rest,
        _ => return false,
    };
    matches!(rest, [] | ["p2p"] | ["p2p", "p2p-circuit", "p2p"])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_typed_form_is_read() {
        let cases = [
            (" 192.168.1.20:9 ", "/ip4/192.168.1.20/tcp/9"),
            ("192.168.1.20", "/ip4/192.168.1.20/tcp/7419"),
            ("\"my-pc.local: 80\"", "/dns/my-pc.local/tcp/80"),
            ("localhost", "/dns/localhost/tcp/7419"),
            ("[::1]:5", "/ip6/::1/tcp/5"),
            ("[::1]", "/ip6/::1/tcp/7419"),
            ("::1", "/ip6/::1/tcp/7419"),
            ("/ip4/127.0.0.1/udp/1/\r\nquic-v1/", "/ip4/127.0.0.1/udp/1/quic-v1"),
        ];
        for (text, multiaddr) in cases {
            assert_eq!(text.parse::<Address>().unwrap().multiaddr.to_string(), multiaddr);
        }
    }

    #[test]
    fn each_fault_is_named() {
        let cases = [
            (" ", "is empty"),
            ("host:70000", "not a port"),
            ("host:", "not a port"),
            ("999.1.1.1", "not an IP address"),
            ("two words", "not an IP address"),
            ("http://host", "not a port"),
            ("/ip4/127.0.0.1", "not a whole multiaddr"),
            ("/ip4/127.0.0.1/tcp/1/p2p-circuit", "not a whole multiaddr"),
            ("/ip4/127.0.0.1/tcp/1/p2p/12D3", "not a whole multiaddr"),
        ];
        for (text, cause) in cases {
            let message = text.parse::<Address>().unwrap_err().to_string();
            assert!(message.contains(cause), "{text}: {message}");
        }
    }
}
