//! A guest: it joins a host, follows the log, checks all of it, and proposes its own moves.

mod audit;
mod connection;
mod failure;
mod follow;
mod outbox;
mod pending;
mod requests;
mod stranded;

use std::collections::BTreeMap;

use audit::ClockAudit;
use connection::{Following, HostConnection};
pub(crate) use failure::{GuestFailure, HostGone};
use outbox::Outbox;
use pending::{PendingMove, PendingPicture};

use super::{Effect, Replica, Validation, timing::HEARTBEAT_MS};
use crate::{
    protocol::{
        ChatLine, Entry, Features, Hello, Member, Message, Name, Pause, PeerKey, Room, SecretKey,
        Signed, Stage, WireError, Witness,
    },
    rules::Seat,
};

/// How often a guest tries again to reach the other players.
const MEET_INTERVAL_MS: u64 = 5_000;

pub(crate) struct Guest {
    pub(super) replica: Replica,
    member: Member,
    password: Option<String>,
    connection: Option<HostConnection>,
    /// A host that was found still playing a part of the game that this log has left behind.
    superseded: Option<PeerKey>,
    room: Option<Room>,
    host_gone: Option<HostGone>,
    failure: Option<GuestFailure>,
    /// What proves the host's fault to the other players.
    evidence: Vec<Signed<Entry>>,
    following: Following,
    pending_moves: Vec<PendingMove>,
    pending_pictures: BTreeMap<Seat, PendingPicture>,
    outbox: Outbox,
    audit: ClockAudit,
    report_due: u64,
    meet_due: u64,
}

impl Guest {
    pub(crate) fn new(
        secret: SecretKey,
        peer: PeerKey,
        member: Member,
        password: Option<String>,
    ) -> Self {
        Self::with_replica(Replica::new(secret, peer), member, password)
    }

    fn with_replica(replica: Replica, member: Member, password: Option<String>) -> Self {
        Self {
            replica,
            member,
            password: password.filter(|password| !password.is_empty()),
            connection: None,
            superseded: None,
            room: None,
            host_gone: None,
            failure: None,
            evidence: Vec::new(),
            following: Following::NoGame,
            pending_moves: Vec::new(),
            pending_pictures: BTreeMap::new(),
            outbox: Outbox::default(),
            audit: ClockAudit::default(),
            report_due: 0,
            meet_due: 0,
        }
    }

    pub(crate) fn failure(&self) -> Option<&GuestFailure> {
        self.failure.as_ref()
    }

    pub(crate) fn host_gone(&self) -> Option<HostGone> {
        self.host_gone
    }

    /// Whether a connection to the host is open, whether or not it has let this guest in.
    pub(crate) fn is_connected(&self) -> bool {
        self.connection.is_some()
    }

    pub(super) fn room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    pub(super) fn has_caught_up(&self) -> bool {
        matches!(self.following, Following::CaughtUp(_))
    }

    /// The host, if it has let this guest in.
    pub(crate) fn host(&self) -> Option<PeerKey> {
        self.connection
            .as_ref()
            .filter(|connection| connection.serial.is_some())
            .map(|connection| connection.peer)
    }

    /// The room, if a game is being played in it and this log has reached that epoch.
    fn live_room(&self) -> Option<&Room> {
        let room = self.room().filter(|room| room.stage == Stage::Playing)?;
        (room.head?.epoch == self.replica.log()?.last().epoch).then_some(room)
    }

    pub(super) fn pause(&self) -> Option<Pause> {
        self.room()?.pause
    }

    pub(super) fn is_running(&self) -> bool {
        self.is_whole() && self.pause().is_none()
    }

    pub(super) fn is_whole(&self) -> bool {
        let (Some(room), Some(log), Some(_)) = (self.live_room(), self.replica.log(), self.host())
        else {
            return false;
        };
        let is_whole = room.absent.iter().all(|absence| !log.game().is_playing(absence.seat));
        self.has_caught_up() && is_whole && log.game().outcome().is_none()
    }

    /// The peer at the address that this guest was given has answered.
    pub(crate) fn handle_host_reached(&mut self, now: u64, peer: PeerKey) {
        let has_new_host =
            self.connection.as_ref().is_some_and(|it| it.is_unasked && it.serial.is_some());
        if has_new_host || self.superseded == Some(peer) {
            // The old address has come back to life, but the game has moved on from there.
            self.replica.contacts.add(now, peer);
        } else {
            self.connect(now, peer);
        }
    }

