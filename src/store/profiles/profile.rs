//! One person's profile, and all of them together.

use serde::{Deserialize, Serialize};

use super::{games::Games, learning::Learning};
use crate::protocol::Name;

pub(crate) const MAX_PROFILES: usize = 50;

/// Stays the same when a profile is renamed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct ProfileId(u32);

impl ProfileId {
    pub(crate) fn random() -> Self {
        Self(rand::random())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Profile {
    pub(crate) id: ProfileId,
    /// The first profile has none until it is renamed.
    pub(crate) name: Option<Name>,
    pub(crate) was_offered_lessons: bool,
    pub(crate) games: Games,
    pub(crate) learning: Learning,
}

/// There is always at least one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Profile>")]
pub(crate) struct Profiles(Vec<Profile>);

/// The first profile always has the same id, so two copies that start together share it.
impl Default for Profiles {
    fn default() -> Self {
        Self(vec![Profile::default()])
    }
}

impl TryFrom<Vec<Profile>> for Profiles {
    type Error = &'static str;

    fn try_from(profiles: Vec<Profile>) -> Result<Self, Self::Error> {
        if profiles.is_empty() || profiles.len() > MAX_PROFILES {
            return Err("there must be 1 to 50 profiles");
        }
        for (place, profile) in profiles.iter().enumerate() {
            if profiles[..place].iter().any(|earlier| earlier.id == profile.id) {
                return Err("two profiles have one id");
            }
        }
        Ok(Self(profiles))
    }
}

impl Profiles {
    /// The one that was chosen last comes first.
    pub(crate) fn all(&self) -> &[Profile] {
        &self.0
    }

    pub(crate) fn last_chosen(&self) -> &Profile {
        &self.0[0]
    }

    pub(crate) fn get(&self, id: ProfileId) -> Option<&Profile> {
        self.0.iter().find(|profile| profile.id == id)
    }

    pub(super) fn get_mut(&mut self, id: ProfileId) -> Option<&mut Profile> {
        self.0.iter_mut().find(|profile| profile.id == id)
    }

    pub(super) fn all_mut(&mut self) -> &mut [Profile] {
        &mut self.0
    }

    /// The person who began a game. It stays theirs, whoever is chosen when it is resumed.
    pub(crate) fn owner_of(&self, game: &str) -> Option<&Profile> {
        self.0.iter().find(|profile| profile.games.has(game))
    }

    pub(super) fn create(&mut self, id: ProfileId, name: Name) {
        if self.0.len() >= MAX_PROFILES || self.get(id).is_some() {
            return tracing::warn!("there is no room for another profile");
        }
        self.0.insert(0, Profile { id, name: Some(name), ..Profile::default() });
    }

    pub(super) fn choose(&mut self, id: ProfileId) {
        if let Some(place) = self.0.iter().position(|profile| profile.id == id) {
            self.0[..=place].rotate_right(1);
        }
    }

    /// A blank profile takes the place of the last one.
    pub(super) fn remove(&mut self, id: ProfileId) {
        self.0.retain(|profile| profile.id != id);
        if self.0.is_empty() {
            self.0.push(Profile { id: ProfileId(id.0.wrapping_add(1)), ..Profile::default() });
        }
    }
}
