//! What players and hosts sign.

use serde::{Deserialize, Serialize};

use super::{
    Features, GameId, Hash, Head, Name, Player, PublicKey, Score, Signed, signed::Signable,
};
use crate::rules::{Move, Seat, Settings};

/// One spot in one chain. Whatever is signed for it is useless anywhere else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Place {
    pub(crate) game: GameId,
    pub(crate) index: u32,
    pub(crate) previous: Hash,
}

/// What a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    /// A move, or a resignation, which needs no turn.
    Play(Move),
    /// Consent to go back until this many turns have been played.
    Undo(u32),
    /// Consent to a draw.
    Draw,
}

/// A player's signed wish for the next entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Proposal {
    pub(crate) place: Place,
    pub(crate) seat: Seat,
    pub(crate) action: Action,
    /// With a game clock: how long a guest had seen its turn when it moved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) thought_ms: Option<u32>,
}

impl Signable for Proposal {
    const PREFIX: &str = "quoridor proposal\n";
}

/// What the first entry settles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Start {
    pub(crate) name: Name,
    pub(crate) settings: Settings,
    pub(crate) position: Option<String>,
    pub(crate) hints: bool,
    pub(crate) seats: Vec<Player>,
    pub(crate) host: PublicKey,
    #[serde(default, skip_serializing_if = "Features::is_empty")]
    pub(crate) needs: Features,
    /// In a rematch: how the games before it went.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) score: Option<Score>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Body {
    Start(Start),
    Play(Signed<Proposal>),
    /// The turn clock has run out.
    TimeOut,
    /// The mover's game clock has run out.
    OutOfTime,
    Draw {
        consents: Vec<Signed<Proposal>>,
    },
    Undo {
        turns: u32,
        consents: Vec<Signed<Proposal>>,
    },
    Seat {
        seat: Seat,
        player: Player,
    },
    Picture {
        seat: Seat,
        hash: Option<Hash>,
    },
    Resume {
        host: PublicKey,
        seats: Vec<Player>,
    },
}

/// One link of the chain, signed by the host.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(crate) place: Place,
    /// Names one run of one host. It is random rather than counted, so that two honest restarts
    /// from one save never look like a host that signed two entries for one index.
    pub(crate) epoch: u64,
    /// The host's clock, in milliseconds since 1970.
    pub(crate) at_ms: u64,
    /// How much of the turn had been used.
    pub(crate) used_ms: u32,
    pub(crate) body: Body,
}

impl Signable for Entry {
    const PREFIX: &str = "quoridor entry\n";
}

impl Signed<Entry> {
    /// The chain that this entry claims to end.
    pub(crate) fn head(&self) -> Option<Head> {
        let Entry { place, epoch, .. } = self.read().ok()?;
        Some(Head {
            game: place.game,
            length: place.index.checked_add(1)?,
            hash: self.hash(),
            epoch,
        })
    }
}
