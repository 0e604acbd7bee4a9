//! Buttons. Each carries what it does, and gives that back when it is clicked.

use egui::{Color32, CursorIcon, FontId, Response, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::{
    focus::reveal_on_focus,
    labels::{fitted_line, one_line},
    layout::ROW,
};
use crate::gui::{
    platform::describe,
    theme::{BRASS, ON_BRASS, bold, hex, palette},
    words::Text,
};

/// Beside a label, on both sides together.
const LEAST_PADDING: f32 = 7.0;

#[must_use]
pub(in crate::gui) struct Button<A> {
    label: Text,
    action: A,
    /// The id for `--describe`, where the label's own would not tell this button from others.
    id: Option<String>,
    tooltip: Option<Text>,
    size: Vec2,
    is_primary: bool,
    is_enabled: bool,
    /// Why it is disabled.
    obstacle: Option<Text>,
}

pub(in crate::gui) fn button<A>(label: Text, action: A) -> Button<A> {
    let size = vec2(0.0, ROW);
    Button {
        label,
        action,
        id: None,
        tooltip: None,
        size,
        is_primary: false,
        is_enabled: true,
        obstacle: None,
    }
}

impl<A> Button<A> {
    /// Brass, for the thing that one most likely came to do.
    pub(in crate::gui) fn primary(self) -> Self {
        Self { is_primary: true, ..self }
    }

    pub(in crate::gui) fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// The reason is shown while the pointer or the keyboard's focus is on the button.
    pub(in crate::gui) fn disabled_because(self, reason: Text) -> Self {
        Self { is_enabled: false, obstacle: Some(reason), ..self }
    }

    pub(in crate::gui) fn id(self, id: String) -> Self {
        Self { id: Some(id), ..self }
    }

    pub(in crate::gui) fn tooltip(self, tooltip: Text) -> Self {
        Self { tooltip: Some(tooltip), ..self }
    }

    /// Without a width, it fits its label.
    pub(in crate::gui) fn wide(self, width: f32) -> Self {
        Self { size: vec2(width, self.size.y), ..self }
    }

    pub(in crate::gui) fn high(self, height: f32) -> Self {
        Self { size: vec2(self.size.x, height), ..self }
    }

    /// Gives the button's action if it was clicked.
    #[must_use]
    pub(in crate::gui) fn show(self, ui: &mut Ui) -> Option<A> {
        self.draw(ui).clicked().then_some(self.action)
    }

    fn font(&self) -> FontId {
        bold((self.size.y * 0.37).round().max(13.0))
    }

    pub(super) fn draw(&self, ui: &mut Ui) -> Response {
        let palette = palette(ui.ctx());
        let is_enabled = self.is_enabled && ui.is_enabled();
        let (fill, ink) = match (is_enabled, self.is_primary) {
            (false, _) => (palette.card, palette.faint),
            (true, true) => (BRASS, ON_BRASS),
            (true, false) => (palette.button, palette.text),
        };
        let room =
            if self.size.x > 0.0 { self.size.x + 1.0 - LEAST_PADDING } else { f32::INFINITY };
        let text = fitted_line(ui.painter(), &self.label, self.font(), ink, room);
        let width = if self.size.x > 0.0 { self.size.x } else { text.size().x + 26.0 };
        let sense = match self.obstacle {
            _ if is_enabled => Sense::click(),
            Some(_) => Sense::focusable_noninteractive(),
            None => Sense::hover(),
        };
        let (rect, mut response) = ui.allocate_exact_size(vec2(width, self.size.y), sense);
        describe::label(ui.ctx(), rect, self.id.as_deref().unwrap_or(self.label.id()), &self.label);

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
        // A disabled button is a flat outline.
        let sheen = fill.lerp_to_gamma(Color32::WHITE, 0.045 * lip);
        let outline = Stroke::new(1.0, if is_enabled { sheen } else { palette.line });
        painter.rect(top, corner, fill, outline, StrokeKind::Inside);
        painter.galley(top.center() - text.size() / 2.0, text, ink);
        if let Some(obstacle) = &self.obstacle {
            if response.hovered() || response.has_focus() {
                response.show_tooltip_text(&**obstacle);
            }
        } else if let Some(tooltip) = &self.tooltip {
            if response.has_focus() {
                response.show_tooltip_text(&**tooltip);
            } else {
                response = response.on_hover_text(&**tooltip);
            }
        }
        finish(response)
    }
}

/// Gives something clickable its pointer, and brings it into view when it gets the focus.
pub(in crate::gui) fn finish(response: Response) -> Response {
    reveal_on_focus(&response);
    if response.sense.senses_click() {
        return response.on_hover_cursor(CursorIcon::PointingHand);
    }
    response
}

/// Buttons that share the width of a row. Gives the action of the one that was clicked.
#[must_use]
pub(in crate::gui) fn button_row<A>(
    ui: &mut Ui,
    buttons: impl IntoIterator<Item = Button<A>>,
) -> Option<A> {
    let buttons: Vec<Button<A>> = buttons.into_iter().collect();
    let measure = |button: &Button<A>| {
        one_line(ui.painter(), &button.label, button.font(), ON_BRASS, 400.0).size().x
    };
    let label_widths: Vec<f32> = buttons.iter().map(measure).collect();
    let count = buttons.len() as f32;
    let room = ui.available_width() - ui.spacing().item_spacing.x * (count - 1.0);
    // Equal widths look best, but a long label may borrow from a short one.
    let all_fit = label_widths.iter().all(|width| width + 20.0 <= room / count);
    // Where even that is not enough, all labels shrink alike.
    let all_labels: f32 = label_widths.iter().sum();
    let padding = ((room - all_labels) / count).max(LEAST_PADDING);
    let shrinking = ((room - padding * count) / all_labels).min(1.0);
    let mut chosen = None;
    ui.horizontal(|ui| {
        for (button, label_width) in buttons.into_iter().zip(label_widths) {
            let width = if all_fit { room / count } else { label_width * shrinking + padding };
            if let Some(action) = button.wide(width).show(ui) {
                chosen = Some(action);
            }
        }
    });
    chosen
}
