//! Token pictures as they travel and are saved.

use std::{collections::BTreeMap, fmt, io::Cursor, sync::Arc};

use image::{ImageDecoder, codecs::png::PngDecoder};
use serde::{Deserialize, Serialize, Serializer};
use serde_bytes::ByteBuf;

use super::Hash;

/// Pictures by the hashes that a log names them with.
pub(crate) type Pictures = BTreeMap<Hash, Picture>;

/// Why some bytes are not a token picture.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PictureError {
    #[error("a token picture may be at most 256x256 pixels and 256 KiB")]
    TooLarge,
    #[error("the token picture is not a PNG")]
    NotPng,
}

/// A PNG within the limits. Only its header is checked, so decoding it may still fail.
#[derive(Clone, Eq, Deserialize)]
#[serde(try_from = "ByteBuf")]
pub(crate) struct Picture {
    png: Arc<[u8]>,
    hash: Hash,
}

impl Picture {
    pub(crate) const MAX_BYTES: usize = 256 << 10;
    pub(crate) const MAX_SIDE: u32 = 256;

    pub(crate) fn from_png(png: &[u8]) -> Result<Self, PictureError> {
        if png.len() > Self::MAX_BYTES {
            return Err(PictureError::TooLarge);
        }
        let mut limits = image::Limits::default();
        limits.max_alloc = Some(4 << 20);
        let decoder = PngDecoder::with_limits(Cursor::new(png), limits);
        let (width, height) = decoder.map_err(|_| PictureError::NotPng)?.dimensions();
        if width.max(height) > Self::MAX_SIDE {
            return Err(PictureError::TooLarge);
        }
        Ok(Self { png: png.into(), hash: Hash::of(png) })
    }

    pub(crate) fn png(&self) -> &[u8] {
        &self.png
    }

    pub(crate) fn hash(&self) -> Hash {
        self.hash
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash
    }
}

impl TryFrom<ByteBuf> for Picture {
    type Error = PictureError;

    fn try_from(bytes: ByteBuf) -> Result<Self, PictureError> {
        Self::from_png(&bytes)
    }
}

impl Serialize for Picture {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.png())
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({})", self.hash)
    }
}
