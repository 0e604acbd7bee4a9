//! The buttons, switches, cards and dialogs that every screen is made of.

use std::{ops::RangeInclusive, sync::Arc};

use egui::{
    Align, Align2, Color32, Context, CursorIcon, FontId, Frame, Galley, Id, Label, Layout, Margin,
    Modal, Painter, Rect, Response, RichText, Sense, Shadow, Stroke, StrokeKind, TextEdit, Ui,
    UiBuilder, Vec2, Widget, text::LayoutJob, text::TextWrapping, vec2,
};

use super::{
    art::{Brush, Face},
    platform::describe,
    theme::{BRASS, bold, display, hex, palette, regular},
};
use crate::rules::Seat;

pub(super) const GAP: f32 = 8.0;
pub(super) const ROW: f32 = 32.0;
pub(super) const LIST_ROW: f32 = 84.0;
const ON_BRASS: Color32 = hex(0x2e1c08);

#[must_use]
pub(super) struct Button<'a> {
    text: &'a str,
    size: Vec2,
    is_primary: bool,
    is_enabled: bool,
}

pub(super) fn button(text: &str) -> Button<'_> {
    Button { text, size: vec2(0.0, ROW), is_primary: false, is_enabled: true }
}

impl Button<'_> {
    /// Brass, for the thing that one most likely came to do.
    pub(super) fn primary(self, is_primary: bool) -> Self {
        Self { is_primary, ..self }
    }

    pub(super) fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// A width of 0 fits the text.
    pub(super) fn size(self, width: f32, height: f32) -> Self {
        Self { size: vec2(width, height), ..self }
    }

    pub(super) fn wide(self, width: f32) -> Self {
        let height = self.size.y;
        self.size(width, height)
    }

    fn font(&self) -> FontId {
        bold((self.size.y * 0.37).round().max(13.0))
    }

    pub(super) fn clicked(self, ui: &mut Ui) -> bool {
        ui.add(self).clicked()
    }
}

impl Widget for Button<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let palette = palette(ui.ctx());
        let is_enabled = self.is_enabled && ui.is_enabled();
        let (fill, ink) = match (is_enabled, self.is_primary) {
            (false, _) => (palette.button.lerp_to_gamma(palette.card, 0.55), palette.faint),
            (true, true) => (BRASS, ON_BRASS),
            (true, false) => (palette.button, palette.text),
        };
        let ink = if is_enabled { ink } else { ink.gamma_multiply(0.65) };
        let font = self.font();
        let room = if self.size.x > 0.0 { self.size.x - 6.0 } else { f32::INFINITY };
        let text = one_line(ui.painter(), self.text, font, ink, room);
        let width = if self.size.x > 0.0 { self.size.x } else { text.size().x + 26.0 };
        let sense = if is_enabled { Sense::click() } else { Sense::hover() };
        let (rect, response) = ui.allocate_exact_size(vec2(width, self.size.y), sense);

        let (painter, corner) = (ui.painter(), (self.size.y / 4.5).round());
        let is_down = response.is_pointer_button_down_on();
        let glow = if is_enabled && response.hovered() { 0.12 } else { 0.0 };
        let fill = fill.lerp_to_gamma(Color32::WHITE, glow);
        // A darker lip below gives the button a thickness, which it loses when pressed.
        let lip = if is_enabled && !is_down { 2.0 } else { 0.0 };
        let top =
            rect.with_max_y(rect.bottom() - 2.0).translate(Vec2::Y * 2.0 * f32::from(is_down));
        let base = rect.with_min_y(top.top());
        painter.rect_filled(base, corner, fill.lerp_to_gamma(hex(0x1c0f04), 0.17 * lip));
        let sheen = Stroke::new(1.0, fill.lerp_to_gamma(Color32::WHITE, 0.045 * lip));
        painter.rect(top, corner, fill, sheen, StrokeKind::Inside);
        painter.galley(top.center() - text.size() / 2.0, text, ink);
        finish(ui, response, corner)
    }
}

/// Gives something clickable its pointer and, for the keyboard, its focus ring.
pub(super) fn finish(ui: &Ui, response: Response, corner: f32) -> Response {
    if response.has_focus() {
        let ring = Stroke::new(2.0, palette(ui.ctx()).accent);
        ui.painter().rect_stroke(response.rect, corner, ring, StrokeKind::Outside);
    }
    if response.sense.senses_click() {
        return response.on_hover_cursor(CursorIcon::PointingHand);
    }
    response
}

