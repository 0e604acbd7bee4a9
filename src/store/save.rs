//! The save format: a magic number, a version, a sequence of CBOR items and a checksum.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::protocol::{
    Entry, EntryError, Hash, Head, Log, Picture, Pictures, PublicKey, Signed, cbor,
};

/// The high bit and the line ends show up a transfer that took the file for text.
pub(super) const MAGIC: &[u8] = b"\x89QDR\r\n\x1a\n";
/// The format of a game that needs nothing which release 1 lacks.
const PLAIN_VERSION: u16 = 1;
/// For any other game, with one more kind of item. Release 1 calls it newer, rather than misjudge its log.
const VERSION: u16 = 2;
pub(super) const CHECKSUM_BYTES: usize = 32;

/// A game with all that is needed to go on with it. It holds no private key.
#[derive(Clone, Debug)]
pub(crate) struct Save {
    pub(crate) log: Log,
    pub(crate) pictures: Pictures,
    /// The peer that saved it, whose seats are played by whoever resumes it.
    pub(crate) owner: PublicKey,
}

impl PartialEq for Save {
    fn eq(&self, other: &Self) -> bool {
        self.log.head() == other.log.head()
            && self.log.turn_used_ms() == other.log.turn_used_ms()
            && self.pictures == other.pictures
            && self.owner == other.owner
    }
}

/// Items stand one after another, so the start of a cut file can still be read.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Item {
    Owner(PublicKey),
    Entry(Signed<Entry>),
    Picture(Picture),
    /// With a game clock: how much of the present turn had been used. It comes just before `End`.
    UsedMs(u32),
    End,
}

/// What is wrong with a save.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SaveError {
    #[error("it is not a Quoridor save")]
    NotASave,
    #[error(
        "it was saved in format {0} by a newer version of Quoridor, and this one reads up to format {VERSION}"
    )]
    Newer(u16),
    /// The format is known, but the game needs a feature that is not.
    #[error("its game uses something that only a newer version of Quoridor has")]
    NewerGame,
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

/// What an encoded save holds, which is enough to extend it without reading it.
#[derive(Clone)]
pub(super) struct Encoded {
    owner: PublicKey,
    version: u16,
    head: Head,
    pictures: Vec<Hash>,
    /// The length and the hash of all that stands before the closing items.
    body_length: u64,
    body_hasher: Sha256,
    pub(super) length: u64,
    pub(super) checksum: [u8; CHECKSUM_BYTES],
}

/// Bytes that make an encoded save into `result`, when they are written at `offset`.
pub(super) struct Patch {
    pub(super) offset: u64,
    pub(super) bytes: Vec<u8>,
    pub(super) result: Encoded,
}

impl Patch {
    /// The whole of a save.
    pub(super) fn whole(save: &Save) -> Self {
        let mut bytes = [MAGIC, &save.version().to_be_bytes()].concat();
        cbor::append(&mut bytes, &Item::Owner(save.owner));
        append_items(&mut bytes, save, 0, &[]);
        Self::sealed(save, 0, Sha256::new(), bytes)
    }

    /// What `save` adds to `old`, unless it lacks something that `old` holds.
    pub(super) fn extending(old: &Encoded, save: &Save) -> Option<Self> {
        let in_use = save.picture_hashes();
        let keeps_pictures = old.pictures.iter().all(|hash| in_use.contains(hash));
        let has_same_header = old.owner == save.owner && old.version == save.version();
        if !has_same_header || !old.is_start_of(save) || !keeps_pictures {
            return None;
        }
        let mut bytes = Vec::new();
        append_items(&mut bytes, save, old.head.length as usize, &old.pictures);
        Some(Self::sealed(save, old.body_length, old.body_hasher.clone(), bytes))
    }

    /// Adds the closing items and the checksum. `body_hasher` has seen all before `offset`.
    fn sealed(save: &Save, offset: u64, mut body_hasher: Sha256, mut bytes: Vec<u8>) -> Self {
        body_hasher.update(&bytes);
        let body_length = offset + bytes.len() as u64;
        let mut end = Vec::new();
        if save.log.banks().is_some() {
            cbor::append(&mut end, &Item::UsedMs(save.log.turn_used_ms()));
        }
        cbor::append(&mut end, &Item::End);
        let checksum: [u8; CHECKSUM_BYTES] =
            body_hasher.clone().chain_update(&end).finalize().into();
        bytes.extend(end);
        bytes.extend(checksum);
        let result = Encoded {
            owner: save.owner,
            version: save.version(),
            head: save.log.head(),
            pictures: save.picture_hashes(),
            body_length,
            body_hasher,
            length: offset + bytes.len() as u64,
            checksum,
        };
        Self { offset, bytes, result }
    }
}

impl Encoded {
    /// Whether `save` has every entry that this has.
    pub(super) fn is_start_of(&self, save: &Save) -> bool {
        save.log.contains(self.head)
    }
}

fn append_items(bytes: &mut Vec<u8>, save: &Save, entries_held: usize, pictures_held: &[Hash]) {
    for link in &save.log.links()[entries_held..] {
        cbor::append(bytes, &Item::Entry(link.signed.clone()));
    }
    for hash in save.picture_hashes() {
        if !pictures_held.contains(&hash) {
            cbor::append(bytes, &Item::Picture(save.pictures[&hash].clone()));
        }
    }
}

/// The items of a save, and its checksum: what follows the magic number and a known version.
pub(super) fn after_header(bytes: &[u8]) -> Result<&[u8], SaveError> {
    let rest = bytes.strip_prefix(MAGIC).ok_or(SaveError::NotASave)?;
    let (version, rest) = rest.split_first_chunk().ok_or(SaveError::Cut(1))?;
    match u16::from_be_bytes(*version) {
        0 => Err(SaveError::NotASave),
        1..=VERSION => Ok(rest),
        newer => Err(SaveError::Newer(newer)),
    }
}

pub(super) fn has_right_checksum(bytes: &[u8]) -> bool {
    let parts = bytes.split_last_chunk::<CHECKSUM_BYTES>();
    parts.is_some_and(|(checked, checksum)| Hash::of(checked).0 == *checksum)
}

impl Save {
    pub(crate) fn encode(&self) -> Vec<u8> {
        Patch::whole(self).bytes
    }

    /// The lowest format that holds it.
    fn version(&self) -> u16 {
        if self.log.needs().is_empty() { PLAIN_VERSION } else { VERSION }
    }

    /// The pictures that are both in use and at hand.
    fn picture_hashes(&self) -> Vec<Hash> {
        let is_in_use = |hash: &Hash| self.log.pictures().contains(&Some(*hash));
        self.pictures.keys().copied().filter(is_in_use).collect()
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
        let mut rest = after_header(bytes)?;
        loop {
            let number = 1 + self.log.as_ref().map_or(0, Log::len);
            match cbor::take(&mut rest) {
                Ok(Item::Owner(owner)) => self.owner = Some(owner),
                Ok(Item::Entry(signed)) => match self.add(signed) {
                    Ok(()) => {}
                    Err(EntryError::Unsupported) => return Err(SaveError::NewerGame),
                    Err(error) => return Err(SaveError::Entry(number, error)),
                },
                Ok(Item::Picture(picture)) => {
                    let hash = picture.hash();
                    if self.log.as_ref().is_some_and(|log| log.pictures().contains(&Some(hash))) {
                        self.pictures.insert(hash, picture);
                    }
                }
                Ok(Item::UsedMs(used_ms)) => {
                    if let Some(log) = &mut self.log {
                        log.set_turn_used_ms(used_ms);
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
