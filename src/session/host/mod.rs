//! The host: it seats the players, orders the entries and calls time-outs.

mod access;
mod ballot;
mod door;
mod gather;
mod lobby;
mod names;
mod offers;
mod pauses;
mod phase;
mod referee;
mod seats;
mod standing;
mod tempo;
mod timekeeper;
mod visitor;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use access::{Access, EntryRules};
use ballot::{Ballot, OfferBallot};
use phase::Phase;
use rand::{SeedableRng, rngs::StdRng};
use tempo::Tempo;
use visitor::{GuestCopy, Visitor};

use super::{Replica, Validation, replica::PICTURE_COST, timing::HEARTBEAT_MS};
use crate::{
    protocol::{
        ChatLine, Feature, Features, Listing, Log, MAX_ADDRESSES, Message, Name, PeerKey, Plan,
        PublicKey, Room, SecretKey, Stage, Witness,
    },
    rules::Seat,
};

/// A changed room goes out at most this often, so a crowd's arrival is not a flood.
const ROOM_INTERVAL_MS: u64 = 50;
/// A line of chat counts as this many messages.
const CHAT_COST: u64 = 10;
/// Lines of chat passed on in one heartbeat, which keeps the host under its guests' rate limit.
const CHAT_PER_HEARTBEAT: u32 = 12;

pub(crate) struct Host {
    pub(super) replica: Replica,
    random: StdRng,
    phase: Phase,
    plan: Plan,
    rules: EntryRules,
    /// Who is there: the guests that have been let in, and the seats whose engines have answered.
    visitors: BTreeMap<PeerKey, Visitor>,
    engines: BTreeSet<Seat>,
    arrivals: u64,
    /// Seated players who said goodbye.
    leavers: BTreeSet<PublicKey>,
    ballot: Option<Ballot>,
    offers: Vec<OfferBallot>,
    tempo: Tempo,
    chat_allowance: u32,
    /// The room that every guest has been sent, unless one has yet to get it.
    announced: Option<Room>,
    serial: u64,
    announced_at: u64,
    heartbeat_at: u64,
}

impl Host {
    /// A lobby with every seat vacant. The seed decides ids and the random first player.
    pub(crate) fn new(secret: SecretKey, peer: PeerKey, mut plan: Plan, seed: [u8; 32]) -> Self {
        plan.needs.fit_to(plan.settings);
        Self {
            replica: Replica::new(secret, peer),
            random: StdRng::from_seed(seed),
            phase: Phase::Lobby(vec![None; usize::from(plan.settings.players())]),
            plan,
            rules: EntryRules::default(),
            visitors: BTreeMap::new(),
            engines: BTreeSet::new(),
            arrivals: 0,
            leavers: BTreeSet::new(),
            ballot: None,
            offers: Vec::new(),
            tempo: Tempo::default(),
            chat_allowance: CHAT_PER_HEARTBEAT,
            announced: None,
            serial: 0,
            announced_at: 0,
            heartbeat_at: 0,
        }
    }

    pub(crate) fn stage(&self) -> Stage {
        self.phase.stage()
    }

    pub(super) fn is_running(&self) -> bool {
        self.is_whole() && self.pause().is_none()
    }

    pub(super) fn is_whole(&self) -> bool {
        let live = self.replica.log().filter(|log| log.game().outcome().is_none());
        self.stage() == Stage::Playing
            && live.is_some_and(|log| self.absent().all(|gone| !log.game().is_playing(gone.seat)))
    }

    /// Whether every guest has confirmed the whole log.
    pub(crate) fn is_delivered(&self) -> bool {
        let whole =
            self.replica.log().map_or(GuestCopy::Missing, |log| GuestCopy::EndsAt(log.head()));
        self.visitors.values().all(|visitor| visitor.copy == whole)
    }

    fn peer_of(&self, key: PublicKey) -> Option<PeerKey> {
        let mut visitors = self.visitors.iter();
        visitors.find(|(_, visitor)| visitor.member.player.key == key).map(|(&peer, _)| peer)
    }

    pub(super) fn handle_message(
        &mut self,
        now: u64,
        from: PeerKey,
        message: Message,
    ) -> Validation {
        match message {
            Message::Describe => {
                // A guest never asks this of its host, so one who does has gone its own way.
                self.lose(now, from, now);
                let listing = Listing { claim: self.claim(), ..self.listing() };
                self.replica.send(from, Message::Listing(listing));
            }
            Message::Hello(hello) => self.handle_hello(now, from, &hello),
            other => return self.handle_guests_message(now, from, other),
        }
        Validation::Noted
    }

    fn handle_guests_message(&mut self, now: u64, from: PeerKey, message: Message) -> Validation {
        let Some(visitor) = self.visitors.get(&from) else { return Validation::Noted };
        let player = visitor.member.player.clone();
        match message {
            // Gossip may bring the host's own entries back to it.
            Message::Entry(_) => {}
            // This guest has become a host itself, and has taken this one for its guest.
            Message::Room { .. } => self.lose(now, from, now),
            Message::Proposal(signed) => return self.handle_proposal(now, signed),
            Message::Report { game, last } => self.handle_report(from, game, last),
            Message::Fetch { game, from: index } => {
                return self.replica.answer_fetch(from, game, index);
            }
            Message::Entries(entries) => self.handle_entries(from, entries),
            Message::DeclineUndo(turns) => self.decline(player.key, turns),
            Message::Agree(offer) => {
                if let Err(denied) = self.agree(now, player.key, offer) {
                    tracing::debug!(?denied, ?offer, "a guest's offer cannot be taken now");
                }
            }
            Message::Decline(offer) => self.decline_offer(player.key, offer),
            Message::Say(text) => {
                self.replica.contacts.charge(from, CHAT_COST);
                self.relay_chat(player.name, &text, false);
            }
            Message::Rename(name) => self.rename(from, name),
            Message::SetPicture { seat, picture } => {
                self.replica.contacts.charge(from, PICTURE_COST);
                self.set_picture(now, player.key, seat, picture);
            }
            Message::WantPicture(hash) => return self.replica.answer_picture(from, hash),
            Message::Picture(picture) => self.replica.take_picture(picture),
            Message::Bye => {
                if self.is_seated(player.key) {
                    self.leavers.insert(player.key);
                }
                self.replica.close(from);
                self.lose(now, from, now);
            }
            _ => return Validation::Bad,
        }
        Validation::Noted
    }

