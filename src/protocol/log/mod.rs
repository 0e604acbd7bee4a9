//! The checked log of a game, and the state that it adds up to.

mod checks;

use std::sync::Arc;

use super::{
    Action, Body, Entry, EntryError, Fault, Feature, Features, GameId, Happening, Hash, Head, Note,
    Place, Player, Proposal, PublicKey, Score, SecretKey, Signed, Start,
};
use crate::rules::{Banks, Game, Move, Record, Seat};

pub(crate) const MAX_ENTRIES: usize = 16_000;
/// With signatures and four pictures, a log of this many signed bytes still fits a save.
const MAX_LOG_BYTES: usize = 5_500_000;

/// An entry that has been checked and applied.
#[derive(Debug)]
pub(crate) struct Link {
    pub(crate) signed: Signed<Entry>,
    pub(crate) hash: Hash,
    pub(crate) epoch: u64,
    pub(crate) host: PublicKey,
    pub(crate) at_ms: u64,
}

/// An entry that may be applied. Only the checks of a [`Log`] make one.
pub(crate) struct VerifiedEntry {
    signed: Signed<Entry>,
    entry: Entry,
    proposal: Option<Proposal>,
}

impl VerifiedEntry {
    pub(crate) fn body(&self) -> &Body {
        &self.entry.body
    }

    /// How much of the turn the host says had been used.
    pub(crate) fn used_ms(&self) -> u32 {
        self.entry.used_ms
    }
}

/// A hash chain in which every entry has been checked. Entries are shared, so a copy is cheap.
#[derive(Clone, Debug)]
pub(crate) struct Log {
    id: GameId,
    start: Arc<Start>,
    links: Vec<Arc<Link>>,
    bytes: usize,
    epochs: Vec<u64>,
    game: Game,
    seats: Vec<Player>,
    /// For each seat that a built-in AI has taken from another player, that player.
    replaced: [Option<Player>; 4],
    pictures: [Option<Hash>; 4],
    needs: Features,
    turn_times_ms: Vec<u32>,
    banks: Option<Banks>,
    /// What a save knows of the present turn, and no entry does yet.
    turn_used_ms: u32,
    notes: Vec<Arc<Note>>,
    turn_opened_by: usize,
    /// A proposal whose signature is known to be right, for the entry that will carry it.
    expected: Option<Signed<Proposal>>,
}

impl Log {
    /// A log of one entry, which must start a game.
    pub(crate) fn open(signed: Signed<Entry>) -> Result<Self, EntryError> {
        let entry = signed.read()?;
        let (Body::Start(start), 0, Hash::ZERO) =
            (entry.body, entry.place.index, entry.place.previous)
        else {
            return Err(EntryError::Misplaced);
        };
        if !signed.is_by(start.host) {
            return Err(EntryError::BadSignature);
        }
        if Features::ours().first_lacking(&start.needs).is_some() {
            return Err(EntryError::Unsupported);
        }
        let game =
            Game::set_up(start.settings, start.position.as_deref()).map_err(Fault::Position)?;
        check_seat_count(&game, &start.seats)?;
        let (epoch, at_ms) = (entry.epoch, entry.at_ms);
        let mut needs = start.needs.clone();
        needs.fit_to(start.settings);
        Ok(Self {
            needs,
            banks: Banks::new(start.settings),
            turn_used_ms: 0,
            id: entry.place.game,
            bytes: signed.size(),
            links: vec![
                Link { hash: signed.hash(), signed, epoch, host: start.host, at_ms }.into(),
            ],
            epochs: vec![epoch],
            game,
            seats: start.seats.clone(),
            start: start.into(),
            replaced: Default::default(),
            pictures: [None; 4],
            turn_times_ms: Vec::new(),
            notes: vec![Note { at_ms, turns: 0, what: Happening::Started }.into()],
            turn_opened_by: 0,
            expected: None,
        })
    }

    /// Checks the chain, the signatures and the rules for the next entry.
    pub(crate) fn verify(&self, signed: Signed<Entry>) -> Result<VerifiedEntry, EntryError> {
        self.verify_with(signed, Signed::is_by)
    }

    /// Signs the next entry and appends it, if it passes the checks that other peers will make.
    pub(crate) fn commit(&mut self, entry: &Entry, secret: &SecretKey) -> Result<(), EntryError> {
        let signed = Signed::new(entry, secret);
        let verified = self.verify_with(signed, |_, signer| signer == secret.public())?;
        self.apply(verified);
        Ok(())
    }

    fn verify_with(
        &self,
        signed: Signed<Entry>,
        is_by: impl Fn(&Signed<Entry>, PublicKey) -> bool,
    ) -> Result<VerifiedEntry, EntryError> {
        let entry = signed.read()?;
        if entry.place != self.next_place() {
            return Err(EntryError::Misplaced);
        }
        let (signer, is_epoch_right) = match &entry.body {
            Body::Resume { host, .. } => (*host, !self.epochs.contains(&entry.epoch)),
            _ => (self.last().host, entry.epoch == self.last().epoch),
        };
        if !is_by(&signed, signer) {
            return Err(EntryError::BadSignature);
        }
        if !is_epoch_right {
            return Err(Fault::WrongEpoch.into());
        }
        if self.len() >= MAX_ENTRIES || self.bytes + signed.size() > MAX_LOG_BYTES {
            return Err(Fault::LogFull.into());
        }
        let proposal = self.check_body(&entry)?;
        Ok(VerifiedEntry { signed, entry, proposal })
    }