/// Buttons that share the width of a row. Gives the place of the one that was clicked.
pub(super) fn button_row<'a>(
    ui: &mut Ui,
    buttons: impl IntoIterator<Item = Button<'a>>,
) -> Option<usize> {
    let buttons: Vec<Button> = buttons.into_iter().collect();
    let measure = |b: &Button| one_line(ui.painter(), b.text, b.font(), ON_BRASS, 400.0).size().x;
    let widths: Vec<f32> = buttons.iter().map(measure).collect();
    let (count, widest) = (widths.len() as f32, widths.iter().copied().fold(0.0, f32::max));
    let room = ui.available_width() - ui.spacing().item_spacing.x * (count - 1.0);
    // Equal widths look best, but a long label may borrow from a short one.
    let spare = (room - widths.iter().sum::<f32>()) / count;
    let width = |own: f32| if widest + 20.0 <= room / count { room / count } else { own + spare };
    let row = ui.horizontal(|ui| {
        let clicks = buttons.into_iter().zip(widths).map(|(b, own)| b.wide(width(own)).clicked(ui));
        clicks.enumerate().filter(|&(_, clicked)| clicked).last().map(|(place, _)| place)
    });
    row.inner
}

/// Text on one line, ending in an ellipsis if it is wider than `width`.
pub(super) fn one_line(
    painter: &Painter,
    text: &str,
    font: FontId,
    colour: Color32,
    width: f32,
) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, colour);
    job.wrap = TextWrapping::truncate_at_width(width);
    painter.layout_job(job)
}

/// One choice among a few, side by side. Says whether it changed.
pub(super) fn segments<T: PartialEq + Copy>(
    ui: &mut Ui,
    value: &mut T,
    choices: &[(T, &str)],
) -> bool {
    let palette = palette(ui.ctx());
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 30.0));
    ui.painter().rect(rect, 8.0, palette.well, (1.0, palette.line), StrokeKind::Inside);
    let (before, inside) = (*value, rect.shrink(3.0));
    let size = vec2(inside.width() / choices.len() as f32, inside.height());
    for (place, &(choice, label)) in choices.iter().enumerate() {
        let cell = Rect::from_min_size(inside.min + vec2(size.x * place as f32, 0.0), size);
        let response = finish(ui, ui.interact(cell, id.with(place), Sense::click()), 6.0);
        if response.clicked() {
            *value = choice;
        }
        let ink = if response.hovered() { palette.text } else { palette.faint };
        let ink = if choice == before { ON_BRASS } else { ink };
        if choice == before {
            ui.painter().rect_filled(cell, 6.0, BRASS);
        }
        ui.painter().text(cell.center(), Align2::CENTER_CENTER, label, bold(13.0), ink);
    }
    *value != before
}

/// An on-off switch with its label. Says whether it changed.
pub(super) fn switch(ui: &mut Ui, is_on: &mut bool, label: &str) -> bool {
    let palette = palette(ui.ctx());
    let text = ui.painter().layout_no_wrap(label.to_owned(), regular(14.0), palette.text);
    let (rect, response) = ui.allocate_exact_size(vec2(text.size().x + 46.0, 24.0), Sense::click());
    *is_on ^= response.clicked();
    let slide = ui.ctx().animate_bool(response.id, *is_on);
    let track = Rect::from_min_size(rect.min + vec2(0.0, 2.0), vec2(36.0, 20.0));
    let (painter, fill) = (ui.painter(), palette.well.lerp_to_gamma(BRASS, slide));
    painter.rect(track, 10.0, fill, (1.0, palette.line), StrokeKind::Inside);
    let knob = track.left_center() + vec2(10.0 + 16.0 * slide, 0.0);
    painter.circle_filled(knob, 7.0, palette.faint.lerp_to_gamma(ON_BRASS, slide));
    painter.galley(rect.left_center() + vec2(46.0, -text.size().y / 2.0), text, palette.text);
    finish(ui, response, 8.0).clicked()
}

