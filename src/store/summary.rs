//! What a save says of itself. No signature is checked, which is most of the cost of opening one,
//! so nothing here may be played on from.

use std::{fs::File, io::Read, path::Path};

use super::{
    OpenError, Save,
    open::{open_save, read_game_file},
    save::{Item, after_header, has_right_checksum},
};
use crate::{
    protocol::{
        Action, Body, Entry, Features, GameId, Hash, Name, Player, PublicKey, Signed, cbor,
    },
    rules::{Game, Move},
};

/// Enough of a save to list it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub(crate) id: GameId,
    /// The peer that saved it.
    pub(crate) owner: PublicKey,
    /// The players' names, by seat.
    pub(crate) names: Vec<Name>,
    pub(crate) game: Game,
    /// Whether a person has held a seat at any time.
    pub(super) had_person: bool,
    /// The hash of each entry.
    pub(super) chain: Vec<Hash>,
}

impl Summary {
    /// A file that does not add up is opened in full, for the same error that opening it gives.
    pub(super) fn read(path: &Path) -> Result<Self, OpenError> {
        match Self::skim(&read_game_file(path)?) {
            Some(summary) => Ok(summary),
            None => open_save(path).map(|save| Self::of(&save)),
        }
    }

    pub(super) fn of(save: &Save) -> Self {
        let links = save.log.links();
        let seats_a_person = |entry: Entry| seats_a_person(&entry.body);
        Self {
            id: save.log.id(),
            owner: save.owner,
            names: save.log.players().map(|(_, player)| player.name.clone()).collect(),
            game: save.log.game().clone(),
            had_person: links.iter().any(|link| link.signed.read().is_ok_and(seats_a_person)),
            chain: links.iter().map(|link| link.hash).collect(),
        }
    }

    /// Whether this has every entry that `other` has.
    pub(super) fn contains(&self, other: &Self) -> bool {
        self.chain.starts_with(&other.chain)
    }

    pub(super) fn skim(bytes: &[u8]) -> Option<Self> {
        if !has_right_checksum(bytes) {
            return None;
        }
        let mut rest = after_header(bytes).ok()?;
        let mut summary = Self::skim_start(&mut rest)?;
        loop {
            match cbor::take(&mut rest).ok()? {
                Item::Entry(signed) => summary.add(&signed)?,
                Item::Picture(_) | Item::UsedMs(_) => {}
                Item::Owner(_) => return None,
                Item::End => return Some(summary),
            }
        }
    }

    /// Reads the owner and the first entry, and moves past them.
    fn skim_start(items: &mut &[u8]) -> Option<Self> {
        let Item::Owner(owner) = cbor::take(items).ok()? else { return None };
        let Item::Entry(signed) = cbor::take(items).ok()? else { return None };
        let entry = signed.read().ok()?;
        let had_person = seats_a_person(&entry.body);
        let Body::Start(start) = entry.body else { return None };
        if Features::ours().first_lacking(&start.needs).is_some() {
            return None;
        }
        Some(Self {
            id: entry.place.game,
            owner,
            names: names_of(start.seats),
            game: Game::set_up(start.settings, start.position.as_deref()).ok()?,
            had_person,
            chain: vec![signed.hash()],
        })
    }

    fn add(&mut self, signed: &Signed<Entry>) -> Option<()> {
        let entry = signed.read().ok()?;
        self.had_person |= seats_a_person(&entry.body);
        self.chain.push(signed.hash());
        match entry.body {
            Body::Start(_) => return None,
            Body::Play(proposal) => {
                let proposal = proposal.read().ok()?;
                match proposal.action {
                    Action::Play(Move::Resign) => self.game.resign(proposal.seat).ok()?,
                    Action::Play(mv) => self.game.play(mv).ok()?,
                    Action::Undo(_) | Action::Draw => return None,
                }
            }
            Body::TimeOut => self.game.time_out().ok()?,
            Body::OutOfTime => self.game.run_out_of_time().ok()?,
            Body::Draw { .. } => self.game.agree_draw().ok()?,
            Body::Undo { turns, .. } => self.game = self.game.rewound(turns as usize),
            Body::Seat { seat, player } => *self.names.get_mut(seat.index())? = player.name,
            Body::Picture { .. } => {}
            Body::Resume { seats, .. } => self.names = names_of(seats),
        }
        Some(())
    }
}

/// What the first entry of a save says.
pub(super) struct Opening {
    pub(super) id: GameId,
    pub(super) has_person: bool,
}

impl Opening {
    /// Reads only the start of the file.
    pub(super) fn read(path: &Path) -> Option<Self> {
        /// More than the owner and the longest first entry take.
        const START_BYTES: usize = 4096;
        let mut bytes = Vec::with_capacity(START_BYTES);
        File::open(path).ok()?.take(START_BYTES as u64).read_to_end(&mut bytes).ok()?;
        let start = Summary::skim_start(&mut after_header(&bytes).ok()?)?;
        Some(Self { id: start.id, has_person: start.had_person })
    }
}

fn names_of(seats: Vec<Player>) -> Vec<Name> {
    seats.into_iter().map(|player| player.name).collect()
}

fn seats_a_person(body: &Body) -> bool {
    match body {
        Body::Start(start) => start.seats.iter().any(Player::is_person),
        Body::Seat { player, .. } => player.is_person(),
        Body::Resume { seats, .. } => seats.iter().any(Player::is_person),
        Body::OutOfTime | Body::Draw { .. } => false,
        Body::Play(_) | Body::TimeOut | Body::Undo { .. } | Body::Picture { .. } => false,
    }
}