    pub(crate) fn listing(&self) -> Listing {
        let vacant = self.seats().filter(|&seat| self.player(seat).is_none()).count();
        Listing {
            name: self.plan.name.clone(),
            settings: self.plan.settings,
            stage: self.stage(),
            free_seats: (vacant + self.absent().count()) as u8,
            has_password: self.access().password.is_some(),
            claim: None,
        }
    }

    pub(super) fn say(&mut self, text: &str) {
        self.relay_chat(self.as_member().player.name, text, true);
    }

    fn relay_chat(&mut self, name: Name, text: &str, is_own: bool) {
        let Some(line) = ChatLine::clean(name, text).filter(|_| self.chat_allowance > 0) else {
            return;
        };
        self.chat_allowance -= 1;
        for &peer in self.visitors.keys() {
            self.replica.send(peer, Message::Chat(line.clone()));
        }
        self.replica.add_chat(line, is_own);
    }

    pub(super) fn handle_tick(&mut self, now: u64) {
        self.follow_clock(now);
        self.release_held_move(now);
        self.call_time_out(now);
        self.gather(now);
        if self.starts_when_ready()
            && self.blocker().is_none()
            && let Err(denied) = self.start(now)
        {
            tracing::debug!(?denied, "the game cannot resume");
        }
        let holders = Seat::ALL.map(|seat| self.peer_of(self.player(seat)?.key));
        self.replica.fetch_pictures(now, |seat| holders[seat.index()]);
        if now >= self.heartbeat_at + HEARTBEAT_MS {
            self.heartbeat_at = now;
            self.chat_allowance = CHAT_PER_HEARTBEAT;
            self.announce(now, self.room());
        } else if now >= self.announced_at + ROOM_INTERVAL_MS
            && let Some(room) = self.changed_room()
        {
            self.announce(now, room);
        }
    }

    fn follow_clock(&mut self, now: u64) {
        let is_running = self.is_running();
        self.replica.clock.follow(now, self.replica.log.as_ref(), is_running);
    }

    pub(super) fn room(&self) -> Room {
        let mut visitors: Vec<_> = self.visitors.iter().collect();
        visitors.sort_by_key(|(_, visitor)| visitor.arrival);
        let seated = visitors.iter().filter(|(_, it)| self.is_seated(it.member.player.key));
        let witnesses =
            seated.map(|&(&peer, it)| Witness { peer, addresses: it.addresses.clone() });
        Room {
            stage: self.stage(),
            plan: self.plan.clone(),
            seats: self.seats().map(|seat| self.player(seat).cloned()).collect(),
            members: visitors.iter().map(|(_, visitor)| visitor.member.clone()).collect(),
            head: self.replica.log().map(Log::head),
            absent: self.absent().collect(),
            undo: self.undo_request().cloned(),
            witnesses: witnesses.collect(),
            addresses: self.replica.addresses.iter().take(MAX_ADDRESSES).cloned().collect(),
            features: Features::ours(),
            votes: self.votes(),
            pause: self.pause(),
            outdated: self.seats().filter(|&seat| self.is_outdated(seat)).collect(),
        }
    }

    /// Whether a seat's player is a guest whose program knows no offers.
    fn is_outdated(&self, seat: Seat) -> bool {
        let peer = self.player(seat).and_then(|player| self.peer_of(player.key));
        peer.is_some_and(|peer| !self.replica.contacts.has(peer, Feature::Offers))
    }

    /// The room, if it has changed in a way that cannot wait for the next heartbeat.
    fn changed_room(&self) -> Option<Room> {
        let mut room = self.room();
        let Some(announced) = &self.announced else { return Some(room) };
        let head = room.head;
        // Gossip carries the moves, so a longer log alone can wait, unless a vote depends on it.
        let is_same_epoch = announced.head.map(|it| it.epoch) == head.map(|it| it.epoch);
        if is_same_epoch && room.votes.is_empty() {
            room.head = announced.head;
        }
        if room == *announced {
            return None;
        }
        Some(Room { head, ..room })
    }

    fn announce(&mut self, now: u64, room: Room) {
        self.announced_at = now;
        self.serial += 1;
        let (serial, used_ms) = (self.serial, self.used_ms(now));
        for &peer in self.visitors.keys() {
            self.replica.send(peer, Message::Room { serial, used_ms, room: room.clone().into() });
        }
        for fellow in &room.witnesses {
            self.replica.scout.remember(fellow);
        }
        self.announced = Some(room);
    }

    fn used_ms(&self, now: u64) -> u32 {
        self.replica.clock.used_ms_to_send(now)
    }
}
