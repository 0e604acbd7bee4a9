//! The machine's own fonts. None is looked at until a text has a character that ours lack.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, LazyLock},
    thread::JoinHandle,
};

use ab_glyph::{Font, FontRef};
use egui::{Context, FontData};
use fontdb::Database;

use super::font_search::{FoundFont, choose_fonts, list_fonts};
use crate::{
    gui::{
        theme::{own_fonts, regular},
        words::Language,
    },
    named_thread,
    picture::look::BOLD_FONT,
};

/// A font stays in memory once it is loaded, so a chat in a hundred scripts must not load them all.
const MAX_FONTS: usize = 12;

/// Whether a language can be drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::gui) enum Readiness {
    Ready,
    Seeking,
    NoFont,
}

struct FontSearch {
    installed: Database,
    found: Vec<FoundFont>,
    /// The language that it was for, if any, and whether that can now be drawn.
    language: Option<(&'static str, Readiness)>,
}

#[derive(Default)]
pub(in crate::gui) struct SystemFonts {
    /// Every character that has been shown, so that none is sought twice.
    seen: HashSet<char>,
    missing: Vec<char>,
    /// The list of the machine's fonts, once it is made and while no search has it.
    installed: Option<Database>,
    search: Option<JoinHandle<FontSearch>>,
    /// In the order in which they are tried.
    loaded: Vec<(String, Arc<FontData>)>,
    /// By tag, for each language that a font has been sought for.
    languages: HashMap<&'static str, Readiness>,
}

impl SystemFonts {
    pub(super) fn notice(&mut self, ctx: &Context, character: char) {
        if !character.is_ascii() && self.seen.insert(character) && !can_draw(ctx, character) {
            self.missing.push(character);
        }
    }

    pub(in crate::gui) fn has_news(&self) -> bool {
        self.search.as_ref().is_some_and(JoinHandle::is_finished)
    }

    /// Finds a font for a language whose letters ours lack, and puts it before any that was loaded
    /// for a name or a chat. Unless it `may_wait`, it is to be asked again in later frames.
    pub(in crate::gui) fn prepare_for(
        &mut self,
        ctx: &Context,
        language: &'static Language,
        may_wait: bool,
    ) -> Readiness {
        if let Some(&readiness) = self.languages.get(language.tag) {
            return readiness;
        }
        let mut letters = Vec::from_iter(language.letters());
        letters.retain(|&letter| !is_in_own_font(letter));
        if letters.is_empty() {
            return Readiness::Ready;
        }
        if self.search.is_none() {
            self.start_search(letters, Some(language.tag));
        }
        if self.search.is_none() {
            return Readiness::NoFont;
        }
        if may_wait {
            self.finish_search(ctx);
            ctx.request_discard("no frame is shown without its font");
        }
        self.languages.get(language.tag).copied().unwrap_or(Readiness::Seeking)
    }

    pub(super) fn load_what_is_missing(&mut self, ctx: &Context) {
        if self.has_news() {
            self.finish_search(ctx);
            // The new fonts are in use from the next frame on, and may have what is still missing.
            return ctx.request_repaint();
        }
        // In a pass that is thrown away, a font that has just been found is not in use yet.
        if self.search.is_some() || ctx.will_discard() {
            return;
        }
        let mut missing = std::mem::take(&mut self.missing);
        missing.retain(|&character| !can_draw(ctx, character));
        if !missing.is_empty() && self.loaded.len() < MAX_FONTS {
            self.start_search(missing, None);
        }
    }

    fn start_search(&mut self, mut missing: Vec<char>, language: Option<&'static str>) {
        let (installed, most) =
            (self.installed.take(), MAX_FONTS.saturating_sub(self.loaded.len()));
        let search = move || {
            let (installed, sought) = (installed.unwrap_or_else(list_fonts), missing.len());
            let tag = language.unwrap_or(Language::in_use().tag);
            let found = choose_fonts(&installed, &mut missing, most.max(1), tag);
            // A rare letter may be missing, but not one in twenty.
            let is_readable = missing.len() * 20 < sought;
            let readiness = if is_readable { Readiness::Ready } else { Readiness::NoFont };
            FontSearch { installed, found, language: language.map(|tag| (tag, readiness)) }
        };
        match named_thread::spawn("font search", search) {
            Ok(search) => self.search = Some(search),
            Err(error) => tracing::warn!(%error, "the machine's fonts cannot be searched"),
        }
    }

    fn finish_search(&mut self, ctx: &Context) {
        let Some(Ok(search)) = self.search.take().map(JoinHandle::join) else {
            return tracing::error!("the search for fonts panicked");
        };
        self.installed = Some(search.installed);
        self.languages.extend(search.language);
        if search.found.is_empty() {
            return;
        }
        for (place, FoundFont { name, bytes, index }) in search.found.into_iter().enumerate() {
            tracing::info!(name, "using a font of this machine");
            self.loaded.retain(|(loaded, _)| *loaded != name);
            // egui would copy a font that it owns for every change of scale.
            let data = FontData { index, ..FontData::from_static(bytes.leak()) };
            let place = if search.language.is_some() { place } else { self.loaded.len() };
            self.loaded.insert(place, (name, Arc::new(data)));
        }
        let mut fonts = own_fonts();
        for (name, data) in &self.loaded {
            fonts.font_data.insert(name.clone(), Arc::clone(data));
            for chain in fonts.families.values_mut() {
                // egui's icons include heavy forms of the wide brackets and marks of Japanese.
                let icons = chain.iter().position(|font| font == "emoji-icon-font");
                chain.insert(icons.unwrap_or(chain.len()), name.clone());
            }
        }
        ctx.set_fonts(fonts);
    }
}

pub(in crate::gui) fn can_draw(ctx: &Context, character: char) -> bool {
    ctx.fonts(|fonts| fonts.has_glyph(&regular(14.0), character))
}

fn is_in_own_font(letter: char) -> bool {
    static FONT: LazyLock<Option<FontRef>> =
        LazyLock::new(|| FontRef::try_from_slice(BOLD_FONT).ok());
    FONT.as_ref().is_some_and(|font| font.glyph_id(letter).0 != 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_that_our_own_fonts_have_starts_no_search() {
        let (ctx, mut fonts) = (Context::default(), SystemFonts::default());
        crate::gui::theme::install(&ctx);
        for (text, is_sought) in [("Игрок λ é → … × −", false), ("囲", true)] {
            let _frame = ctx.run(Default::default(), |ctx| {
                for character in text.chars() {
                    fonts.notice(ctx, character);
                }
                fonts.load_what_is_missing(ctx);
            });
            assert_eq!(fonts.search.is_some(), is_sought, "{text}");
        }
    }
}
