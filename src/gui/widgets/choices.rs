//! Ways to choose one of several things.

use egui::{
    ComboBox, Context, EventFilter, Id, Key, Rect, Response, Sense, StrokeKind, Ui, Vec2,
    style::WidgetVisuals, vec2,
};

use super::{
    buttons::finish,
    focus::reveal_on_focus,
    labels::{fitted_line, fitted_paragraph},
};
use crate::gui::{
    platform::describe,
    theme::{BRASS, ON_BRASS, bold, palette, regular},
    words::Text,
};

/// One choice among a few, side by side. Says whether it changed.
pub(in crate::gui) fn segments<T: PartialEq + Copy>(
    ui: &mut Ui,
    value: &mut T,
    choices: &[(T, Text)],
) -> bool {
    let palette = palette(ui.ctx());
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), 30.0));
    ui.painter().rect(rect, 8.0, palette.well, (1.0, palette.line), StrokeKind::Inside);
    let (before, inside) = (*value, rect.shrink(3.0));
    let size = vec2(inside.width() / choices.len() as f32, inside.height());
    for (place, (choice, label)) in choices.iter().enumerate() {
        let cell = Rect::from_min_size(inside.min + vec2(size.x * place as f32, 0.0), size);
        let response = finish(ui.interact(cell, id.with(place), Sense::click()));
        if response.clicked() {
            *value = *choice;
        }
        let mut ink = if response.hovered() { palette.text } else { palette.faint };
        if *choice == before {
            ink = ON_BRASS;
            ui.painter().rect_filled(cell, 6.0, BRASS);
        }
        let text = fitted_line(ui.painter(), label, bold(13.0), ink, cell.width() - 4.0);
        ui.painter().galley(cell.center() - text.size() / 2.0, text, ink);
        describe::label(ui.ctx(), cell, label.id(), label);
    }
    *value != before
}

/// An on-off switch with its label. Says whether it changed.
pub(in crate::gui) fn switch(ui: &mut Ui, is_on: &mut bool, label: &Text) -> bool {
    let palette = palette(ui.ctx());
    // A long label is set smaller, and then on two lines.
    let room = vec2((ui.available_width() - 46.0).max(60.0), 18.0);
    let text = fitted_paragraph(ui.painter(), label, regular(14.0), palette.text, room);
    let size = vec2(text.size().x + 46.0, text.size().y.max(24.0));
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    if label.is_empty() {
        describe::name(ui.ctx(), rect, || label.id().to_owned());
    } else {
        describe::label(ui.ctx(), rect, label.id(), label);
    }
    *is_on ^= response.clicked();
    let slide = ui.ctx().animate_bool(response.id, *is_on);
    let track = Rect::from_min_size(rect.left_center() - vec2(0.0, 10.0), vec2(36.0, 20.0));
    let (painter, fill) = (ui.painter(), palette.well.lerp_to_gamma(BRASS, slide));
    painter.rect(track, 10.0, fill, (1.0, palette.line), StrokeKind::Inside);
    let knob = track.left_center() + vec2(10.0 + 16.0 * slide, 0.0);
    painter.circle_filled(knob, 7.0, palette.faint.lerp_to_gamma(ON_BRASS, slide));
    painter.galley(rect.left_center() + vec2(46.0, -text.size().y / 2.0), text, palette.text);
    finish(response).clicked()
}

/// A box to tick, in the middle of an area that all answers to a click.
pub(in crate::gui) fn tick_box(ui: &mut Ui, name: &str, area: Vec2, is_ticked: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(area, Sense::click());
    describe::name(ui.ctx(), rect, || name.to_owned());
    let (palette, square) =
        (palette(ui.ctx()), Rect::from_center_size(rect.center(), vec2(20.0, 20.0)));
    let fill = if is_ticked { BRASS } else { palette.well };
    let edge = if is_ticked || response.hovered() { palette.accent } else { palette.faint };
    ui.painter().rect(square, 5.0, fill, (1.5, edge), StrokeKind::Inside);
    if is_ticked {
        let points = [vec2(-5.0, 0.0), vec2(-1.5, 4.0), vec2(5.0, -4.0)];
        ui.painter().line(points.map(|point| square.center() + point).to_vec(), (2.5, ON_BRASS));
    }
    finish(response)
}

/// A drop-down of [`list_item`]s, as wide as the room that is left.
pub(in crate::gui) fn drop_down(
    ui: &mut Ui,
    name: &str,
    shown: &Text,
    items: impl FnOnce(&mut Ui),
) {
    let width = ui.available_width();
    let list = ComboBox::from_id_salt(name).selected_text(&**shown).truncate().height(300.0);
    let chevron = |ui: &Ui, rect: Rect, visuals: &WidgetVisuals, _, _| {
        let points = [vec2(-4.5, -2.0), vec2(0.0, 2.5), vec2(4.5, -2.0)];
        ui.painter().line(points.map(|point| rect.center() + point).to_vec(), visuals.fg_stroke);
    };
    let shown = list.width(width).icon(chevron).show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        items(ui);
    });
    let (ctx, head) = (ui.ctx(), shown.response);
    describe::name(ctx, head.rect, || format!("{name} list"));
    reveal_on_focus(&head);
    if shown.inner.is_none() {
        return;
    }
    let lines = ctx.data_mut(|data| data.remove_temp::<OpenList>(Id::NULL)).unwrap_or_default();
    if lines.is_answered_by_key {
        ctx.memory_mut(|memory| memory.close_popup());
        head.request_focus();
    } else {
        lines.steer(ctx, head.has_focus());
    }
}

/// The lines of the drop-down that is open, for the keyboard's sake.
#[derive(Clone, Default)]
struct OpenList {
    ids: Vec<Id>,
    chosen: usize,
    is_answered_by_key: bool,
}

impl OpenList {
    /// Brings the focus from the drop-down's head into the list, where up and down keep it.
    fn steer(&self, ctx: &Context, has_head_focus: bool) {
        let focused = ctx.memory(|memory| memory.focused());
        let presses = |key| ctx.input(|input| input.num_presses(key));
        let place = match self.ids.iter().position(|&id| Some(id) == focused) {
            Some(at) => (at + presses(Key::ArrowDown)).saturating_sub(presses(Key::ArrowUp)),
            None if has_head_focus => self.chosen,
            None => return,
        };
        let Some(&line) = self.ids.get(place).or(self.ids.last()) else { return };
        if focused == Some(line) {
            let arrows = EventFilter { vertical_arrows: true, ..EventFilter::default() };
            ctx.memory_mut(|memory| memory.set_focus_lock_filter(line, arrows));
        } else {
            ctx.memory_mut(|memory| memory.request_focus(line));
            ctx.request_discard("a line can lock the arrows only once it has had the focus");
        }
    }
}

/// A line of a drop-down. Says whether it was clicked.
pub(in crate::gui) fn list_item(ui: &mut Ui, label: &Text, is_chosen: bool) -> bool {
    let response = finish(ui.selectable_label(is_chosen, &**label));
    describe::label(ui.ctx(), response.rect, label.id(), label);
    let is_answer = response.clicked() && response.has_focus();
    ui.data_mut(|data| {
        let list = data.get_temp_mut_or_default::<OpenList>(Id::NULL);
        if is_chosen {
            list.chosen = list.ids.len();
        }
        list.ids.push(response.id);
        list.is_answered_by_key |= is_answer;
    });
    response.clicked()
}
