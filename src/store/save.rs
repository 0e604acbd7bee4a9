//! The save format: a magic number, a version, a sequence of CBOR items and a checksum.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::protocol::{
    Entry, EntryError, Hash, Head, Log, Picture, Pictures, PublicKey, Signed, cbor,
};

/// The high bit and the line ends show up a transfer that took the file for text.
pub(super) const MAGIC: &[u8] = b"\x89QDR\r\n\x1a\n";
const VERSION: u16 = 1;
const CHECKSUM_BYTES: usize = 32;

/// A game with all that is needed to go on with it. It holds no private key.
#[derive(Clone, Debug)]
pub(crate) struct Save {
    pub(crate) log: Log,
    pub(crate) pictures: Pictures,
    /// The peer that saved it, whose seats are played by whoever resumes it.
    pub(crate) owner: PublicKey,
}

/// Items stand one after another, so the start of a cut file can still be read.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Item {
    Owner(PublicKey),
    Entry(Signed<Entry>),
    Picture(Picture),
    End,
}

/// What is wrong with a save.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SaveError {
    #[error("it is not a Quoridor save")]
    NotASave,
    #[error(
        "it was saved in format {0} by a newer version of Quoridor, and this one reads format {VERSION}"
    )]
    Newer(u16),
    #[error("the save is damaged: it is cut short at entry {0}")]
    Cut(usize),
    #[error("the save is damaged at entry {0}: {1}")]
    Garbled(usize, cbor::CborError),
    #[error("the save is damaged at entry {0}: {1}")]
    Entry(usize, EntryError),
    #[error("the save is damaged: it holds no game")]
    Empty,
    #[error("the save is damaged: its checksum does not match")]
    Checksum,
}

/// A save's fault, and the game up to it.
#[derive(Debug)]
pub(crate) struct Damage {
    pub(crate) error: SaveError,
    pub(crate) valid: Option<Box<Save>>,
}

/// Encodes one save after another. Where a save goes on from the last, only its new entries are
/// encoded and hashed, so a long game costs little more than a short one.
#[derive(Default)]
pub(super) struct Encoder {
    /// The owner and the log of the last save.
    last: Option<(PublicKey, Head)>,
    bytes: Vec<u8>,
    /// Where that log ends in `bytes`, and the hash up to there.
    log_end: usize,
    hasher: Sha256,
}

impl Encoder {
    pub(super) fn encode(&mut self, save: &Save) -> &[u8] {
        let last =
            self.last.filter(|&(owner, head)| owner == save.owner && save.log.contains(head));
        if last.is_none() {
            *self = Self { bytes: [MAGIC, &VERSION.to_be_bytes()].concat(), ..Self::default() };
            cbor::append(&mut self.bytes, &Item::Owner(save.owner));
        } else {
            self.bytes.truncate(self.log_end);
        }
        for link in &save.log.links()[last.map_or(0, |(_, head)| head.length as usize)..] {
            cbor::append(&mut self.bytes, &Item::Entry(link.signed.clone()));
        }
        self.hasher.update(&self.bytes[self.log_end..]);
        (self.last, self.log_end) = (Some((save.owner, save.log.head())), self.bytes.len());

        let in_use = |picture: &&Picture| save.log.pictures().contains(&Some(picture.hash()));
        let pictures = save.pictures.values().filter(in_use).cloned().map(Item::Picture);
        pictures.chain([Item::End]).for_each(|item| cbor::append(&mut self.bytes, &item));
        let checksum = self.hasher.clone().chain_update(&self.bytes[self.log_end..]).finalize();
        self.bytes.extend(checksum);
        &self.bytes
    }
}

impl Save {
    pub(crate) fn encode(&self) -> Vec<u8> {
        Encoder::default().encode(self).to_vec()
    }

    /// Replays and checks the whole log.
    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, Damage> {
        let mut parts = Parts::default();
        let read = parts.read(bytes);
        let Parts { owner, log, pictures } = parts;
        let save = log.map(|log| Self { owner: owner.unwrap_or(log.last().host), log, pictures });
        match (read, save) {
            (Ok(()), Some(save)) => Ok(save),
            (Ok(()), None) => Err(Damage { error: SaveError::Empty, valid: None }),
            (Err(error), save) => Err(Damage { error, valid: save.map(Box::new) }),
        }
    }
}

#[derive(Default)]
struct Parts {
    owner: Option<PublicKey>,
    log: Option<Log>,
    pictures: Pictures,
}

impl Parts {
    fn read(&mut self, bytes: &[u8]) -> Result<(), SaveError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(SaveError::NotASave)?;
        let (version, mut rest) = rest.split_first_chunk().ok_or(SaveError::Cut(1))?;
        match u16::from_be_bytes(*version) {
            0 => return Err(SaveError::NotASave),
            VERSION => {}
            newer => return Err(SaveError::Newer(newer)),
        }
        loop {
            let number = 1 + self.log.as_ref().map_or(0, Log::len);
            match cbor::take(&mut rest) {
                Ok(Item::Owner(owner)) => self.owner = Some(owner),
                Ok(Item::Entry(signed)) => {
                    self.add(signed).map_err(|error| SaveError::Entry(number, error))?;
                }
                Ok(Item::Picture(picture)) => {
                    let hash = picture.hash();
                    if self.log.as_ref().is_some_and(|log| log.pictures().contains(&Some(hash))) {
                        self.pictures.insert(hash, picture);
                    }
                }
                Ok(Item::End) if rest.len() < CHECKSUM_BYTES => return Err(SaveError::Cut(number)),
                Ok(Item::End) => break,
                Err(cbor::CborError::Cut) => return Err(SaveError::Cut(number)),
                Err(error) => return Err(SaveError::Garbled(number, error)),
            }
        }
        let checked = &bytes[..bytes.len() - rest.len()];
        if Hash::of(checked).0 == rest { Ok(()) } else { Err(SaveError::Checksum) }
    }

    fn add(&mut self, signed: Signed<Entry>) -> Result<(), EntryError> {
        match &mut self.log {
            Some(log) => log.append(signed),
            None => Log::open(signed).map(|log| self.log = Some(log)),
        }
    }
}
