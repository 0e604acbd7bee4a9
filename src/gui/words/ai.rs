//! The built-in AIs.

use super::message::{Text, text};
use crate::app::{
    ai_name,
    facts::{Kind, Level},
};

pub(in crate::gui) fn ai(kind: Kind) -> Text {
    match kind {
        Kind::Runner => text!("runner"),
        Kind::Explorer => text!("explorer"),
        Kind::Strategist => text!("strategist"),
    }
}

fn ai_at_level(kind: Kind, level: Level) -> Text {
    if level == Level::MAX {
        return ai(kind);
    }
    text!("ai-at-level", ai = ai(kind), level = level.get())
}

/// Logs and records keep a built-in AI's name in English. Any other name is someone's own.
pub(super) fn written_name(name: &str) -> Text {
    for &kind in Kind::ALL.iter().filter(|kind| name.starts_with(kind.title())) {
        let mut levels = (Level::MIN.get()..=Level::MAX.get()).filter_map(Level::new);
        if let Some(level) = levels.find(|&level| ai_name(kind, level) == name) {
            return ai_at_level(kind, level);
        }
    }
    Text::verbatim(name.to_owned())
}
