//! Real sessions on a made-up network, in virtual time.

use std::collections::{BTreeMap, BTreeSet};

use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::{
    protocol::{testing::*, *},
    rules::{Seat, Settings},
    session::*,
};

pub(super) const TICK_MS: u64 = 100;

/// What the network does to each message.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Weather {
    pub(super) loss: f64,
    pub(super) repeats: f64,
    pub(super) most_delay_ms: u64,
}

/// One machine. Node N holds key N, and seat N if there is one.
pub(super) struct Node {
    pub(super) session: Option<Session>,
    pub(super) peer: PeerKey,
    pub(super) disk: Option<Log>,
    pub(super) notices: Vec<SessionNotice>,
    pub(super) is_cut_off: bool,
    /// Only nodes on the same side of a partition hear each other.
    pub(super) side: bool,
    /// Until then it does nothing, and what is sent to it waits.
    pub(super) wakes_at: u64,
    /// The node that it dials as its host, if not [`World::host`].
    pub(super) dials: Option<usize>,
    /// What it has written down of the other players.
    fellows: Vec<Witness>,
    /// Its open connections: the other node, and the number of the connection.
    lines: BTreeMap<PeerKey, (usize, u64)>,
    trusted: BTreeSet<PeerKey>,
    gossip_seen: BTreeSet<Hash>,
}

struct Packet {
    from: (usize, PeerKey),
    to: usize,
    line: u64,
    /// `None` closes the connection.
    message: Option<(Via, Vec<u8>)>,
}

pub(super) struct World {
    pub(super) now: u64,
    pub(super) random: StdRng,
    pub(super) nodes: Vec<Node>,
    pub(super) host: usize,
    pub(super) weather: Weather,
    /// What every message takes, before the weather adds to it.
    pub(super) latency_ms: u64,
    /// What each node does at once, whenever something has reached it.
    pub(super) react: fn(&mut Session, u64),
    /// Changes or drops each message that is sent: a way to plant a bug.
    pub(super) tamper: fn(Message) -> Option<Message>,
    packets: BTreeMap<(u64, u64), Packet>,
    serial: u64,
}

/// Whether a notice tells of two versions of a game.
pub(super) fn keeps_both_versions(notice: &SessionNotice) -> bool {
    matches!(notice, SessionNotice::FollowedOtherVersion { .. })
}

impl World {
    /// A lobby that node 0 hosts, with every seat kept for the node of that number.
    pub(super) fn lobby(seed: u64, settings: Settings, spectators: usize) -> Self {
        let node = |_| Node {
            session: None,
            peer: PeerKey([0; 32]),
            disk: None,
            notices: Vec::new(),
            is_cut_off: false,
            side: false,
            wakes_at: 0,
            dials: None,
            fellows: Vec::new(),
            lines: BTreeMap::new(),
            trusted: BTreeSet::new(),
            gossip_seen: BTreeSet::new(),
        };
        let mut world = Self {
            now: 1_000_000,
            random: StdRng::seed_from_u64(seed),
            nodes: (0..usize::from(settings.players()) + spectators).map(node).collect(),
            host: 0,
            weather: Weather::default(),
            latency_ms: 0,
            react: |_, _| {},
            tamper: Some,
            packets: BTreeMap::new(),
            serial: 0,
        };
        let plan = Plan { random_first: false, ..Plan::new("Test", settings) };
        let (peer, seed) = (world.new_peer(0), world.random.random());
        world.begin(0, Session::Host(Host::new(secret(0), peer, plan, seed).into()));
        (1..world.nodes.len()).for_each(|node| world.join(node));
        world.run(2 * TICK_MS);
        for seat in settings.seats() {
            world.as_host().set_seat(0, seat, Some(person(seat.index()))).unwrap();
        }
        world
    }

    /// A game that has started and had these moves.
    pub(super) fn playing(settings: Settings, spectators: usize, moves: &str) -> Self {
        let mut world = Self::lobby(0, settings, spectators);
        world.start();
        moves.split_whitespace().for_each(|word| world.play(word));
        world
    }

