//! Which language a person wants, and the names that change with it.

use std::sync::LazyLock;

use fluent_bundle::FluentArgs;

use super::{
    catalogue::Language,
    message::{Text, text},
};
use crate::{app::facts::Preferences, rules::Seat};

/// The first of the system's languages that the window has.
fn best_for(locales: impl IntoIterator<Item = String>) -> &'static Language {
    for locale in locales {
        let whole = locale.replace('_', "-");
        let main = whole.split('-').next().unwrap_or_default();
        // These ask for no translation, whatever comes after them.
        if ["C", "POSIX"].contains(&main) {
            break;
        }
        if let Some(language) = with_tag(&whole).or(with_tag(main)) {
            return language;
        }
    }
    Language::english()
}

fn with_tag(tag: &str) -> Option<&'static Language> {
    Language::all().iter().find(|language| language.tag.eq_ignore_ascii_case(tag))
}

impl Language {
    pub(in crate::gui) fn of_system() -> &'static Self {
        static FOUND: LazyLock<&Language> = LazyLock::new(|| best_for(sys_locale::get_locales()));
        &FOUND
    }

    /// The one that is chosen in Options, if this version has it.
    pub(in crate::gui) fn chosen_in(preferences: &Preferences) -> Option<&'static Self> {
        with_tag(preferences.language.as_deref()?)
    }

    /// What its speakers call it.
    pub(in crate::gui) fn own_name(&'static self) -> Text {
        Text::verbatim(self.format(text!("language-name").id(), None)).with_id(self.tag)
    }
}

/// What the player at a seat is called until a name is typed.
pub(in crate::gui) fn default_name(seat: Seat) -> Text {
    text!("numbered-player", number = seat.index() + 1)
}

/// Puts the names that nobody has typed into the language in use.
pub(in crate::gui) fn translate_default_names(preferences: &mut Preferences) {
    for (seat, remembered) in Seat::ALL.into_iter().zip(&mut preferences.seats) {
        let number = FluentArgs::from_iter([("number", seat.index() + 1)]);
        translate(&mut remembered.name, &default_name(seat), Some(&number));
    }
    translate(&mut preferences.guest_name, &text!("default-guest-name"), None);
}

fn translate(name: &mut String, default: &Text, arguments: Option<&FluentArgs>) {
    let is_default =
        |language: &'static Language| language.format(default.id(), arguments) == *name;
    if *name != **default && Language::all().iter().any(is_default) {
        *name = default.into();
    }
}

#[test]
fn the_first_of_the_systems_languages_that_the_window_has_is_taken() {
    let best = |locales: &[&str]| best_for(locales.iter().map(|&it| it.to_owned())).tag;
    for language in Language::all() {
        let regional = format!("{}-CA", language.tag.split('-').next().unwrap());
        assert_eq!(best(&[language.tag, "en"]), language.tag);
        assert_eq!(best(&["tlh-QO", &regional]), regional[..regional.len() - 3].to_owned());
        assert_eq!(best(&["C", language.tag]), "en");
    }
    assert_eq!([best(&[]), best(&["", "tlh"])], ["en", "en"]);
}
