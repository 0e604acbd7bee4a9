//! Things that are only looked at.

use std::sync::Arc;

use egui::{
    Color32, FontId, Galley, Label, Painter, Rect, RichText, Ui, Vec2,
    text::{LayoutJob, TextWrapping},
    vec2,
};

use crate::{
    gui::{
        art::{Brush, Face},
        theme::{bold, display, palette},
        words::Text,
    },
    rules::Seat,
};

const SMALLEST_TYPE: f32 = 11.0;

/// Lets a text be styled by hand: `RichText::new(&text).size(12.0)`.
impl From<&Text> for String {
    fn from(text: &Text) -> Self {
        (**text).to_owned()
    }
}

pub(in crate::gui) fn title(ui: &mut Ui, text: &Text) {
    ui.add(Label::new(RichText::new(text).font(display(30.0))).wrap());
}

pub(in crate::gui) fn heading(ui: &mut Ui, text: &Text) {
    ui.label(RichText::new(text).font(display(21.0)).color(palette(ui.ctx()).accent));
}

pub(in crate::gui) fn paragraph(ui: &mut Ui, text: &Text) {
    ui.add(Label::new(RichText::new(text).line_height(Some(20.0))).wrap());
}

pub(in crate::gui) fn note(ui: &mut Ui, text: &Text) {
    ui.add(Label::new(RichText::new(text).size(13.0).color(palette(ui.ctx()).faint)).wrap());
}

pub(in crate::gui) fn problem(ui: &mut Ui, text: &Text) {
    ui.add(Label::new(RichText::new(text).size(13.0).color(palette(ui.ctx()).danger)).wrap());
}

/// Text on one line, ending in an ellipsis if it is wider than `width`.
pub(in crate::gui) fn one_line(
    painter: &Painter,
    text: &Text,
    font: FontId,
    colour: Color32,
    width: f32,
) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(text.into(), font, colour);
    job.wrap = TextWrapping::truncate_at_width(width);
    painter.layout_job(job)
}

/// The same, but a text that is too wide is first set smaller, since some languages are wordy.
pub(in crate::gui) fn fitted_line(
    painter: &Painter,
    text: &Text,
    mut font: FontId,
    colour: Color32,
    width: f32,
) -> Arc<Galley> {
    let smallest = (font.size * 0.7).max(SMALLEST_TYPE);
    loop {
        let line = one_line(painter, text, font.clone(), colour, width);
        if !line.elided || font.size - 1.0 < smallest {
            return line;
        }
        font.size -= 1.0;
    }
}

/// Wrapped text, set smaller if that makes it fit the height of its room.
pub(in crate::gui) fn fitted_paragraph(
    painter: &Painter,
    text: &Text,
    mut font: FontId,
    colour: Color32,
    room: Vec2,
) -> Arc<Galley> {
    loop {
        let lines = painter.layout(text.into(), font.clone(), colour, room.x);
        if lines.size().y <= room.y || font.size - 1.0 < SMALLEST_TYPE {
            return lines;
        }
        font.size -= 1.0;
    }
}

/// A name at the left of an area. One that is too long for `size` is set smaller, or on two lines.
pub(in crate::gui) fn fitted_name(painter: &Painter, area: Rect, name: &Text, size: f32) {
    let ink = palette(painter.ctx()).text;
    let layout = |size, rows, breaks_anywhere| {
        let mut job = LayoutJob::simple(name.into(), bold(size), ink, area.width());
        (job.wrap.max_rows, job.wrap.break_anywhere) = (rows, breaks_anywhere);
        painter.layout_job(job)
    };
    let mut tries = [(size, 1), (12.0, 1), (12.0, 2)].into_iter();
    let whole =
        tries.find_map(|(size, rows)| Some(layout(size, rows, false)).filter(|it| !it.elided));
    let text = whole.unwrap_or_else(|| layout(11.0, 2, true));
    painter.galley(area.left_center() - vec2(0.0, text.size().y / 2.0), text, ink);
}

/// A seat's token as a small picture in a row.
pub(in crate::gui) fn token(ui: &mut Ui, seat: Seat, face: Option<&Face>, side: f32) {
    let (_, rect) = ui.allocate_space(Vec2::splat(side));
    Brush::new(ui.painter(), side * 1.2).token(seat, false, face, rect.center());
}