    /// Takes a connected peer as host.
    pub(super) fn connect(&mut self, now: u64, peer: PeerKey) {
        if self.failure.is_some() || self.is_connected_to(peer) {
            return;
        }
        self.superseded.take_if(|old| *old == peer);
        self.replica.contacts.add(now, peer);
        self.replica.effects.push_back(Effect::Trust(peer));
        self.connection = Some(HostConnection::new(peer));
        self.report_due = now;
    }

    pub(super) fn lose(&mut self, now: u64, peer: PeerKey, heard: u64) {
        if self.connection.take_if(|connection| connection.peer == peer).is_some()
            && self.room.is_some()
        {
            self.host_gone.get_or_insert(HostGone::Lost);
            self.outbox.handle_host_lost();
            self.follow_clock(heard.min(now));
        }
    }

    /// A host asks this only of peers that it has not let in. So it has lost this guest, or has
    /// been started again, before the old connection was seen to end.
    fn start_over(&mut self, now: u64) {
        let Some(old) = self.connection.as_ref().filter(|it| it.serial.is_some()) else { return };
        let fresh = HostConnection { is_unasked: old.is_unasked, ..HostConnection::new(old.peer) };
        self.lose(now, fresh.peer, now);
        self.connection = Some(fresh);
        self.report_due = now;
    }

    fn fail(&mut self, failure: GuestFailure) {
        tracing::warn!(?failure, "this guest cannot go on with its host");
        self.failure.get_or_insert(failure);
        self.pending_moves.clear();
        if let Some(connection) = self.connection.take() {
            self.replica.close(connection.peer);
        }
    }

    pub(super) fn is_connected_to(&self, peer: PeerKey) -> bool {
        self.connection.as_ref().is_some_and(|connection| connection.peer == peer)
    }

    pub(super) fn handle_flood(&mut self, _now: u64, peer: PeerKey) {
        if self.is_connected_to(peer) {
            self.fail(GuestFailure::Flooded)
        } else {
            self.replica.close(peer)
        }
    }

    pub(super) fn handle_unreadable(&mut self, _now: u64, peer: PeerKey, error: WireError) {
        if self.is_connected_to(peer)
            && self.host().is_none()
            && let WireError::Version(version) = error
        {
            self.fail(GuestFailure::Version(version));
        }
    }

    /// The other seated guests, if this one is seated too.
    fn witnesses(&self) -> impl Iterator<Item = &Witness> {
        let all = self.room.iter().flat_map(|room| &room.witnesses);
        let is_seated = all.clone().any(|witness| witness.peer == self.replica.peer);
        all.filter(move |witness| is_seated && witness.peer != self.replica.peer)
    }

    pub(super) fn handle_message(
        &mut self,
        now: u64,
        from: PeerKey,
        message: Message,
    ) -> Validation {
        let is_host = self.is_connected_to(from);
        if self.failure.is_some() || !is_host && self.witnesses().all(|it| it.peer != from) {
            return Validation::Noted;
        }
        match message {
            Message::Entry(signed) => return self.handle_entry(now, signed, is_host),
            Message::Proposal(signed) => return self.judge_proposal(&signed),
            Message::Evidence(entries) => self.handle_evidence(now, entries),
            Message::Report { last: Some(last), .. } => self.handle_report(now, last),
            Message::Report { last: None, .. } => {}
            _ if !is_host => {}
            Message::Room { serial, used_ms, room } => {
                return self.handle_room(now, serial, used_ms, *room);
            }
            Message::Entries(entries) => return self.handle_entries(now, entries),
            Message::Fetch { game, from: index } => {
                return self.replica.answer_fetch(from, game, index);
            }
            Message::Refused(refusal) => self.fail(GuestFailure::Refused(refusal)),
            Message::Chat(line) => self.handle_chat(line),
            Message::Describe => self.start_over(now),
            Message::WantPicture(hash) => return self.replica.answer_picture(from, hash),
            Message::Picture(picture) => self.replica.take_picture(picture),
            Message::Bye => {
                self.host_gone = self.room.as_ref().map(|_| HostGone::Left);
                self.replica.close(from);
                self.lose(now, from, now);
            }
            _ => return Validation::Bad,
        }
        Validation::Noted
    }

