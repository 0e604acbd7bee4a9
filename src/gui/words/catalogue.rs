//! The Fluent files, compiled in, and the language that is in use.

use std::{
    borrow::Cow,
    collections::{BTreeSet, HashMap},
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering},
    },
};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

// `LANGUAGES`: one for each folder of `assets/words`, English first. `assets/build.rs` lists them.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// The place in `LANGUAGES` of the one in use.
static CHOSEN: AtomicUsize = AtomicUsize::new(0);

pub(in crate::gui) struct Language {
    /// The name of its folder, such as `de` or `pt-BR`.
    pub(in crate::gui) tag: &'static str,
    files: &'static [&'static str],
    loaded: OnceLock<Catalogue>,
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
    }
}

impl Language {
    const fn new(tag: &'static str, files: &'static [&'static str]) -> Self {
        Self { tag, files, loaded: OnceLock::new() }
    }

    pub(in crate::gui) fn all() -> &'static [Self] {
        &LANGUAGES
    }

    pub(in crate::gui) fn english() -> &'static Self {
        &LANGUAGES[0]
    }

    pub(in crate::gui) fn in_use() -> &'static Self {
        &LANGUAGES[CHOSEN.load(Ordering::Relaxed)]
    }

    /// Words everything from now on in this language.
    pub(in crate::gui) fn put_in_use(&self) {
        let place = LANGUAGES.iter().position(|language| language == self);
        CHOSEN.store(place.unwrap_or(0), Ordering::Relaxed);
    }

    /// Every letter of its messages that is not in ASCII.
    pub(in crate::gui) fn letters(&self) -> BTreeSet<char> {
        let lines = self.files.iter().flat_map(|file| file.lines());
        let characters = lines.filter(|line| !line.starts_with('#')).flat_map(str::chars);
        characters.filter(|letter| !letter.is_ascii() && letter.is_alphabetic()).collect()
    }

    /// A message in this language, or in English if this one lacks it or has a fault in it.
    pub(super) fn format(
        &'static self,
        id: &str,
        arguments: Option<&FluentArgs>,
    ) -> Cow<'static, str> {
        for language in [self, Self::english()] {
            let catalogue = language.loaded.get_or_init(|| Catalogue::load(language));
            if let Some(words) = catalogue.format(id, arguments) {
                return words;
            }
        }
        tracing::error!(id, "a message is missing or faulty");
        Cow::Owned(id.to_owned())
    }
}

struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// The messages that take no arguments, worded once, since every frame asks for dozens.
    plain: HashMap<&'static str, String>,
}

impl Catalogue {
    fn load(language: &Language) -> Self {
        let locale = language.tag.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Fluent would put invisible marks around each argument, which the fonts draw as boxes.
        bundle.set_use_isolating(false);
        for &file in language.files {
            // An editor may have put a byte order mark in front.
            let resource = FluentResource::try_new(file.trim_start_matches('\u{feff}').to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(sound_part, errors)| {
                tracing::error!(language = language.tag, ?errors, "a file of messages is faulty");
                sound_part
            }));
        }
        let mut plain = HashMap::new();
        for line in language.files.iter().flat_map(|file| file.lines()) {
            if let Some((id, _)) = line.split_once(" =")
                && let Some(pattern) = bundle.get_message(id).and_then(|message| message.value())
            {
                let mut missing_arguments = Vec::new();
                let words = bundle.format_pattern(pattern, None, &mut missing_arguments);
                if missing_arguments.is_empty() {
                    plain.insert(id, words.into_owned());
                }
            }
        }
        Self { bundle, plain }
    }

    fn format(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<Cow<'_, str>> {
        if let Some(words) = self.plain.get(id) {
            return Some(Cow::Borrowed(words));
        }
        let pattern = self.bundle.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let words = self.bundle.format_pattern(pattern, arguments, &mut errors).into_owned();
        errors.is_empty().then_some(Cow::Owned(words))
    }
}

#[test]
fn english_stands_in_for_a_message_that_is_missing_or_faulty() {
    static PARTIAL: Language = Language::new("de", &["cancel = Abbrechen\nback = { $nothing }\n"]);
    let worded = ["cancel", "ok", "back"].map(|id| PARTIAL.format(id, None));
    assert_eq!(worded, ["Abbrechen", "OK", "Back"]);
}