    pub(super) fn start(&mut self) {
        let now = self.now;
        self.as_host().start(now).unwrap();
        self.run(1_000);
    }

    pub(super) fn play(&mut self, word: &str) {
        let (now, seat) = (self.now, self.log(self.host).game().position().turn());
        self.session(seat.index()).play(now, seat, word.parse().unwrap()).unwrap();
        self.run(2 * TICK_MS);
    }

    pub(super) fn session(&mut self, node: usize) -> &mut Session {
        self.nodes[node].session.as_mut().unwrap()
    }

    pub(super) fn as_host(&mut self) -> &mut Host {
        let Session::Host(host) = self.session(self.host) else { panic!("not a host") };
        host
    }

    pub(super) fn as_guest(&mut self, node: usize) -> &mut Guest {
        let Session::Guest(guest) = self.session(node) else { panic!("not a guest") };
        guest
    }

    pub(super) fn log(&self, node: usize) -> Log {
        self.nodes[node].session.as_ref().unwrap().replica().log().unwrap().clone()
    }

    /// A seat's time left, as a node would show it now.
    pub(super) fn time_left_ms(&self, node: usize, seat: Seat) -> u64 {
        let (replica, log) = (self.nodes[node].session.as_ref().unwrap().replica(), self.log(node));
        let is_moving = log.game().position().turn() == seat && log.game().outcome().is_none();
        let used_ms = if is_moving { replica.clock().used_ms(self.now) } else { 0 };
        u64::from(log.banks().unwrap().left_ms(seat)).saturating_sub(used_ms)
    }

