//! mDNS, on a thread of its own. libp2p-mdns runs a task for each interface. Such a task ends in
//! silence at any read error, which Windows makes of a long packet, and goes on answering after its
//! behaviour is dropped. So the tasks get a runtime to themselves, which is replaced when one ends.

use std::{collections::BTreeSet, future::poll_fn, io, net::SocketAddr, time::Duration};

use libp2p::{
    Multiaddr, PeerId,
    core::transport::ListenerId,
    mdns,
    swarm::{FromSwarm, NetworkBehaviour, NewListenAddr, ToSwarm},
};
use tokio::sync::watch;

use super::{
    multiaddr::{is_relayed, is_tcp, socket_of},
    threads,
};
use crate::named_thread;

/// Records are short-lived, so that a game that has closed is soon forgotten.
const RECORD_LIFETIME: Duration = Duration::from_secs(5);
const SEARCH_INTERVAL: Duration = Duration::from_millis(800);
/// One who announces needs only to answer.
const ANNOUNCER_INTERVAL: Duration = Duration::from_secs(300);
const CHECK_INTERVAL: Duration = Duration::from_millis(500);
const MAX_HEARD: usize = 256;

/// The TCP addresses that have been announced, and by whom.
pub(super) type Heard = BTreeSet<(SocketAddr, PeerId)>;

/// What a swarm does on the LAN.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum LanRole {
    Announce(Vec<Multiaddr>),
    Search,
}

/// mDNS for as long as this lives.
pub(super) struct Lan {
    heard: watch::Receiver<Heard>,
}

impl Lan {
    pub(super) fn start(own: PeerId, role: LanRole) -> io::Result<Self> {
        let (sender, heard) = watch::channel(Heard::new());
        let mut next = Instance::new(own, &role)?;
        named_thread::spawn("mdns", move || {
            loop {
                next.run(&sender);
                if sender.is_closed() {
                    return;
                }
                tracing::info!("mDNS stopped on an interface, and starts again");
                match Instance::new(own, &role) {
                    Ok(instance) => next = instance,
                    Err(error) => return tracing::warn!(%error, "mDNS cannot start again"),
                }
            }
        })?;
        Ok(Self { heard })
    }

    pub(super) fn heard(&self) -> Heard {
        self.heard.borrow().clone()
    }

    /// Waits until something has been heard of, or has expired. With no mDNS, that is for ever.
    pub(super) async fn changed(lan: &mut Option<Self>) {
        if let Some(lan) = lan
            && lan.heard.changed().await.is_ok()
        {
            return;
        }
        std::future::pending().await
    }
}

/// One run of libp2p's behaviour, with the runtime that holds its tasks.
struct Instance {
    behaviour: mdns::tokio::Behaviour,
    runtime: threads::NetRuntime,
}

impl Instance {
    fn new(own: PeerId, role: &LanRole) -> io::Result<Self> {
        let (query_interval, addresses) = match role {
            LanRole::Announce(addresses) => (ANNOUNCER_INTERVAL, addresses.as_slice()),
            LanRole::Search => (SEARCH_INTERVAL, [].as_slice()),
        };
        let runtime = threads::NetRuntime::new()?;
        let config = mdns::Config { ttl: RECORD_LIFETIME, query_interval, enable_ipv6: false };
        let mut behaviour = runtime.within(|| mdns::tokio::Behaviour::new(config, own))?;
        for addr in addresses {
            let listener_id = ListenerId::next();
            behaviour.on_swarm_event(FromSwarm::NewListenAddr(NewListenAddr { listener_id, addr }));
        }
        Ok(Self { behaviour, runtime })
    }

    /// Runs until a task has ended, or nobody wants the results.
    fn run(mut self, heard: &watch::Sender<Heard>) {
        heard.send_replace(Heard::new());
        self.runtime.block_on(async {
            let metrics = tokio::runtime::Handle::current().metrics();
            let mut checks = threads::ticks(CHECK_INTERVAL);
            let mut most_tasks = 0;
            loop {
                let next_event = poll_fn(|context| {
                    let event = self.behaviour.poll(context);
                    most_tasks = most_tasks.max(metrics.num_alive_tasks());
                    event
                });
                tokio::select! {
                    event = next_event => {
                        if let ToSwarm::GenerateEvent(event) = event {
                            heard.send_modify(|heard| note(heard, event));
                        }
                    }
                    _ = checks.tick() => {
                        if metrics.num_alive_tasks() < most_tasks {
                            return;
                        }
                    }
                    () = heard.closed() => return,
                }
            }
        });
    }
}

fn note(heard: &mut Heard, event: mdns::Event) {
    let (list, is_new) = match event {
        mdns::Event::Discovered(list) => (list, true),
        mdns::Event::Expired(list) => (list, false),
    };
    for (peer, address) in list {
        let socket = socket_of(&address).filter(|_| is_tcp(&address) && !is_relayed(&address));
        let Some(socket) = socket else { continue };
        if !is_new {
            heard.remove(&(socket, peer));
        } else if heard.len() < MAX_HEARD {
            heard.insert((socket, peer));
        }
    }
}
