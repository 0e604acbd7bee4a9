//! Passing messages in a place that the screen can spare. Clicks go through them.

use std::time::{Duration, Instant};

use egui::{Align2, Area, Context, Id, Label, Order, Rect, RichText, vec2};

use super::{
    platform::describe,
    theme::palette,
    widgets::{card, repaint_if_resized},
    words::Text,
};

const MAX_TOASTS: usize = 3;
/// The height of a toast of two lines.
const ROOM_FOR_ONE: f32 = 46.0;

struct Toast {
    text: Text,
    is_problem: bool,
    until: Instant,
}

/// Has this frame's toasts begin at the top of an area. Otherwise they stand at the window's foot.
pub(super) fn place(ctx: &Context, area: Rect) {
    ctx.data_mut(|data| data.insert_temp(Id::new("toasts' place"), Some(area)));
}

#[derive(Default)]
pub(super) struct Toasts(Vec<Toast>);

impl Toasts {
    pub(super) fn notice(&mut self, text: Text) {
        self.add(text, false);
    }

    pub(super) fn problem(&mut self, text: Text) {
        self.add(text, true);
    }

    fn add(&mut self, text: Text, is_problem: bool) {
        let reading = Duration::from_millis(45 * text.chars().count().min(200) as u64);
        let until = Instant::now() + Duration::from_secs(if is_problem { 5 } else { 2 }) + reading;
        // The newest word on the text size outdates the others.
        let is_outdated = |old: &Text| old.id() == "text-size-notice" && old.id() == text.id();
        self.0.retain(|toast| toast.text != text && !is_outdated(&toast.text));
        if self.0.len() == MAX_TOASTS {
            self.0.remove(0);
        }
        self.0.push(Toast { text, is_problem, until });
    }

    pub(super) fn show(&mut self, ctx: &Context) {
        let place = ctx.data_mut(|data| data.remove_temp(Id::new("toasts' place"))).flatten();
        let now = Instant::now();
        self.0.retain(|toast| toast.until > now);
        let Some(first_gone) = self.0.iter().map(|toast| toast.until).min() else { return };
        ctx.request_repaint_after(first_gone - now);
        let area = Area::new(Id::new("toasts")).order(Order::Tooltip).interactable(false);
        let (area, width) = match place {
            Some::<Rect>(place) => (area.fixed_pos(place.min), place.width()),
            None => (area.anchor(Align2::CENTER_BOTTOM, vec2(0.0, -8.0)), 620.0),
        };
        // A low place shows only the newest, so that nothing below it is covered.
        let fitting = place.map_or(MAX_TOASTS, |place| (place.height() / ROOM_FOR_ONE) as usize);
        let shown = &self.0[self.0.len().saturating_sub(fitting.max(1))..];
        let drawn = area.fade_in(false).show(ctx, |ui| {
            ui.set_width(width);
            ui.spacing_mut().item_spacing.y = 4.0;
            for toast in shown {
                let palette = palette(ctx);
                let edge =
                    if toast.is_problem { (3.0, palette.danger) } else { (1.0, palette.accent) };
                card(ctx).stroke(edge).inner_margin(vec2(10.0, 4.0)).show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    let label = Label::new(RichText::new(&toast.text).size(13.0)).wrap();
                    let shown = ui.vertical_centered(|ui| ui.add(label)).response;
                    describe::label(ctx, shown.rect, "toast", &toast.text);
                });
            }
        });
        repaint_if_resized(&drawn.response, "toasts");
    }
}
