//! Which of several saves of one game are stale copies of another.

use serde::{Deserialize, Serialize};

use super::Summary;
use crate::protocol::{GameId, PublicKey};

/// This much of each entry's hash is enough to tell the versions of one game apart.
const BYTES_AN_ENTRY: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Lineage {
    pub(super) game: GameId,
    owner: PublicKey,
    is_finished: bool,
    #[serde(with = "serde_bytes")]
    chain: Vec<u8>,
}

impl Lineage {
    pub(super) fn of(summary: &Summary) -> Self {
        let chain = summary.chain.iter().flat_map(|hash| &hash.0[..BYTES_AN_ENTRY]);
        Self {
            game: summary.id,
            owner: summary.owner,
            is_finished: summary.game.outcome().is_some(),
            chain: chain.copied().collect(),
        }
    }

    /// Whether listing this leaves no reason to list `other`. Two players who share a folder each
    /// go on from their own copy, until the game is over.
    pub(super) fn covers(&self, other: &Self) -> bool {
        self.game == other.game
            && self.chain.starts_with(&other.chain)
            && (self.owner == other.owner || self.is_finished)
    }
}

/// The copies that no other covers. Of equal ones, the first stays.
pub(super) fn without_stale<T>(copies: Vec<T>, covers: impl Fn(&T, &T) -> bool) -> Vec<T> {
    let mut versions: Vec<T> = Vec::new();
    for copy in copies {
        if !versions.iter().any(|version| covers(version, &copy)) {
            versions.retain(|version| !covers(&copy, version));
            versions.push(copy);
        }
    }
    versions
}
