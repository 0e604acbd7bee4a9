//! The profiles as a front end reads them.

use std::path::PathBuf;

use crate::{
    ai::Level,
    app::shared::Shared,
    protocol::Name,
    rules::{MAX_NAME_CHARS, RuleSet, clean_text},
    store::profiles::{
        Day, MAX_PROFILES, Profile, ProfileId, Profiles, ProfilesProblem, Rating, Standing,
    },
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ProfilesView {
    /// Until they have been read, there is one blank profile.
    pub(crate) is_loaded: bool,
    pub(super) profiles: Shared<Profiles>,
    pub(super) chosen: ProfileId,
    /// Whether the chosen person is here for the first time, and has yet to finish a lesson.
    pub(crate) offers_lessons: bool,
    /// The chosen person's latest game that can be played on, as of the last refresh.
    pub(crate) unfinished: Option<UnfinishedGame>,
    /// Of the game at the table, or the one that its lobby would start. There is none for a game
    /// that is only watched.
    pub(crate) standing: Option<Standing>,
    /// Whose game that is, if not the chosen person's.
    pub(crate) other_owner: Option<ProfileId>,
    /// Why changes are not being kept, for as long as that lasts, or else any damage found.
    pub(crate) problem: Option<ProfilesProblem>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct UnfinishedGame {
    pub(super) profile: ProfileId,
    pub(crate) save: PathBuf,
    pub(crate) rules: RuleSet,
    pub(crate) turns: usize,
}

/// Why a profile cannot have a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NameRefusal {
    Empty,
    Taken,
    TooManyProfiles { most: usize },
}

impl ProfilesView {
    pub(crate) fn current(&self) -> &Profile {
        self.get(self.chosen).unwrap_or(self.profiles.last_chosen())
    }

    pub(crate) fn get(&self, id: ProfileId) -> Option<&Profile> {
        self.profiles.get(id)
    }

    /// In the order of their names.
    pub(crate) fn all(&self) -> Vec<&Profile> {
        let mut all: Vec<&Profile> = self.profiles.all().iter().collect();
        all.sort_by_cached_key(|it| it.name.as_ref().map(|name| name.as_str().to_lowercase()));
        all
    }

    pub(crate) fn rating(&self, rules: RuleSet) -> Rating {
        self.current().games.rating(rules, Day::today())
    }

    /// The strategist's level that gives the chosen person the most even game.
    pub(crate) fn suitable_level(&self, rules: RuleSet) -> Level {
        Level::nearest_to(self.rating(rules).rounded(), rules)
    }

    /// Checks a name for the profile that is `renamed`, or else for a new one.
    pub(crate) fn check_name(
        &self,
        typed: &str,
        renamed: Option<ProfileId>,
    ) -> Result<Name, NameRefusal> {
        if renamed.is_none() && self.profiles.all().len() >= MAX_PROFILES {
            return Err(NameRefusal::TooManyProfiles { most: MAX_PROFILES });
        }
        if clean_text(typed, MAX_NAME_CHARS).is_empty() {
            return Err(NameRefusal::Empty);
        }
        let name = Name::new(typed);
        for other in self.profiles.all().iter().filter(|other| Some(other.id) != renamed) {
            if other.name.as_ref().is_some_and(|taken| taken.is_like(&name)) {
                return Err(NameRefusal::Taken);
            }
        }
        Ok(name)
    }
}
