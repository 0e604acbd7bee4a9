//! The help box: what to do now, or why that cannot be done.

use egui::{Rect, StrokeKind, Ui, vec2};

use super::keys::{self, KEY_LINE, KeyUse};
use crate::{
    gui::{
        action::{Action, DialogRequest},
        board::InteractiveBoard,
        platform::describe,
        theme::{bold, palette, regular},
        widgets::{button, card_at, fitted_line, fitted_paragraph, within},
        words::{self, Text, text},
    },
    rules::Position,
};

/// The height that is kept for the title and the text.
const LONGEST_TEXT: f32 = 130.0;

pub(in crate::gui) struct Help {
    title: Text,
    text: Text,
    is_warning: bool,
}

impl Help {
    pub(in crate::gui) fn new(title: Text, text: Text) -> Self {
        Self { title, text, is_warning: false }
    }

    pub(in crate::gui) fn warning(title: Text, text: Text) -> Self {
        Self { title, text, is_warning: true }
    }

    /// What there is to say about the piece in hand, if anything.
    pub(in crate::gui) fn of_hand(
        board: &InteractiveBoard,
        position: &Position,
        mover: &Text,
    ) -> Option<Self> {
        let steps = board.planned.map(|planned| steps_with_wall(position, &planned));
        if !board.typed().is_empty() {
            let title = text!("typing-move", typed = board.typed());
            return Some(Self::new(title, steps.unwrap_or(text!("typing-help"))));
        }
        if let Some(refusal) = &board.refusal {
            return Some(Self::warning(
                text!("not-allowed"),
                refusal.sentence(position.turn(), mover),
            ));
        }
        let help = steps.unwrap_or(text!("placing-wall-help"));
        board.holds_wall().then(|| Self::new(text!("placing-wall"), help))
    }

    /// A tall box also lists keys and what they do. Any other has a button that leads to them.
    #[must_use]
    pub(in crate::gui) fn show(
        &self,
        ui: &mut Ui,
        rect: Rect,
        legend: &[KeyUse],
    ) -> Option<Action> {
        let (palette, is_strip) = (palette(ui.ctx()), rect.height() < 80.0);
        card_at(ui, rect, 0.0, |_| {});
        describe::name(ui.ctx(), rect, || "help".to_owned());
        let inside = rect.shrink2(vec2(14.0, if is_strip { 7.0 } else { 13.0 }));
        let legend_top = inside.bottom() - KEY_LINE * legend.len() as f32 + 4.0;
        let (mut title_width, mut action) = (inside.width(), None);
        let mut text_bottom = rect.bottom() - 2.0;
        if legend_top > inside.top() + LONGEST_TEXT && !legend.is_empty() {
            ui.painter().hline(inside.x_range(), legend_top - 10.0, (1.0, palette.line));
            text_bottom = legend_top - 10.0;
            keys::draw(ui.painter(), inside.with_min_y(legend_top), legend);
        } else if !legend.is_empty() {
            let size = vec2(62.0, 22.0);
            let corner = Rect::from_min_size(inside.right_top() + vec2(6.0 - size.x, -3.0), size);
            let show_keys = button(text!("keys"), Action::Open(DialogRequest::Keys));
            action = within(ui, corner, |ui| show_keys.wide(size.x).high(size.y).show(ui));
            title_width -= size.x;
        }

        let painter = ui.painter();
        let ink = if self.is_warning { palette.danger } else { palette.accent };
        if self.is_warning {
            painter.rect_stroke(rect, 12.0, (1.5, ink), StrokeKind::Inside);
        }
        let (size, gap) = if is_strip { (13.0, 19.0) } else { (14.0, 26.0) };
        let title = fitted_line(painter, &self.title, bold(size + 1.0), ink, title_width);
        painter.galley(inside.min, title, ink);
        let room = vec2(inside.width(), text_bottom - inside.top() - gap);
        let text = fitted_paragraph(painter, &self.text, regular(size), palette.text, room);
        painter.galley(inside.min + vec2(0.0, gap), text, palette.text);
        action
    }
}

/// Each player's steps to the goal, and what a wall would make of them.
fn steps_with_wall(now: &Position, planned: &Position) -> Text {
    let mut counts = Vec::new();
    for seat in now.playing() {
        let (Some(steps), Some(then)) = (now.distance(seat), planned.distance(seat)) else {
            continue;
        };
        counts.push(if steps == then {
            text!("steps-kept", seat = seat, steps = steps)
        } else {
            text!("steps-changed", seat = seat, steps = steps, then = then)
        });
    }
    text!("steps-with-wall", counts = words::list(counts))
}
