//! What every peer holds, host or guest: the log, its pictures, the clock and the chat.

use std::{collections::VecDeque, sync::Arc};

use super::{Effect, SessionNotice, TurnClock, Validation, contacts::Contacts, scout::Scout};
use crate::{
    protocol::{
        Action, ChatLine, GameId, Hash, Log, Message, PeerKey, Picture, Pictures, Proposal,
        PublicKey, SecretKey, Signed,
    },
    rules::Seat,
};

/// A session is called many times a second. After a gap this long, its machine has been asleep.
const SLEEP_MS: u64 = 1_500;
const KEPT_CHAT_LINES: usize = 200;
/// Bounds on one answer to a fetch. The largest entry that can be sent still fits a message.
const FETCH_ENTRIES: usize = 256;
const FETCH_BYTES: usize = 128 << 10;
pub(super) const PICTURE_RETRY_MS: u64 = 3_000;
/// A picture counts as this many messages.
pub(super) const PICTURE_COST: u64 = 10;

pub(crate) struct Replica {
    pub(super) secret: SecretKey,
    pub(super) peer: PeerKey,
    /// Where the other players can reach this one.
    pub(super) addresses: Vec<String>,
    pub(super) log: Option<Log>,
    pub(super) pictures: Pictures,
    pub(super) clock: TurnClock,
    pub(super) contacts: Contacts,
    pub(super) effects: VecDeque<Effect>,
    pub(super) scout: Scout,
    awake_at: Option<u64>,
    chat: VecDeque<Arc<ChatLine>>,
    chat_count: u64,
    chat_from_others: u64,
    pictures_asked: Vec<Hash>,
    /// When `pictures_asked` was last emptied, so that those still lacking are asked for again.
    pictures_asked_since: u64,
}

impl Replica {
    pub(super) fn new(secret: SecretKey, peer: PeerKey) -> Self {
        Self {
            secret,
            peer,
            addresses: Vec::new(),
            log: None,
            pictures: Pictures::new(),
            clock: TurnClock::default(),
            contacts: Contacts::default(),
            effects: VecDeque::new(),
            scout: Scout::default(),
            awake_at: None,
            chat: VecDeque::new(),
            chat_count: 0,
            chat_from_others: 0,
            pictures_asked: Vec::new(),
            pictures_asked_since: 0,
        }
    }

    /// Moves everything out, for the same peer in another role.
    pub(super) fn take(&mut self) -> Self {
        std::mem::replace(self, Self::new(self.secret.clone(), self.peer))
    }

    /// Takes a saved game, with its clock where it stood.
    pub(super) fn restore(&mut self, log: Log, pictures: Pictures) {
        self.clock = TurnClock::as_saved(&log);
        self.log = Some(log);
        self.pictures = pictures;
    }

    /// What a save must keep of the present turn, so that a game clock goes on from there.
    pub(crate) fn turn_used_ms(&self) -> u32 {
        let is_timed = |log: &Log| log.banks().is_some() && log.game().outcome().is_none();
        if !self.log().is_some_and(is_timed) {
            return 0;
        }
        self.clock.used_ms_to_send(self.awake_at.unwrap_or(0))
    }

    /// Notes that time has come in. The time that this machine slept is nobody's thinking time.
    pub(super) fn wake(&mut self, now: u64) {
        if let Some(before) = self.awake_at.replace(now)
            && now >= before + SLEEP_MS
        {
            tracing::info!(ms = now - before, "this machine has been asleep or stalled");
            self.clock.skip(before, now);
        }
    }

    pub(crate) fn key(&self) -> PublicKey {
        self.secret.public()
    }

    pub(crate) fn log(&self) -> Option<&Log> {
        self.log.as_ref()
    }

    /// Whether a seat of the game is played at this machine.
    pub(crate) fn holds(&self, seat: Seat) -> bool {
        let player = self.log().and_then(|log| log.player(seat).ok());
        player.is_some_and(|player| player.key == self.key())
    }

    pub(crate) fn pictures(&self) -> &Pictures {
        &self.pictures
    }

    pub(crate) fn clock(&self) -> TurnClock {
        self.clock
    }

