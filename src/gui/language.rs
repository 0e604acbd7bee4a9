//! Keeps the window in the language that is wanted, if the machine can draw that.

use egui::Context;

use super::{
    scripts::{Readiness, SystemFonts},
    words::{self, Language, Text, text},
};
use crate::app::facts::Preferences;

#[derive(Default)]
pub(super) struct LanguageSwitch {
    /// The wish that was last met, or found impossible.
    settled: Option<&'static Language>,
}

impl LanguageSwitch {
    /// Call it first in each frame. It gives what to say when a language cannot be shown.
    pub(super) fn follow(
        &mut self,
        ctx: &Context,
        preferences: &mut Preferences,
        fonts: &mut SystemFonts,
    ) -> Option<Text> {
        let wanted = Language::chosen_in(preferences).unwrap_or_else(Language::of_system);
        if self.settled == Some(wanted) {
            return None;
        }
        // A window that has shown nothing yet may as well wait for its font.
        let readiness = fonts.prepare_for(ctx, wanted, self.settled.is_none());
        match readiness {
            Readiness::Seeking => return None,
            Readiness::Ready => wanted.put_in_use(),
            Readiness::NoFont => Language::english().put_in_use(),
        }
        self.settled = Some(wanted);
        words::translate_default_names(preferences);
        (readiness == Readiness::NoFont).then(|| text!("language-has-no-font", tag = wanted.tag))
    }
}
