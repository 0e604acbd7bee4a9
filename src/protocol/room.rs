//! What a host tells its guests, and those who look for a game.

use serde::{Deserialize, Serialize};

use super::{Claim, Features, Head, Name, Offer, Pause, PeerKey, Player, Signed, Start, Vote};
use crate::rules::{Seat, Settings, clean_text};

/// Peers in a game, the host included.
pub(crate) const MAX_PEERS: usize = 64;

/// Addresses that are kept for one peer.
pub(crate) const MAX_ADDRESSES: usize = 8;

/// The choices of a lobby, which become a game's first entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Plan {
    /// What the game is called in lists.
    pub(crate) name: Name,
    pub(crate) settings: Settings,
    /// Whether the first player is drawn at the start, whatever the settings say.
    pub(crate) random_first: bool,
    /// Whether draw on repetition is turned on if every seat turns out to be an AI.
    pub(crate) auto_repetition: bool,
    /// A position text to start from. It also says who moves first.
    pub(crate) position: Option<String>,
    /// Whether hints and evaluation are allowed if the game is played over the network.
    pub(crate) hints: bool,
    /// What every peer must have to follow this game.
    #[serde(default, skip_serializing_if = "Features::is_empty")]
    pub(crate) needs: Features,
}

impl Plan {
    pub(crate) fn new(name: &str, settings: Settings) -> Self {
        Self {
            name: Name::new(name),
            settings,
            random_first: true,
            auto_repetition: true,
            position: None,
            hints: false,
            needs: Features::default(),
        }
    }

    /// The plan of a game that has started.
    pub(crate) fn of_start(start: &Start) -> Self {
        Self {
            position: start.position.clone(),
            hints: start.hints,
            auto_repetition: false,
            needs: start.needs.clone(),
            ..Self::new(start.name.as_str(), start.settings)
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stage {
    /// A new game is being set up.
    Lobby,
    /// The players of a saved game are taking their seats again.
    Resuming,
    /// A game is on, or has just ended.
    Playing,
}

/// A connected guest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub(crate) player: Player,
    /// Whether it asked only to watch.
    pub(crate) spectator: bool,
}

/// A seat whose player is not there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Absence {
    pub(crate) seat: Seat,
    /// Whether the player said goodbye, rather than being lost.
    pub(crate) left: bool,
}

/// An undo that waits for consent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct UndoRequest {
    pub(crate) by: Seat,
    /// The number of turns that would stand.
    pub(crate) turns: u32,
    pub(crate) waiting_for: Vec<Seat>,
    /// A declined request stands until the next entry, so that it cannot be asked again at once.
    pub(crate) declined: bool,
}

/// Where a seated guest can be reached, so that players can compare what the host told them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Witness {
    pub(crate) peer: PeerKey,
    pub(crate) addresses: Vec<String>,
}

/// All that a host knows beyond the log. It is sent whole, so a lost one needs no repair.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Room {
    pub(crate) stage: Stage,
    pub(crate) plan: Plan,
    pub(crate) seats: Vec<Option<Player>>,
    pub(crate) members: Vec<Member>,
    pub(crate) head: Option<Head>,
    pub(crate) absent: Vec<Absence>,
    pub(crate) undo: Option<UndoRequest>,
    pub(crate) witnesses: Vec<Witness>,
    /// Where the host can be reached, for a player who has to find it again.
    #[serde(default)]
    pub(crate) addresses: Vec<String>,
    /// The host's.
    #[serde(default, skip_serializing_if = "Features::is_empty")]
    pub(crate) features: Features,
    /// At most one for each kind of offer.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) votes: Vec<Vote>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) pause: Option<Pause>,
    /// The seats whose players' programs know no offers.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) outdated: Vec<Seat>,
}

impl Room {
    /// Whether every seat that it names exists, and its lists are within their limits.
    pub(crate) fn is_consistent(&self) -> bool {
        let count = usize::from(self.plan.settings.players());
        let asked = self.undo.iter().flat_map(|undo| undo.waiting_for.iter().chain([&undo.by]));
        let voters = self.votes.iter().flat_map(|vote| vote.agreed.iter().chain(&vote.waiting_for));
        let absent = self.absent.iter().map(|absence| &absence.seat);
        let mut named = absent.chain(asked).chain(voters).chain(&self.outdated);
        let is_sound = |vote: &Vote| {
            !vote.agreed.is_empty() && vote.agreed.len() + vote.waiting_for.len() <= count
        };
        self.seats.len() == count
            && self.members.len() < MAX_PEERS
            && self.absent.len().max(self.witnesses.len()) <= count
            && self.addresses.len() <= MAX_ADDRESSES
            && self.votes.len() <= Offer::ALL.len()
            && self.votes.iter().all(is_sound)
            && named.all(|seat| seat.index() < count)
    }
}

/// A game as a list of games shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Listing {
    pub(crate) name: Name,
    pub(crate) settings: Settings,
    pub(crate) stage: Stage,
    pub(crate) free_seats: u8,
    pub(crate) has_password: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) claim: Option<Signed<Claim>>,
}

/// A line of chat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ChatLine {
    pub(crate) name: Name,
    pub(crate) text: String,
}

impl ChatLine {
    pub(crate) const MAX_CHARS: usize = 500;

    /// The line made safe to show, unless nothing is left of it.
    pub(crate) fn clean(name: Name, text: &str) -> Option<Self> {
        Some(Self { name, text: clean_text(text, Self::MAX_CHARS) })
            .filter(|line| !line.text.is_empty())
    }
}