    fn handle_room(&mut self, now: u64, serial: u64, used_ms: u32, room: Room) -> Validation {
        if !room.is_consistent() {
            return Validation::Bad;
        }
        let Some(connection) =
            self.connection.as_mut().filter(|connection| connection.serial < Some(serial))
        else {
            return Validation::Noted;
        };
        connection.serial = Some(serial);
        self.replica.contacts.set_features(connection.peer, room.features.clone());
        let is_this_game =
            room.stage != Stage::Lobby && room.head.is_some_and(|head| self.follows(head.game));
        if !is_this_game && self.leave_unasked_host(now) || self.leave_superseded_host(now, &room) {
            return Validation::Noted;
        }
        if let Some(peer) = self.host().filter(|_| !room.addresses.is_empty()) {
            self.replica.scout.remember(&Witness { peer, addresses: room.addresses.clone() });
        }
        for fellow in room.witnesses.iter().filter(|it| it.peer != self.replica.peer) {
            self.replica.scout.remember(fellow);
        }
        self.host_gone = None;
        if self.room.as_ref().is_none_or(|old| old.witnesses != room.witnesses) {
            self.meet_due = now;
        }
        let head = room.head.filter(|head| room.stage != Stage::Lobby || self.follows(head.game));
        self.room = Some(room);
        if let Some(head) = head {
            self.handle_head(now, head);
            self.follow_clock(now);
            if self.replica.log().is_some_and(|log| log.head() == head) {
                self.replica.clock.correct(now, used_ms.into());
            }
        }
        Validation::Noted
    }

    fn follow_clock(&mut self, now: u64) {
        let is_running = self.is_running();
        self.replica.clock.follow(now, self.replica.log.as_ref(), is_running);
        self.audit.follow(now, self.replica.log.as_ref(), is_running);
    }

    pub(super) fn excuse_wait(&mut self, from: u64, now: u64) {
        self.audit.skip(from, now);
    }

    pub(super) fn say(&mut self, now: u64, text: &str) {
        let Some(line) = ChatLine::clean(self.name().clone(), text) else { return };
        let host = self.host();
        if self.outbox.add(now, line.text.clone(), host.is_some())
            && let Some(host) = host
        {
            self.replica.send(host, Message::Say(line.text));
        }
    }

    /// The lines of chat that wait for a host.
    pub(crate) fn unsent_chat(&self) -> impl Iterator<Item = &str> {
        self.outbox.unsent()
    }

    fn handle_chat(&mut self, line: ChatLine) {
        let Some(line) = ChatLine::clean(line.name, &line.text) else { return };
        let is_own = line.name == *self.name();
        if is_own {
            self.outbox.confirm(&line.text);
        }
        self.replica.add_chat(line, is_own);
    }

    /// The name that the host knows this guest by, which may have a number added.
    pub(crate) fn name(&self) -> &Name {
        let mut members = self.room.iter().flat_map(|room| &room.members);
        let listed = members.find(|member| member.player.key == self.replica.key());
        &listed.unwrap_or(&self.member).player.name
    }

    pub(super) fn handle_tick(&mut self, now: u64) {
        self.follow_clock(now);
        if let Some(doubt) = self.audit.take_doubt(now, &self.replica) {
            self.replica.notice(doubt);
        }
        self.fetch(now);
        self.press_requests(now);
        self.settle_with_new_host();
        let host = self.host();
        if let Some(host) = host
            && let Some(text) = self.outbox.next_due(now)
        {
            self.replica.send(host, Message::Say(text));
        }
        self.replica.fetch_pictures(now, |_| host);
        if now >= self.report_due {
            self.report_due = now + HEARTBEAT_MS;
            self.report();
        }
        if now >= self.meet_due {
            self.meet_due = now + MEET_INTERVAL_MS;
            let unmet =
                self.witnesses().filter(|it| self.replica.contacts.heard(it.peer).is_none());
            let meetings: Vec<Effect> = unmet.cloned().map(Effect::Meet).collect();
            self.replica.effects.extend(meetings);
        }
    }

    fn report(&mut self) {
        let game = self.following.recalled_game();
        let last = self.replica.log().map(|log| log.last().signed.clone());
        let report = match self.evidence.is_empty() {
            true => Message::Report { game, last },
            false => Message::Evidence(self.evidence.clone()),
        };
        let met = self.witnesses().map(|witness| witness.peer);
        let met: Vec<_> = met.filter(|&peer| self.replica.contacts.heard(peer).is_some()).collect();
        for peer in met {
            self.replica.effects.push_back(Effect::Trust(peer));
            self.replica.send(peer, report.clone());
        }
        match &self.connection {
            Some(HostConnection { peer, serial: Some(_), .. }) => self.replica.send(*peer, report),
            Some(HostConnection { peer, .. }) => self.replica.send(*peer, self.hello(*peer)),
            None => {}
        }
    }

    fn hello(&self, to: PeerKey) -> Message {
        let from = self.replica.peer;
        let password = self.password.as_ref().map(|it| Hello::password_proof(it, from, to));
        let (member, addresses) = (self.member.clone(), self.replica.addresses.clone());
        let hello = Hello { from, to, member, password, addresses, features: Features::ours() };
        Message::Hello(Signed::new(&hello, &self.replica.secret))
    }
}
