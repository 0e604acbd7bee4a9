//! The rows of a list of games.

use egui::{Align2, Response, Sense, Ui, vec2};

use super::{buttons::finish, labels::fitted_line};
use crate::gui::{
    platform::describe,
    theme::{BRASS, bold, palette, regular},
    words::Text,
};

pub(in crate::gui) const LIST_ROW: f32 = 84.0;

/// A row to be clicked: a name and two lines about it, after `indent`.
pub(in crate::gui) fn list_row(ui: &mut Ui, id: &str, indent: f32, lines: [Text; 3]) -> Response {
    let (palette, size) = (palette(ui.ctx()), vec2(ui.available_width(), LIST_ROW));
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    describe::label(ui.ctx(), rect, id, &lines[0]);
    let (painter, warmth) = (ui.painter(), if response.hovered() { 0.14 } else { 0.0 });
    painter.rect_filled(rect, 8.0, palette.well.lerp_to_gamma(BRASS, warmth));
    let styles =
        [(bold(15.0), palette.text), (regular(13.0), palette.text), (regular(13.0), palette.faint)];
    for (number, (text, (font, ink))) in lines.iter().zip(styles).enumerate() {
        let line = fitted_line(painter, text, font, ink, rect.width() - indent - 50.0);
        painter.galley(rect.min + vec2(indent + 12.0, 13.0 + 21.0 * number as f32), line, ink);
    }
    let end = rect.right_center() - vec2(14.0, 0.0);
    painter.text(end, Align2::RIGHT_CENTER, "→", bold(18.0), palette.accent);
    finish(response)
}