/// A number to type or to step with − and +. Says whether it changed.
pub(super) fn stepper(
    ui: &mut Ui,
    name: &str,
    value: &mut u32,
    range: RangeInclusive<impl Into<u32> + Copy>,
    step: u32,
) -> bool {
    let (before, range) = (*value, (*range.start()).into()..=(*range.end()).into());
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let width = ui.available_width() - 2.0 * 34.0;
        let less = ui.add(button("−").size(30.0, 30.0).enabled(before > *range.start()));
        // What is being typed may be out of range on its way to a good number.
        let id = ui.id().with(name);
        let typed = ui.memory(|m| m.has_focus(id)).then(|| ui.data(|data| data.get_temp(id)));
        let mut text: String = typed.flatten().unwrap_or_else(|| before.to_string());
        let field = text_box(&mut text, "").id(id).char_limit(3).horizontal_align(Align::Center);
        let field = ui.add_sized([width, 30.0], field);
        let number = text.trim().parse().ok().filter(|number| range.contains(number));
        if number.is_none() && field.has_focus() {
            field.show_tooltip_text(format!("From {} to {}", range.start(), range.end()));
        }
        ui.data_mut(|data| data.insert_temp(id, text));
        let more = ui.add(button("+").size(30.0, 30.0).enabled(before < *range.end()));
        *value = match number {
            _ if less.clicked() => before.saturating_sub(step).max(*range.start()),
            _ if more.clicked() => (before + step).min(*range.end()),
            Some(number) if field.changed() => number,
            _ => before,
        };
        for (part, rect) in [("less", less.rect), ("box", field.rect), ("more", more.rect)] {
            describe::name(ui.ctx(), rect, || format!("{name} {part}"));
        }
    });
    *value != before
}

pub(super) fn text_box<'t>(text: &'t mut String, hint: &str) -> TextEdit<'t> {
    TextEdit::singleline(text).hint_text(hint).margin(vec2(8.0, 6.0)).vertical_align(Align::Center)
}

/// A row with a label at the left, and a control in the rest of its width.
pub(super) fn field<R>(ui: &mut Ui, label: &str, control: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal(|ui| {
        let (_, rect) = ui.allocate_space(vec2(86.0, 30.0));
        let ink = palette(ui.ctx()).faint;
        ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, label, regular(13.0), ink);
        control(ui)
    });
    row.inner
}

pub(super) fn title(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).font(display(30.0))).wrap());
}

pub(super) fn heading(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).font(display(21.0)).color(palette(ui.ctx()).accent));
}

pub(super) fn paragraph(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).line_height(Some(20.0))).wrap());
}

pub(super) fn note(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).size(13.0).color(palette(ui.ctx()).faint)).wrap());
}

pub(super) fn problem(ui: &mut Ui, text: &str) {
    let text = RichText::new(sentence(text)).size(13.0).color(palette(ui.ctx()).danger);
    ui.add(Label::new(text).wrap());
}

/// An error's message with a capital and a full stop.
pub(super) fn sentence(message: &str) -> String {
    let mut letters = message.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    let stop = (!message.ends_with(['.', '!', '?', '…'])).then_some('.');
    first.chain(letters).chain(stop).collect()
}

/// A seat's token as a small picture in a row.
pub(super) fn token(ui: &mut Ui, seat: Seat, face: Option<&Face>, side: f32) {
    let (_, rect) = ui.allocate_space(Vec2::splat(side));
    Brush::new(ui.painter(), side * 1.2).token(seat, false, face, rect.center());
}

/// A row whose last things are placed first, from the right; the others get what room is left.
pub(super) fn row(ui: &mut Ui, right: impl FnOnce(&mut Ui), left: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.available_width(), 30.0);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        right(ui);
        ui.with_layout(Layout::left_to_right(Align::Center), left);
    });
}

/// A text box that fills its row, with a button after it. Says whether either was used to send.
pub(super) fn box_and_button(ui: &mut Ui, field: TextEdit, label: &str) -> bool {
    let (mut is_clicked, mut is_entered) = (false, false);
    row(
        ui,
        |ui| is_clicked = button(label).size(0.0, 30.0).clicked(ui),
        |ui| {
            let response = fill(ui, label, field);
            is_entered = response.lost_focus() && ui.input(|i| i.key_pressed(egui::Key::Enter));
            if is_entered {
                response.request_focus();
            }
        },
    );
    is_clicked || is_entered
}

/// A text box as wide as the room that is left.
pub(super) fn fill(ui: &mut Ui, name: &str, field: TextEdit) -> Response {
    let response = ui.add_sized([ui.available_width(), 30.0], field);
    describe::name(ui.ctx(), response.rect, || format!("{name} box"));
    response
}

/// A drop-down as wide as the room that is left.
pub(super) fn drop_down(ui: &mut Ui, name: &str, shown: &str, items: impl FnOnce(&mut Ui)) {
    let width = ui.available_width();
    let list = egui::ComboBox::from_id_salt(name).selected_text(shown).truncate().height(300.0);
    let chevron = |ui: &Ui, rect: Rect, visuals: &egui::style::WidgetVisuals, _, _| {
        let points = [vec2(-4.5, -2.0), vec2(0.0, 2.5), vec2(4.5, -2.0)];
        ui.painter().line(points.map(|point| rect.center() + point).to_vec(), visuals.fg_stroke);
    };
    let shown = list.width(width).icon(chevron).show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        items(ui);
    });
    describe::name(ui.ctx(), shown.response.rect, || format!("{name} list"));
}