    pub(crate) fn apply(&mut self, verified: VerifiedEntry) {
        let VerifiedEntry { signed, entry, proposal } = verified;
        assert_eq!(entry.place, self.next_place(), "an entry is applied where it was verified");
        let (mut host, turns_before) = (self.last().host, self.game.turns().len());
        let mover = self.game.position().turn();
        let was_on = self.game.outcome().is_none();
        let mut reopens_turn = false;
        let happening = match entry.body {
            Body::Start(_) | Body::Play(_) => proposal.and_then(|proposal| self.play(&proposal)),
            Body::TimeOut => {
                self.game.time_out().expect("a verified time-out is in a live game");
                None
            }
            Body::OutOfTime => {
                self.game.run_out_of_time().expect("a verified loss on time is in a live game");
                Some(Happening::OutOfTime(mover))
            }
            Body::Draw { .. } => {
                self.game.agree_draw().expect("a verified draw is in a live game");
                self.needs.insert(Feature::Offers);
                Some(Happening::DrawAgreed)
            }
            Body::Undo { turns, .. } => {
                if let Some(banks) = &mut self.banks {
                    banks.take_back(&self.game.turns()[turns as usize..]);
                }
                self.game = self.game.rewound(turns as usize);
                reopens_turn = true;
                Some(Happening::Undone(turns_before - turns as usize))
            }
            Body::Seat { seat, player } => {
                let name = player.name.clone();
                self.pictures[seat.index()] = None;
                self.hand_over(seat, player);
                Some(Happening::Seated(seat, name))
            }
            Body::Picture { seat, hash } => {
                self.pictures[seat.index()] = hash;
                None
            }
            Body::Resume { host: new_host, seats } => {
                self.resume(entry.epoch, seats, entry.at_ms);
                (host, reopens_turn) = (new_host, true);
                Some(Happening::Resumed)
            }
        };
        let turns = self.game.turns().len();
        if turns > turns_before {
            self.turn_times_ms.push(entry.used_ms);
        }
        self.turn_times_ms.resize(turns, 0);
        let opens_turn = reopens_turn || turns != turns_before;
        if opens_turn {
            self.turn_opened_by = self.len();
        }
        if opens_turn || self.game.outcome().is_some() {
            self.settle_banks(mover, if was_on { entry.used_ms } else { 0 });
        }
        let (epoch, at_ms) = (entry.epoch, entry.at_ms);
        self.notes.extend(happening.map(|what| Note { at_ms, turns, what }.into()));
        self.bytes += signed.size();
        self.links.push(Link { hash: signed.hash(), signed, epoch, host, at_ms }.into());
    }

    /// Charges for a turn that has ended in any way, and gives the increments for the new turns.
    fn settle_banks(&mut self, mover: Seat, used_ms: u32) {
        self.turn_used_ms = 0;
        let Some(banks) = &mut self.banks else { return };
        banks.charge(mover, used_ms);
        for &turn in &self.game.turns()[banks.after_turn_ms().len()..] {
            banks.add_turn(turn);
        }
    }

    fn play(&mut self, proposal: &Proposal) -> Option<Happening> {
        let Action::Play(mv) = proposal.action else { return None };
        let played =
            if mv == Move::Resign { self.game.resign(proposal.seat) } else { self.game.play(mv) };
        played.expect("a verified move is legal");
        (mv == Move::Resign).then_some(Happening::Resigned(proposal.seat))
    }

    fn resume(&mut self, epoch: u64, seats: Vec<Player>, at_ms: u64) {
        self.epochs.push(epoch);
        for ((seat, old), new) in Seat::ALL.into_iter().zip(&self.seats).zip(&seats) {
            if old.name != new.name {
                self.pictures[seat.index()] = None;
            }
            // A built-in AI moves to each new host's key, and is still the same player.
            if old.name != new.name
                || old.kind != new.kind
                || old.key != new.key && !new.is_builtin()
            {
                let what = Happening::Seated(seat, new.name.clone());
                self.notes.push(Note { at_ms, turns: self.game.turns().len(), what }.into());
            }
        }
        for (seat, player) in Seat::ALL.into_iter().zip(seats) {
            self.hand_over(seat, player);
        }
    }

    fn hand_over(&mut self, seat: Seat, player: Player) {
        let is_stand_in = player.is_builtin();
        let old = std::mem::replace(&mut self.seats[seat.index()], player);
        if !is_stand_in {
            self.replaced[seat.index()] = None;
        } else if !old.is_builtin() {
            self.replaced[seat.index()] = Some(old);
        }
    }

    /// [`Self::verify`], then [`Self::apply`].
    pub(crate) fn append(&mut self, signed: Signed<Entry>) -> Result<(), EntryError> {
        let verified = self.verify(signed)?;
        self.apply(verified);
        Ok(())
    }

