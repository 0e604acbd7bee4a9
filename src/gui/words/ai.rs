//! The built-in AIs.

use super::message::{Text, text};
use crate::app::facts::{Kind, Level};

pub(in crate::gui) fn ai(kind: Kind) -> Text {
    match kind {
        Kind::Runner => text!("runner"),
        Kind::Explorer => text!("explorer"),
        Kind::Strategist => text!("strategist"),
    }
}

pub(super) fn ai_at_level(kind: Kind, level: Level) -> Text {
    if level == Level::MAX {
        return ai(kind);
    }
    text!("ai-at-level", ai = ai(kind), level = level.get())
}
