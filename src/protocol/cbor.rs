//! CBOR, with the bound on nesting that every reader of foreign bytes needs.

use serde::{Serialize, de::DeserializeOwned};

const MAX_NESTING: usize = 16;

/// Why some bytes are not the value that was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CborError {
    #[error("the data ends too early")]
    Cut,
    #[error("the data is nested more than {MAX_NESTING} deep")]
    TooDeep,
    #[error("the data is not CBOR")]
    Syntax,
    #[error("the data has the wrong shape ({0})")]
    Shape(String),
    #[error("more data follows the end")]
    Trailing,
}

pub(crate) fn append(bytes: &mut Vec<u8>, value: &impl Serialize) {
    ciborium::into_writer(value, bytes).expect("writing plain data to memory cannot fail");
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    append(&mut bytes, value);
    bytes
}

/// Reads one value from the front of `bytes`, and moves past it.
pub(crate) fn take<T: DeserializeOwned>(bytes: &mut &[u8]) -> Result<T, CborError> {
    use ciborium::de::Error;
    ciborium::de::from_reader_with_recursion_limit(bytes, MAX_NESTING).map_err(
        |error| match error {
            Error::Io(_) => CborError::Cut,
            Error::Syntax(_) => CborError::Syntax,
            Error::Semantic(_, why) => CborError::Shape(crate::rules::clean_text(&why, 120)),
            Error::RecursionLimitExceeded => CborError::TooDeep,
        },
    )
}

/// Reads a value that fills `bytes`.
pub(crate) fn decode<T: DeserializeOwned>(mut bytes: &[u8]) -> Result<T, CborError> {
    let value = take(&mut bytes)?;
    if bytes.is_empty() { Ok(value) } else { Err(CborError::Trailing) }
}
