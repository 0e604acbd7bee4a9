//! Legends of keys and what they do.

use egui::{Painter, Rect, StrokeKind, vec2};

use crate::gui::{
    theme::{bold, palette, regular},
    widgets::{fitted_line, fitted_paragraph},
    words::{Text, text},
};

pub(in crate::gui) const KEY_LINE: f32 = 27.0;

/// A key, and what it does.
pub(in crate::gui) type KeyUse = (Text, Text);

pub(in crate::gui) fn for_play() -> [KeyUse; 6] {
    [
        (text!("key-arrows"), text!("key-steers")),
        (Text::verbatim("W"), text!("key-switches")),
        (Text::verbatim("R"), text!("key-turns")),
        (text!("key-enter"), text!("key-plays")),
        (Text::verbatim("e3h"), text!("key-types")),
        (text!("key-control-z"), text!("undo")),
    ]
}

pub(in crate::gui) fn for_study() -> [KeyUse; 9] {
    [
        (Text::verbatim("← →"), text!("key-steps")),
        (text!("key-home"), text!("key-goes-to-start")),
        (text!("key-end"), text!("key-goes-to-end")),
        (text!("key-shift-arrows"), text!("key-varies")),
        (Text::verbatim("e3h"), text!("key-tries")),
        (text!("key-space"), text!("key-autoplays")),
        (text!("key-control-f"), text!("key-flips")),
        (text!("key-delete"), text!("key-deletes")),
        (text!("key-control-z"), text!("undo")),
    ]
}

pub(in crate::gui) fn for_every_screen() -> [KeyUse; 7] {
    [
        (text!("key-tab"), text!("key-focuses")),
        (text!("key-enter"), text!("key-presses")),
        (text!("key-escape"), text!("key-leaves")),
        (text!("key-page"), text!("key-scrolls")),
        (text!("key-control-plus"), text!("text-size")),
        (Text::verbatim("F1"), text!("how-to-play")),
        (Text::verbatim("F11"), text!("option-fullscreen")),
    ]
}

/// Draws a legend from the top of an area.
pub(in crate::gui) fn draw(painter: &Painter, area: Rect, keys: &[KeyUse]) {
    let palette = palette(painter.ctx());
    for (line, (key, deed)) in keys.iter().enumerate() {
        let corner = area.min + vec2(0.0, KEY_LINE * line as f32);
        let cap = Rect::from_min_size(corner, vec2(66.0, KEY_LINE - 5.0));
        painter.rect(cap, 5.0, palette.well, (1.0, palette.line), StrokeKind::Inside);
        let key = fitted_line(painter, key, bold(12.0), palette.text, cap.width());
        painter.galley(cap.center() - key.size() / 2.0, key, palette.text);
        let beside = cap.right_center() + vec2(10.0, 0.0);
        let room = vec2(area.right() + 8.0 - beside.x, 16.0);
        let deed = fitted_paragraph(painter, deed, regular(13.0), palette.faint, room);
        painter.galley(beside - vec2(0.0, deed.size().y / 2.0), deed, palette.faint);
    }
}
