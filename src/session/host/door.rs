//! Letting guests in, and seeing them out.

use super::{Access, EntryRules, Host, visitor::Visitor};
use crate::{
    protocol::{
        Features, Hello, MAX_ADDRESSES, MAX_PEERS, Message, PeerKey, PlayerKind, PublicKey,
        Refusal, Signed, Stage, WireError,
    },
    session::{Effect, SessionNotice},
};

const MAX_ADDRESS_BYTES: usize = 256;

impl Host {
    pub(crate) fn access(&self) -> &Access {
        &self.rules.access
    }

    pub(crate) fn entry_rules(&self) -> &EntryRules {
        &self.rules
    }

    /// For a table that nobody has come to yet.
    pub(crate) fn set_entry_rules(&mut self, mut rules: EntryRules) {
        rules.access.password.take_if(|password| password.is_empty());
        self.rules = rules;
    }

    /// A new password holds for those who come from now on.
    pub(crate) fn set_access(&mut self, now: u64, mut access: Access) {
        access.password.take_if(|password| password.is_empty());
        if access.password != self.rules.access.password {
            let present = self.visitors.values().map(|visitor| visitor.member.player.key);
            let seated = self.seated().map(|(_, player)| player.key);
            self.rules.needs_no_password = present.chain(seated).collect();
        }
        self.rules.access = access;
        self.dismiss_spectators(now);
    }

    pub(super) fn dismiss_spectators(&mut self, now: u64) {
        let unwanted = self.visitors.iter().filter(|(_, visitor)| {
            self.is_unwanted_spectator(visitor.member.player.key, visitor.member.spectator)
        });
        for peer in unwanted.map(|(&peer, _)| peer).collect::<Vec<_>>() {
            self.refuse(now, peer, Refusal::NoSpectators);
        }
    }

    /// What a guest's program must have. A game's needs can grow while it is played.
    fn needs(&self) -> &Features {
        match self.replica.log() {
            Some(log) if self.stage() != Stage::Lobby => log.needs(),
            _ => &self.plan.needs,
        }
    }

    /// Sends away the guests whose programs could not follow the game as it now is.
    pub(super) fn dismiss_outdated_guests(&mut self, now: u64) {
        for peer in self.visitors.keys().copied().collect::<Vec<_>>() {
            if let Some(feature) = self.replica.contacts.first_lacking(peer, self.needs()) {
                let name = self.visitors[&peer].member.player.name.clone();
                self.replica.notice(SessionNotice::GuestLacks { name, feature });
                self.refuse(now, peer, Refusal::Version);
            }
        }
    }

    fn is_unwanted_spectator(&self, key: PublicKey, asks_to_watch: bool) -> bool {
        let would_watch = asks_to_watch || self.stage() == Stage::Playing;
        self.access().refuses_spectators && would_watch && !self.has_a_seat_waiting(key)
    }

    /// Sends a guest away, and keeps its key out.
    pub(crate) fn remove(&mut self, now: u64, key: PublicKey) {
        if let Some(peer) = self.peer_of(key) {
            self.rules.removed.insert(key);
            self.refuse(now, peer, Refusal::Removed);
        }
    }

    pub(super) fn handle_hello(&mut self, now: u64, from: PeerKey, signed: &Signed<Hello>) {
        if self.visitors.contains_key(&from) {
            // It has yet to get a room.
            self.announced = None;
            return;
        }
        let hello = match self.check_hello(from, signed) {
            Ok(hello) => hello,
            Err(refusal) => return self.refuse(now, from, refusal),
        };
        if let Some(feature) = hello.features.first_lacking(self.needs()) {
            let name = hello.member.player.name;
            self.replica.notice(SessionNotice::GuestLacks { name, feature });
            return self.refuse(now, from, Refusal::Version);
        }
        self.admit(now, hello);
    }

