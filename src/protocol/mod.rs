//! The signed log of a game and the messages that carry it. Nothing here touches a clock, a file,
//! a socket or a random source.

pub(crate) mod cbor;
mod claim;
mod entry;
mod fault;
mod features;
mod head;
mod keys;
mod log;
mod note;
mod offer;
mod picture;
mod player;
mod room;
mod score;
mod signed;
#[cfg(any(test, fuzzing))]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod wire;

pub(crate) use claim::{Claim, Standing};
pub(crate) use entry::{Action, Body, Entry, Place, Proposal, Start};
pub(crate) use fault::{EntryError, Fault};
pub(crate) use features::{Feature, Features};
pub(crate) use head::Head;
pub(crate) use keys::{GameId, Hash, PeerKey, PublicKey, SecretKey};
pub(crate) use log::Log;
pub(crate) use note::{Happening, Note};
pub(crate) use offer::{Offer, Pause, Vote};
pub(crate) use picture::{Picture, Pictures};
pub(crate) use player::{Name, Player, PlayerKind};
pub(crate) use room::{
    Absence, ChatLine, Listing, MAX_ADDRESSES, MAX_PEERS, Member, Plan, Room, Stage, UndoRequest,
    Witness,
};
pub(crate) use score::Score;
pub(crate) use signed::Signed;
pub(crate) use wire::{Hello, MAX_DIRECT_BYTES, MAX_GOSSIP_BYTES, Message, Refusal, WireError};

pub(crate) use crate::rules::excerpt;
