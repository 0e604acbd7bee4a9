//! The messages between peers: a version byte, then CBOR.

use serde::{Deserialize, Serialize};

use super::{
    ChatLine, Entry, Feature, Features, GameId, Hash, Listing, MAX_PEERS, Member, Name, Offer,
    PeerKey, Picture, Proposal, Room, Signed,
    cbor::{self, CborError},
    signed::Signable,
};
use crate::rules::Seat;

const VERSION: u8 = 1;
pub(crate) const MAX_GOSSIP_BYTES: usize = 16 << 10;
/// Room for the largest picture.
pub(crate) const MAX_DIRECT_BYTES: usize = 272 << 10;

/// A guest's request to be let in, signed with its seat key. It names both ends of the
/// connection, so it is worth nothing on any other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hello {
    pub(crate) from: PeerKey,
    pub(crate) to: PeerKey,
    pub(crate) member: Member,
    pub(crate) password: Option<Hash>,
    pub(crate) addresses: Vec<String>,
    #[serde(default, skip_serializing_if = "Features::is_empty")]
    pub(crate) features: Features,
}

impl Signable for Hello {
    const PREFIX: &str = "quoridor hello\n";
}

impl Hello {
    pub(crate) fn password_proof(password: &str, from: PeerKey, to: PeerKey) -> Hash {
        Hash::of(&[b"quoridor password\n", &from.0[..], &to.0, password.as_bytes()].concat())
    }
}

/// Why a host sends a guest away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Refusal {
    #[error("This game needs a password. Ask the host for it.")]
    PasswordNeeded,
    #[error("That is not this game's password.")]
    WrongPassword,
    #[error("This game is full: it has {MAX_PEERS} peers.")]
    Full,
    #[error("The host does not allow spectators.")]
    NoSpectators,
    #[error("The host removed you from the game.")]
    Removed,
    #[error("Another copy of the game has joined with your identity.")]
    SameKey,
    #[error("The host could not check this player's key.")]
    BadKey,
    #[error("The host cut the connection after too many bad or needless messages.")]
    Flooding,
    #[error("The host runs another version of Quoridor. Use the same version on both machines.")]
    Version,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Message {
    Describe,
    Listing(Listing),
    Hello(Signed<Hello>),
    Refused(Refusal),
    /// The host's heartbeat. A higher serial is newer.
    Room {
        serial: u64,
        used_ms: u32,
        room: Box<Room>,
    },
    /// A guest's heartbeat: the last entry that it holds of the room's game.
    Report {
        game: Option<GameId>,
        last: Option<Signed<Entry>>,
    },
    Proposal(Signed<Proposal>),
    Entry(Signed<Entry>),
    Fetch {
        game: GameId,
        from: u32,
    },
    Entries(Vec<Signed<Entry>>),
    /// One entry that breaks the rules, or two for the same place.
    Evidence(Vec<Signed<Entry>>),
    /// No to the undo that would leave this many turns.
    DeclineUndo(u32),
    /// Makes an offer or accepts it. A draw goes into the log, so that takes a signed proposal.
    Agree(Offer),
    Decline(Offer),
    Say(String),
    Chat(ChatLine),
    SetPicture {
        seat: Seat,
        picture: Option<Picture>,
    },
    WantPicture(Hash),
    Picture(Picture),
    /// A guest's wish for another name.
    Rename(Name),
    Bye,
}

/// Why some bytes are not a message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum WireError {
    #[error("the message is larger than the limit")]
    TooLarge,
    #[error(
        "The other side speaks version {0} of the Quoridor protocol, and this program speaks version {VERSION}. Use the same version on both machines."
    )]
    Version(u8),
    #[error("the message is malformed: {0}")]
    Malformed(#[from] CborError),
}

impl Message {
    /// What a peer must have to be sent this message. Release 1 holds an unknown one against
    /// its sender.
    pub(crate) fn needs(&self) -> Option<Feature> {
        match self {
            Self::Rename(_) => Some(Feature::Rename),
            Self::Agree(_) | Self::Decline(_) => Some(Feature::Offers),
            _ => None,
        }
    }

    pub(crate) fn encode(&self) -> Vec<u8> {
        let mut bytes = vec![VERSION];
        cbor::append(&mut bytes, self);
        bytes
    }

    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, WireError> {
        match bytes {
            _ if bytes.len() > MAX_DIRECT_BYTES => Err(WireError::TooLarge),
            [VERSION, rest @ ..] => Ok(cbor::decode(rest)?),
            [other, ..] => Err(WireError::Version(*other)),
            [] => Err(CborError::Cut.into()),
        }
    }
}
