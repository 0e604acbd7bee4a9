//! Cards that stand above the dimmed screen and take all input.

use egui::{Color32, Context, Id, Key, Modal, Modifiers, Response, ScrollArea, Ui};

use super::{
    buttons::{Button, button_row},
    focus::with_page_keys,
    labels::{paragraph, title},
    layout::{GAP, card},
};
use crate::gui::words::Text;

/// Gives the action that its contents give, or `on_escape` if Escape was pressed.
#[must_use]
pub(in crate::gui) fn dialog<A>(
    ctx: &Context,
    name: &str,
    width: f32,
    on_escape: A,
    contents: impl FnOnce(&mut Ui) -> Option<A>,
) -> Option<A> {
    let modal = Modal::new(Id::new(name)).frame(card(ctx).inner_margin(22));
    let shown = modal.backdrop_color(Color32::from_black_alpha(120)).show(ctx, |ui| {
        ui.set_width(width.min(ctx.screen_rect().width() - 76.0));
        let tallest = ctx.screen_rect().height() - 56.0;
        let area = ScrollArea::vertical().id_salt("dialog").drag_to_scroll(false);
        let area = area.max_height(tallest).min_scrolled_height(tallest).auto_shrink([false, true]);
        with_page_keys(ui, "dialog", area).show(ui, contents).inner
    });
    repaint_if_resized(&shown.response, name);
    let has_keys = shown.is_top_modal && !shown.any_popup_open;
    if has_keys && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)) {
        return Some(on_escape);
    }
    shown.inner
}

/// egui places a floating area by its size in the frame before, so a new size needs another frame.
pub(in crate::gui) fn repaint_if_resized(area: &Response, name: &str) {
    let (ctx, size_id, size) = (&area.ctx, Id::new((name, "size")), area.rect.size());
    if ctx.data(|data| data.get_temp(size_id)) != Some(size) {
        ctx.data_mut(|data| data.insert_temp(size_id, size));
        ctx.request_repaint();
    }
}

/// A dialog that asks one thing. The first answer is the usual one.
#[must_use]
pub(in crate::gui) fn ask<A>(
    ctx: &Context,
    question: &Text,
    detail: Option<&Text>,
    answers: impl IntoIterator<Item = Button<A>>,
    on_escape: A,
) -> Option<A> {
    dialog(ctx, question.id(), 440.0, on_escape, |ui| {
        title(ui, question);
        if let Some(detail) = detail {
            paragraph(ui, detail);
        }
        ui.add_space(GAP);
        let mut answers = answers.into_iter().map(|answer| answer.high(36.0));
        let usual = answers.next().map(Button::primary);
        button_row(ui, usual.into_iter().chain(answers))
    })
}
