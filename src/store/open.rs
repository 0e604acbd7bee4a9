//! Opening a file that may be a save or a text record.

use std::{io, path::Path};

use super::{Save, SaveError, read_limited, save::MAGIC};
use crate::rules::{Notation, Record, RecordError, decode_text};

#[derive(Debug)]
pub(crate) enum Opened {
    Save(Box<Save>),
    /// One or more games.
    Records(Vec<Record>),
}

/// Why a file did not open. The message reads on from `Cannot open FILE: `.
#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error(transparent)]
    Io(#[from] io::Error),
    /// `valid` is the game up to the damage, which can be offered instead.
    #[error("{error}")]
    Save { error: SaveError, valid: Option<Box<Save>> },
    #[error(transparent)]
    Record(#[from] RecordError),
}

/// Reads and checks a file, by its contents rather than its name.
pub(crate) fn open_file(path: &Path, notation: Notation) -> Result<Opened, OpenError> {
    let bytes = read_limited(path, Record::MAX_BYTES)?;
    if looks_like_save(&bytes) {
        return Ok(Opened::Save(decode(&bytes)?.into()));
    }
    Record::read_all(&decode_text(&bytes), notation).map(Opened::Records).map_err(|error| {
        let is_named_as_save = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("qdr"));
        if is_named_as_save {
            OpenError::Save { error: SaveError::NotASave, valid: None }
        } else {
            error.into()
        }
    })
}

pub(crate) fn open_save(path: &Path) -> Result<Save, OpenError> {
    decode(&read_limited(path, Record::MAX_BYTES)?)
}

fn looks_like_save(bytes: &[u8]) -> bool {
    bytes.starts_with(&MAGIC[..4])
}

fn decode(bytes: &[u8]) -> Result<Save, OpenError> {
    Save::decode(bytes)
        .map_err(|damage| OpenError::Save { error: damage.error, valid: damage.valid })
}
