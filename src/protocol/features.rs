//! What a peer can do beyond release 1, and which of that a game needs.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::rules::Settings;

/// One addition to the protocol. Its name on the wire never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Feature {
    /// A guest can change its name in a lobby.
    Rename,
    /// A bank of time for each player.
    Clock,
    /// Seats with their own walls or their own time.
    Handicap,
    /// Draws by agreement, pauses and rematches.
    Offers,
    /// Any feature of a later version.
    #[serde(other)]
    Unknown,
}

/// A set of features. Release 1 sends none, which reads as the empty set.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Features(BTreeSet<Feature>);

impl Features {
    /// All that this program has.
    pub(crate) fn ours() -> Self {
        Self::from([Feature::Rename, Feature::Clock, Feature::Handicap, Feature::Offers])
    }

    pub(crate) fn insert(&mut self, feature: Feature) {
        self.0.insert(feature);
    }

    /// Makes these the needs of a game with these settings. Those of no setting stay.
    pub(crate) fn fit_to(&mut self, settings: Settings) {
        self.0.retain(|feature| !matches!(feature, Feature::Clock | Feature::Handicap));
        if settings.time().is_some() {
            self.insert(Feature::Clock);
        }
        if settings.has_handicaps() {
            self.insert(Feature::Handicap);
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn contains(&self, feature: Feature) -> bool {
        self.0.contains(&feature)
    }

    /// The first of the needed features that is not among these.
    pub(crate) fn first_lacking(&self, needed: &Self) -> Option<Feature> {
        needed.0.difference(&self.0).next().copied()
    }
}

impl<const N: usize> From<[Feature; N]> for Features {
    fn from(features: [Feature; N]) -> Self {
        Self(features.into())
    }
}
