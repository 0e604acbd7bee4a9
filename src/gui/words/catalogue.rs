//! The Fluent files, compiled in, and the language that is in use.

use std::{
    borrow::Cow,
    collections::HashMap,
    sync::{
        OnceLock,
        atomic::{AtomicUsize, Ordering},
    },
};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

/// A language, from its folder in `assets/words`. A new file is added to this list.
macro_rules! language {
    ($tag:literal) => {
        language!($tag: "club", "common", "dialogs", "errors", "files", "game", "library", "lobby", "network", "rules", "study")
    };
    ($tag:literal: $($file:literal),*) => {
        Language {
            tag: $tag,
            files: &[$(include_str!(concat!("../../../assets/words/", $tag, "/", $file, ".ftl"))),*],
            loaded: OnceLock::new(),
        }
    };
}

static LANGUAGES: [Language; 1] = [language!("en")];
/// The place in [`LANGUAGES`] of the one in use.
static CHOSEN: AtomicUsize = AtomicUsize::new(0);

struct Language {
    tag: &'static str,
    files: &'static [&'static str],
    loaded: OnceLock<Catalogue>,
}

/// Words everything from now on in the language with this tag, or in English if there is none.
pub(in crate::gui) fn choose_language(tag: &str) {
    let place = LANGUAGES.iter().position(|language| language.tag == tag);
    CHOSEN.store(place.unwrap_or(0), Ordering::Relaxed);
}

/// A message in the language in use.
pub(super) fn format(id: &str, arguments: Option<&FluentArgs>) -> Cow<'static, str> {
    let language = &LANGUAGES[CHOSEN.load(Ordering::Relaxed)];
    let catalogue = language.loaded.get_or_init(|| Catalogue::load(language));
    if let Some(words) = catalogue.plain.get(id) {
        return Cow::Borrowed(words);
    }
    let Some(pattern) = catalogue.bundle.get_message(id).and_then(|message| message.value()) else {
        tracing::error!(id, language = language.tag, "a message is missing");
        return Cow::Owned(id.to_owned());
    };
    let mut errors = Vec::new();
    let words = catalogue.bundle.format_pattern(pattern, arguments, &mut errors).into_owned();
    if !errors.is_empty() {
        tracing::error!(id, language = language.tag, ?errors, "a message is faulty");
    }
    Cow::Owned(words)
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
            let resource = FluentResource::try_new(file.to_owned());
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
}
