//! The Back button of a list of games, which Escape presses too.

use egui::{Key, Ui};

use crate::gui::{
    action::{Action, Step},
    view::WindowView,
    widgets::button,
    words::text,
};

#[must_use]
pub(in crate::gui) fn way_back(ui: &mut Ui, view: &WindowView) -> Option<Action> {
    // Escape first closes a drop-down. Whether one is open is asked before it is drawn.
    let is_free = view.may_prompt && !ui.memory(|memory| memory.any_popup_open());
    let is_escaped = is_free && ui.input(|input| input.key_pressed(Key::Escape));
    let clicked = button(text!("back"), ()).wide(120.0).high(42.0).show(ui);
    (is_escaped || clicked.is_some()).then_some(Action::Go(Step::Back))
}
