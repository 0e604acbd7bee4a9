//! Keys, signatures and hashes.

use std::fmt;

use ed25519_dalek::{Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

macro_rules! byte_string {
    ($(#[$doc:meta])* $name:ident, $length:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        pub(crate) struct $name(#[serde(with = "serde_bytes")] pub(crate) [u8; $length]);

        /// The first six bytes in hexadecimal: enough for a file name or a log line.
        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0[..6].iter().try_for_each(|byte| write!(f, "{byte:02x}"))
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }
    };
}

byte_string!(
    /// A player's stored Ed25519 key, which holds seats and hosts games.
    PublicKey, 32
);
byte_string!(
    /// A transport key, which a process makes anew for each table.
    PeerKey, 32
);
byte_string!(
    /// A SHA-256 digest.
    Hash, 32
);
byte_string!(
    /// The random name of a game.
    GameId, 16
);
byte_string!(
    /// An Ed25519 signature.
    Signature, 64
);

impl Hash {
    /// What the first entry of a log names as the one before it.
    pub(crate) const ZERO: Self = Self([0; 32]);

    pub(crate) fn of(bytes: &[u8]) -> Self {
        Self(Sha256::digest(bytes).into())
    }
}

impl PublicKey {
    pub(super) fn signed(self, prefix: &str, bytes: &[u8], signature: &Signature) -> bool {
        let signature = ed25519_dalek::Signature::from_bytes(&signature.0);
        let message = [prefix.as_bytes(), bytes].concat();
        VerifyingKey::from_bytes(&self.0)
            .is_ok_and(|key| key.verify_strict(&message, &signature).is_ok())
    }
}

/// The private half of a [`PublicKey`].
#[derive(Clone)]
pub(crate) struct SecretKey(SigningKey);

impl SecretKey {
    pub(crate) fn from_seed(seed: [u8; 32]) -> Self {
        Self(SigningKey::from_bytes(&seed))
    }

    pub(crate) fn public(&self) -> PublicKey {
        PublicKey(self.0.verifying_key().to_bytes())
    }

    /// The seed of another key that is as lasting as this one, and tells nothing of it.
    pub(crate) fn derive_seed(&self, purpose: &str) -> [u8; 32] {
        Hash::of(&[purpose.as_bytes(), self.0.as_bytes()].concat()).0
    }

    pub(super) fn sign(&self, prefix: &str, bytes: &[u8]) -> Signature {
        Signature(self.0.sign(&[prefix.as_bytes(), bytes].concat()).to_bytes())
    }
}
