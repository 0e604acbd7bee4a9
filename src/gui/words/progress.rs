//! Profiles, ratings, and why a game is not rated.

use super::{
    ai::ai,
    formats::file_name,
    languages::default_name,
    message::{Text, text},
    store::file_error,
};
use crate::{
    app::{
        facts::{Opponent, Profile, ProfilesProblem, Unrated},
        progress::NameRefusal,
    },
    rules::Seat,
};

pub(in crate::gui) fn profile_name(profile: &Profile) -> Text {
    match &profile.name {
        Some(name) => Text::verbatim(name.to_string()),
        None => default_name(Seat::Blue),
    }
}

pub(in crate::gui) fn opponent(opponent: &Opponent) -> Text {
    match opponent {
        Opponent::Builtin { ai: name, .. } => match name.as_str().parse() {
            Ok(kind) => ai(kind),
            Err(_) => Text::verbatim(name.to_string()),
        },
        Opponent::Named(name) => Text::verbatim(name.to_string()),
    }
}

pub(in crate::gui) fn unrated(reason: Unrated) -> Text {
    match reason {
        Unrated::Opponent => text!("unrated-opponent"),
        Unrated::Settings => text!("unrated-settings"),
        Unrated::Handicap => text!("unrated-handicap"),
        Unrated::Position => text!("unrated-position"),
        Unrated::Hint => text!("unrated-hint"),
        Unrated::Undo => text!("unrated-undo"),
        Unrated::SeatsChanged => text!("unrated-seats"),
        Unrated::PlayedElsewhere => text!("unrated-elsewhere"),
        Unrated::AgreedDraw => text!("unrated-draw"),
        Unrated::AlreadyCounted => text!("unrated-counted"),
    }
}

pub(in crate::gui) fn name_refusal(refusal: NameRefusal) -> Text {
    match refusal {
        NameRefusal::Empty => text!("profile-name-empty"),
        NameRefusal::Taken => text!("profile-name-taken"),
        NameRefusal::TooManyProfiles { most } => text!("profiles-full", most = most),
    }
}

pub(in crate::gui) fn profiles_problem(problem: &ProfilesProblem) -> Text {
    match problem {
        ProfilesProblem::Damaged { detail, kept_as, is_restored: true } => {
            text!("profiles-restored", detail = detail, name = file_name(kept_as))
        }
        ProfilesProblem::Damaged { detail, kept_as, is_restored: false } => {
            text!("profiles-not-restored", detail = detail, name = file_name(kept_as))
        }
        ProfilesProblem::Missing => text!("profiles-missing"),
        ProfilesProblem::Newer => text!("profiles-newer"),
        ProfilesProblem::CannotRead(error) => {
            text!("profiles-unreadable", cause = file_error(error))
        }
        ProfilesProblem::CannotWrite(error) => {
            text!("profiles-unwritable", cause = file_error(error))
        }
        ProfilesProblem::Busy => text!("profiles-busy"),
    }
}