    /// The moves of a node's game, with spaces between.
    pub(super) fn moves(&self, node: usize) -> String {
        self.log(node)
            .game()
            .turns()
            .iter()
            .map(|turn| turn.mv.to_string())
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn new_peer(&mut self, node: usize) -> PeerKey {
        self.crash(node, true);
        self.nodes[node].peer = PeerKey(self.random.random());
        self.nodes[node].peer
    }

    /// Starts, or restarts, a node as a guest.
    pub(super) fn join(&mut self, node: usize) {
        self.join_as(node, node, None);
    }

    pub(super) fn join_as(&mut self, node: usize, key: usize, password: Option<&str>) {
        let member = Member { player: person(key), spectator: false };
        let guest = Guest::new(secret(key), self.new_peer(node), member, password.map(Into::into));
        self.begin(node, Session::Guest(guest.into()));
    }

    fn begin(&mut self, node: usize, mut session: Session) {
        session.set_addresses(vec![format!("node {node}")]);
        self.nodes[node].session = Some(session);
    }

    /// Restarts a node at the table that it was at: as its host if it dials nobody but itself.
    pub(super) fn come_back(&mut self, node: usize) {
        self.crash(node, true);
        let Node { peer, dials, .. } = self.nodes[node];
        let (log, pictures) = (self.nodes[node].disk.clone().unwrap(), Pictures::new());
        let mut session = if dials == Some(node) {
            let mut host = Host::resuming(secret(node), peer, log, pictures, self.random.random());
            host.start_when_ready();
            Session::Host(host.into())
        } else {
            let member = Member { player: person(node), spectator: false };
            Session::Guest(Guest::returning(secret(node), peer, member, None, log, pictures).into())
        };
        session.remember_fellows(&self.nodes[node].fellows);
        self.begin(node, session);
    }

    fn can_hear(&self, one: usize, other: usize) -> bool {
        let (one, other) = (&self.nodes[one], &self.nodes[other]);
        !one.is_cut_off && !other.is_cut_off && one.side == other.side
    }

    /// Restarts a node as the host of the game on its disk.
    pub(super) fn resume(&mut self, node: usize) {
        let (log, seed) = (self.nodes[node].disk.clone().unwrap(), self.random.random());
        let host = Host::resuming(secret(node), self.new_peer(node), log, Pictures::new(), seed);
        (self.nodes[node].session, self.host) = (Some(Session::Host(host.into())), node);
    }

    /// Ends a node's process. Its peers hear the connections close, or else only silence.
    pub(super) fn crash(&mut self, node: usize, is_heard: bool) {
        let peers: Vec<PeerKey> = self.nodes[node].lines.keys().copied().collect();
        peers.into_iter().filter(|_| is_heard).for_each(|peer| self.post(node, peer, None));
        let node = &mut self.nodes[node];
        (node.session, node.lines, node.trusted, node.gossip_seen) = Default::default();
    }

    /// Sends bytes that the node's session did not choose to send.
    pub(super) fn inject(&mut self, from: usize, to: usize, via: Via, bytes: Vec<u8>) {
        self.post(from, self.nodes[to].peer, Some((via, bytes)));
    }

    fn post(&mut self, from: usize, to: PeerKey, message: Option<(Via, Vec<u8>)>) {
        let Some(&(to, line)) = self.nodes[from].lines.get(&to) else { return };
        let Weather { loss, repeats, most_delay_ms } = self.weather;
        let is_lost = self.random.random_bool(loss) || !self.can_hear(from, to);
        for _ in 0..if is_lost { 0 } else { 1 + u8::from(self.random.random_bool(repeats)) } {
            // A connection closes only after what was sent on it has arrived.
            let delay = if message.is_some() {
                self.random.random_range(0..=most_delay_ms)
            } else {
                most_delay_ms
            };
            let packet =
                Packet { from: (from, self.nodes[from].peer), to, line, message: message.clone() };
            self.serial += 1;
            self.packets.insert((self.now + 1 + self.latency_ms + delay, self.serial), packet);
        }
    }

    fn connect(&mut self, from: usize, to: usize) -> bool {
        let is_up = |node: &Node| node.session.is_some() && node.wakes_at <= self.now;
        let is_new = !self.nodes[from].lines.contains_key(&self.nodes[to].peer);
        if !(is_new
            && is_up(&self.nodes[from])
            && is_up(&self.nodes[to])
            && self.can_hear(from, to))
        {
            return false;
        }
        self.serial += 1;
        for (own, other) in [(from, to), (to, from)] {
            let (now, peer) = (self.now, self.nodes[other].peer);
            self.nodes[own].lines.insert(peer, (other, self.serial));
            self.session(own).handle_connected(now, peer);
        }
        true
    }

    pub(super) fn run(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds / TICK_MS {
            let end = self.now + TICK_MS;
            while let Some(first) = self.packets.first_entry().filter(|first| first.key().0 <= end)
            {
                self.now = first.key().0;
                let packet = first.remove();
                match self.nodes[packet.to].wakes_at {
                    later if later > self.now => {
                        self.serial += 1;
                        self.packets.insert((later, self.serial), packet);
                    }
                    _ => self.deliver(packet),
                }
            }
            self.now = end;
            for node in 0..self.nodes.len() {
                if self.nodes[node].wakes_at <= end {
                    self.redial(node);
                    self.advance(node);
                }
            }
        }
    }

    fn redial(&mut self, node: usize) {
        let host = self.nodes[node].dials.unwrap_or(self.host);
        let (now, peer) = (self.now, self.nodes[host].peer);
        let is_seeking = |guest: &Guest| !guest.is_connected() && guest.failure().is_none();
        if matches!(&self.nodes[node].session, Some(Session::Guest(guest)) if is_seeking(guest))
            && node != host
            && (self.connect(node, host) || self.nodes[node].lines.contains_key(&peer))
        {
            self.as_guest(node).handle_host_reached(now, peer);
        }
    }

    fn deliver(&mut self, Packet { from: (sender, from), to, line, message }: Packet) {
        let (now, node) = (self.now, &mut self.nodes[to]);
        let (Some(session), true) =
            (&mut node.session, node.lines.get(&from) == Some(&(sender, line)))
        else {
            return;
        };
        match message {
            None => {
                node.lines.remove(&from);
                node.trusted.remove(&from);
                session.handle_disconnected(now, from);
            }
            Some((Via::Direct, bytes)) => {
                _ = session.handle_message(now, from, Via::Direct, &bytes)
            }
            Some((Via::Gossip, bytes)) => {
                if node.trusted.contains(&from)
                    && node.gossip_seen.insert(Hash::of(&bytes))
                    && session.handle_message(now, from, Via::Gossip, &bytes) == Validation::PassOn
                {
                    self.gossip(to, &bytes, Some(from));
                }
            }
        }
        self.advance(to);
    }

    fn gossip(&mut self, node: usize, bytes: &[u8], except: Option<PeerKey>) {
        self.nodes[node].gossip_seen.insert(Hash::of(bytes));
        for peer in
            self.nodes[node].trusted.clone().into_iter().filter(|&peer| Some(peer) != except)
        {
            self.post(node, peer, Some((Via::Gossip, bytes.to_vec())));
        }
    }

    /// Ticks a session, carries out its effects and autosaves, as the app does.
    fn advance(&mut self, node: usize) {
        let (now, told) = (self.now, self.nodes[node].notices.len());
        let Some(session) = &mut self.nodes[node].session else { return };
        (self.react)(session, now);
        session.handle_tick(now);
        while let Some(effect) = self.session(node).poll_effect() {
            self.carry_out(node, effect);
        }
        let Node { session: Some(session), disk, notices, fellows, .. } = &mut self.nodes[node]
        else {
            return;
        };
        if fellows != session.fellows() {
            *fellows = session.fellows().to_vec();
        }
        if let Some(log) = session
            .current_log()
            .filter(|log| disk.as_ref().is_none_or(|it| it.head() != log.head()))
        {
            let is_kept =
                disk.as_ref().is_none_or(|old| old.id() != log.id() || log.contains(old.head()));
            let was_told = notices.iter().skip(told.saturating_sub(1)).any(keeps_both_versions);
            assert!(is_kept || was_told, "node {node} lost moves in silence");
            *disk = Some(log.clone());
        }
        if let (Some(saved), Some(_)) = (disk, session.current_log()) {
            saved.set_turn_used_ms(session.replica().turn_used_ms());
        }
    }

    fn carry_out(&mut self, node: usize, effect: Effect) {
        match effect {
            Effect::Send(peer, message) => {
                if let Some(message) = (self.tamper)(message) {
                    self.post(node, peer, Some((Via::Direct, message.encode())));
                }
            }
            Effect::Gossip(message) => self.gossip(node, &message.encode(), None),
            Effect::Trust(peer) => _ = self.nodes[node].trusted.insert(peer),
            Effect::Close(peer) => {
                self.post(node, peer, None);
                self.nodes[node].lines.remove(&peer);
                self.nodes[node].trusted.remove(&peer);
            }
            Effect::Meet(witness) => {
                let other = self.nodes.iter().position(|other| other.peer == witness.peer);
                other.map(|other| self.connect(node, other));
            }
            Effect::Seek(witness) => {
                self.nodes[node].dials = self.nodes.iter().position(|it| it.peer == witness.peer);
            }
            Effect::Recall(_) => {
                let (now, saved) = (self.now, self.nodes[node].disk.clone());
                self.as_guest(node).handle_recalled(now, saved.map(|log| (log, Pictures::new())));
            }
            Effect::Notice(notice) => self.nodes[node].notices.push(notice),
        }
    }

    /// Where each node stands, for a failure's message.
    pub(super) fn states(&self) -> Vec<Option<String>> {
        let describe = |node: &Node| {
            let session = node.session.as_ref()?;
            let role = if matches!(session, Session::Host(_)) { "host" } else { "guest" };
            let room = session.room().map(|room| (room.stage, room.head, room.absent.clone()));
            let head = session.replica().log().map(Log::head);
            let (offer, lines) = (session.other_host(), node.lines.values());
            let (dials, told) = (node.dials, &node.notices);
            Some(format!(
                "{role} on {lines:?}, dialling {dials:?}, offered {offer:?}, with {head:?} in {room:?}, told {told:?}"
            ))
        };
        self.nodes.iter().map(describe).collect()
    }

    /// The seat of a node that has one.
    pub(super) fn seat(&self, node: usize, settings: Settings) -> Option<Seat> {
        settings.seats().nth(node).filter(|_| self.nodes[node].session.is_some())
    }
}