    fn check_hello(&self, from: PeerKey, signed: &Signed<Hello>) -> Result<Hello, Refusal> {
        let hello = signed.read().map_err(|_| Refusal::BadKey)?;
        let (key, to) = (hello.member.player.key, self.replica.peer);
        let needs_password = !self.rules.needs_no_password.contains(&key);
        let password = self.access().password.as_ref().filter(|_| needs_password);
        let proof = password.map(|password| Hello::password_proof(password, from, to));
        // Spectators cannot fill the places that seated players need for coming back.
        let kept_places = if self.is_seated(key) { 0 } else { self.absent().count() };
        let others = self.visitors.len() - usize::from(self.peer_of(key).is_some());
        // The hello of a process that has died can arrive after its successor's.
        let since = |peer| self.replica.contacts.since(peer);
        let is_outdated = self.peer_of(key).is_some_and(|holder| since(holder) > since(from));
        let refusals = [
            (hello.from != from || hello.to != to || !signed.is_by(key), Refusal::BadKey),
            (self.rules.removed.contains(&key), Refusal::Removed),
            (proof.is_some() && hello.password.is_none(), Refusal::PasswordNeeded),
            (proof.is_some() && hello.password != proof, Refusal::WrongPassword),
            (key == self.replica.key() || is_outdated, Refusal::SameKey),
            (self.is_unwanted_spectator(key, hello.member.spectator), Refusal::NoSpectators),
            (others + kept_places + 1 >= MAX_PEERS, Refusal::Full),
        ];
        refusals.into_iter().find(|&(applies, _)| applies).map_or(Ok(hello), |(_, why)| Err(why))
    }

    fn admit(&mut self, now: u64, hello: Hello) {
        let Hello { from, mut member, mut addresses, features, .. } = hello;
        let (key, wants_to_play) = (member.player.key, !member.spectator);
        // A player who restarts may be back before the old connection is known to be dead.
        if let Some(old) = self.peer_of(key) {
            self.visitors.remove(&old);
            self.refuse(now, old, Refusal::SameKey);
        }
        if !member.player.is_person() {
            member.player.kind = PlayerKind::Program;
        }
        addresses.retain(|address| address.len() <= MAX_ADDRESS_BYTES);
        addresses.truncate(MAX_ADDRESSES);
        self.arrivals += 1;
        tracing::info!(peer = %from, spectator = member.spectator, ?features, "a guest is let in");
        self.visitors.insert(from, Visitor::new(member, addresses, self.arrivals));
        self.replica.contacts.set_features(from, features);
        self.leavers.remove(&key);
        self.replica.effects.push_back(Effect::Trust(from));
        self.announced = None;
        self.fill_seats(None);
        if self.stage() == Stage::Playing && wants_to_play {
            self.seat_latecomer(now, from);
        }
    }

    fn refuse(&mut self, now: u64, peer: PeerKey, refusal: Refusal) {
        tracing::info!(%peer, ?refusal, "a peer is turned away");
        self.replica.send(peer, Message::Refused(refusal));
        self.replica.close(peer);
        self.lose(now, peer, now);
    }

    pub(in crate::session) fn handle_flood(&mut self, now: u64, peer: PeerKey) {
        if let Some(visitor) = self.visitors.get(&peer) {
            self.replica.notice(SessionNotice::GuestCutOff(visitor.member.player.name.clone()));
        }
        self.refuse(now, peer, Refusal::Flooding);
    }

    pub(in crate::session) fn handle_unreadable(
        &mut self,
        now: u64,
        peer: PeerKey,
        error: WireError,
    ) {
        if matches!(error, WireError::Version(_)) && !self.visitors.contains_key(&peer) {
            self.refuse(now, peer, Refusal::Version);
        }
    }

    /// Forgets a peer that was last heard at `heard`.
    pub(in crate::session) fn lose(&mut self, now: u64, peer: PeerKey, heard: u64) {
        let Some(visitor) = self.visitors.remove(&peer) else { return };
        if self.stage() == Stage::Lobby {
            self.vacate_absent_seats();
        }
        // The silence before a loss is noticed is nobody's thinking time.
        if self.is_seated(visitor.member.player.key) {
            self.follow_clock(heard.min(now));
        }
    }
}