/// Scrolls, if need be, within the room that is left.
pub(super) fn scroll(name: &str) -> egui::ScrollArea {
    let area = egui::ScrollArea::vertical().id_salt(name).auto_shrink(false);
    area.min_scrolled_height(0.0).drag_to_scroll(false)
}

/// A row of a list, to be clicked: a name and two lines about it, after `indent`.
pub(super) fn list_row(ui: &mut Ui, indent: f32, lines: [&str; 3]) -> Response {
    let (palette, size) = (palette(ui.ctx()), vec2(ui.available_width(), LIST_ROW));
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let (painter, warmth) = (ui.painter(), if response.hovered() { 0.14 } else { 0.0 });
    painter.rect_filled(rect, 8.0, palette.well.lerp_to_gamma(BRASS, warmth));
    let styles =
        [(bold(15.0), palette.text), (regular(13.0), palette.text), (regular(13.0), palette.faint)];
    for (number, (text, (font, ink))) in lines.into_iter().zip(styles).enumerate() {
        let line = one_line(painter, text, font, ink, rect.width() - indent - 50.0);
        painter.galley(rect.min + vec2(indent + 12.0, 13.0 + 21.0 * number as f32), line, ink);
    }
    let end = rect.right_center() - vec2(14.0, 0.0);
    painter.text(end, Align2::RIGHT_CENTER, "→", bold(18.0), palette.accent);
    finish(ui, response, 8.0)
}

/// `1 turn`, `2 turns`.
pub(super) fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

pub(super) fn card(ctx: &Context) -> Frame {
    let palette = palette(ctx);
    let shadow = Shadow { offset: [0, 4], blur: 16, spread: 0, color: palette.shadow };
    let frame = Frame::new().fill(palette.card).stroke((1.0, palette.line)).shadow(shadow);
    frame.corner_radius(12).inner_margin(Margin::same(14))
}

/// A sunken area inside a card.
pub(super) fn well(ctx: &Context) -> Frame {
    Frame::new().fill(palette(ctx).well).corner_radius(8).inner_margin(Margin::same(8))
}

/// Lays things out from the top of a part of the window.
pub(super) fn within<R>(ui: &mut Ui, rect: Rect, add: impl FnOnce(&mut Ui) -> R) -> R {
    add(&mut ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min))))
}

/// A card that fills a part of the window.
pub(super) fn card_at<R>(ui: &mut Ui, rect: Rect, pad: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    ui.painter().add(card(ui.ctx()).inner_margin(0).paint(rect.shrink(1.0)));
    within(ui, rect.shrink(pad), add)
}

/// Takes a strip of this height off the top of an area, with a gap below it.
pub(super) fn cut_top(area: &mut Rect, height: f32) -> Rect {
    let strip = area.with_max_y(area.top() + height);
    area.min.y += height + GAP;
    strip
}

pub(super) fn cut_bottom(area: &mut Rect, height: f32) -> Rect {
    let strip = area.with_min_y(area.bottom() - height);
    area.max.y -= height + GAP;
    strip
}

/// A card above the dimmed screen, which takes all input. Also says whether Escape was pressed.
pub(super) fn dialog<R>(
    ctx: &Context,
    name: &str,
    width: f32,
    add: impl FnOnce(&mut Ui) -> R,
) -> (R, bool) {
    let frame = card(ctx).inner_margin(22);
    let modal = Modal::new(Id::new(name)).frame(frame);
    let shown = modal.backdrop_color(Color32::from_black_alpha(120)).show(ctx, |ui| {
        ui.set_width(width.min(ctx.screen_rect().width() - 76.0));
        add(ui)
    });
    let escape =
        |input: &mut egui::InputState| input.consume_key(egui::Modifiers::NONE, egui::Key::Escape);
    (shown.inner, shown.is_top_modal && !shown.any_popup_open && ctx.input_mut(escape))
}

/// A dialog that asks one thing; the first answer is the usual one. Escape gives `on_escape`.
pub(super) fn ask(
    ctx: &Context,
    (question, detail): (&str, &str),
    answers: &[&str],
    on_escape: Option<usize>,
) -> Option<usize> {
    let (answer, escaped) = dialog(ctx, question, 440.0, |ui| {
        title(ui, question);
        if !detail.is_empty() {
            paragraph(ui, detail);
        }
        ui.add_space(GAP);
        let buttons = answers.iter().enumerate();
        button_row(ui, buttons.map(|(at, text)| button(text).primary(at == 0).size(0.0, 36.0)))
    });
    answer.or(on_escape.filter(|_| escaped))
}