    /// The latest lines, oldest first.
    pub(crate) fn chat(&self) -> &VecDeque<Arc<ChatLine>> {
        &self.chat
    }

    /// How many lines there have been in all.
    pub(crate) fn chat_count(&self) -> u64 {
        self.chat_count
    }

    /// How many of them were not written at this machine.
    pub(crate) fn chat_from_others(&self) -> u64 {
        self.chat_from_others
    }

    pub(super) fn seek(&mut self, host: PeerKey) {
        self.effects.push_back(Effect::Seek(self.scout.whereabouts(host)));
    }

    /// Sends a message, unless the peer would not know it.
    pub(super) fn send(&mut self, peer: PeerKey, message: Message) {
        if let Some(feature) = message.needs()
            && !self.contacts.has(peer, feature)
        {
            tracing::debug!(%peer, ?feature, "a message is held back from a peer that lacks it");
            return;
        }
        self.effects.push_back(Effect::Send(peer, message));
    }

    pub(super) fn close(&mut self, peer: PeerKey) {
        self.contacts.remove(peer);
        self.effects.push_back(Effect::Close(peer));
    }

    pub(super) fn notice(&mut self, notice: SessionNotice) {
        self.effects.push_back(Effect::Notice(notice));
    }

    pub(super) fn add_chat(&mut self, line: ChatLine, is_own: bool) {
        if self.chat.len() == KEPT_CHAT_LINES {
            self.chat.pop_front();
        }
        self.chat.push_back(line.into());
        self.chat_count += 1;
        self.chat_from_others += u64::from(!is_own);
    }

    pub(super) fn sign(&self, seat: Seat, action: Action) -> Option<Signed<Proposal>> {
        self.sign_with_time(seat, action, None)
    }

    pub(super) fn sign_with_time(
        &self,
        seat: Seat,
        action: Action,
        thought_ms: Option<u32>,
    ) -> Option<Signed<Proposal>> {
        let place = self.log()?.next_place();
        Some(Signed::new(&Proposal { place, seat, action, thought_ms }, &self.secret))
    }

    pub(super) fn answer_fetch(&mut self, peer: PeerKey, game: GameId, from: u32) -> Validation {
        if let Some(log) = self.log().filter(|log| log.id() == game) {
            let mut bytes = 0;
            let links = log.links().iter().skip(from as usize).take(FETCH_ENTRIES);
            let fitting = links.take_while(|link| {
                let is_first = bytes == 0;
                bytes += link.signed.size();
                is_first || bytes <= FETCH_BYTES
            });
            self.send(peer, Message::Entries(fitting.map(|link| link.signed.clone()).collect()));
        }
        Validation::Noted
    }

    pub(super) fn answer_picture(&mut self, peer: PeerKey, hash: Hash) -> Validation {
        if let Some(picture) = self.pictures.get(&hash) {
            self.send(peer, Message::Picture(picture.clone()));
            self.contacts.charge(peer, PICTURE_COST);
        }
        Validation::Noted
    }

    /// Keeps a picture if the log names it.
    pub(super) fn take_picture(&mut self, picture: Picture) {
        let named = self.log().map(Log::pictures).unwrap_or_default();
        self.pictures.insert(picture.hash(), picture);
        self.pictures.retain(|&hash, _| named.contains(&Some(hash)));
    }

    /// Asks for the pictures that the log names and this peer lacks.
    pub(super) fn fetch_pictures(&mut self, now: u64, holder: impl Fn(Seat) -> Option<PeerKey>) {
        let named = Seat::ALL.into_iter().zip(self.log().map(Log::pictures).unwrap_or_default());
        let lacking = named.filter_map(|(seat, hash)| {
            Some((hash.filter(|hash| !self.pictures.contains_key(hash))?, holder(seat)?))
        });
        let lacking: Vec<(Hash, PeerKey)> = lacking.collect();
        if now >= self.pictures_asked_since + PICTURE_RETRY_MS {
            self.pictures_asked.clear();
            self.pictures_asked_since = now;
        }
        for (hash, peer) in lacking {
            if !self.pictures_asked.contains(&hash) {
                self.pictures_asked.push(hash);
                self.send(peer, Message::WantPicture(hash));
            }
        }
    }
}