    /// The log of the first `length` entries, if that is one or more.
    pub(crate) fn cut(&self, length: usize) -> Option<Self> {
        let mut entries = self.links.iter().take(length).map(|link| link.signed.clone());
        let mut log = Self::open(entries.next()?).ok()?;
        for signed in entries {
            log.append(signed).ok()?;
        }
        Some(log)
    }

    pub(crate) fn id(&self) -> GameId {
        self.id
    }

    pub(crate) fn start(&self) -> &Start {
        &self.start
    }

    /// What a program must have to read this log.
    pub(crate) fn needs(&self) -> &Features {
        &self.needs
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn links(&self) -> &[Arc<Link>] {
        &self.links
    }

    pub(crate) fn len(&self) -> usize {
        self.links.len()
    }

    pub(crate) fn last(&self) -> &Link {
        &self.links[self.len() - 1]
    }

    pub(crate) fn head(&self) -> Head {
        self.head_at(self.len())
    }

    fn head_at(&self, length: usize) -> Head {
        let Link { hash, epoch, .. } = *self.links[length - 1];
        Head { game: self.id, length: length as u32, hash, epoch }
    }

    /// The part before the latest resumption, or the first entry if there has been none.
    pub(crate) fn head_before_resumption(&self) -> Head {
        let earlier = self.links.iter().rposition(|link| link.epoch != self.last().epoch);
        self.head_at(earlier.unwrap_or(0) + 1)
    }

    /// Whether the chain that ends at `head` is this one, or the start of it.
    pub(crate) fn contains(&self, head: Head) -> bool {
        let link = (head.length as usize).checked_sub(1).and_then(|index| self.links.get(index));
        link.is_some_and(|link| link.hash == head.hash)
    }

    pub(crate) fn next_place(&self) -> Place {
        Place { game: self.id, index: self.len() as u32, previous: self.last().hash }
    }

    /// Whether so much of the log is used that only moves should be added.
    pub(crate) fn is_crowded(&self) -> bool {
        self.len() > MAX_ENTRIES * 2 / 3 || self.bytes > MAX_LOG_BYTES * 2 / 3
    }

    pub(crate) fn players(&self) -> impl Iterator<Item = (Seat, &Player)> {
        Seat::ALL.into_iter().zip(&self.seats)
    }

    pub(crate) fn player(&self, seat: Seat) -> Result<&Player, Fault> {
        self.seats.get(seat.index()).ok_or(Fault::NoSuchSeat(seat))
    }

    /// The player whom the built-in AI in a seat stands in for.
    pub(crate) fn replaced_player(&self, seat: Seat) -> Option<&Player> {
        self.replaced[seat.index()].as_ref()
    }

    /// The hash of each seat's token picture.
    pub(crate) fn pictures(&self) -> [Option<Hash>; 4] {
        self.pictures
    }

    /// The time that each turn took.
    pub(crate) fn turn_times_ms(&self) -> &[u32] {
        &self.turn_times_ms
    }

    /// Each seat's time as the present turn began, if the game has a game clock.
    pub(crate) fn banks(&self) -> Option<&Banks> {
        self.banks.as_ref()
    }

    /// The most time that the game clock allows for the present turn.
    pub(crate) fn movers_bank_ms(&self) -> Option<u32> {
        Some(self.banks()?.left_ms(self.game.position().turn()))
    }

    /// How much of the present turn had been used when this log was saved. Nobody has signed it.
    pub(crate) fn turn_used_ms(&self) -> u32 {
        self.turn_used_ms
    }

    pub(crate) fn set_turn_used_ms(&mut self, used_ms: u32) {
        self.turn_used_ms = used_ms;
    }

    /// The score of this game, once it has ended, and of those of which it is a rematch.
    pub(crate) fn score(&self) -> Option<Score> {
        match self.game.outcome() {
            Some(outcome) => Some(self.start.score.unwrap_or_default().with(outcome)),
            None => self.start.score,
        }
    }

    pub(crate) fn notes(&self) -> &[Arc<Note>] {
        &self.notes
    }

    /// The entry that began the present turn. When it changes, the clock restarts.
    pub(crate) fn turn_opener(&self) -> Hash {
        self.links[self.turn_opened_by].hash
    }

    pub(crate) fn turn_limit_ms(&self) -> Option<u64> {
        self.game.settings().clock_seconds().map(|seconds| u64::from(seconds) * 1000)
    }

    /// The game as a text record, with the players' names and times.
    pub(crate) fn record(&self) -> Record {
        let mut record = Record::new(self.game.clone());
        for (seat, player) in self.players() {
            record.set_name(seat, player.name.as_str());
        }
        if let Some(banks) = &self.banks {
            record.set_times_left(banks.after_turn_ms());
        }
        record
    }
}

fn check_seat_count(game: &Game, seats: &[Player]) -> Result<(), Fault> {
    let fits = seats.len() == usize::from(game.settings().players());
    if fits { Ok(()) } else { Err(Fault::SeatCount) }
}
