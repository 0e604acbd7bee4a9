//! Boxes to type in. Their `name` is for `--describe`, and is the same in every language.

use std::ops::RangeInclusive;

use egui::{Align, Key, Response, TextEdit, Ui, vec2};

use super::{buttons::button, focus::reveal_on_focus, labels::fitted_paragraph, layout::row};
use crate::gui::{
    platform::describe,
    theme::{palette, regular},
    words::{Text, text},
};

/// A row with a label at the left, and a control in the rest of its width.
pub(in crate::gui) fn field<R>(ui: &mut Ui, label: &Text, control: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal(|ui| {
        let (_, rect) = ui.allocate_space(vec2(86.0, 30.0));
        let ink = palette(ui.ctx()).faint;
        // A long label is set smaller, and then on two lines.
        let room = vec2(rect.width() + 4.0, 18.0);
        let text = fitted_paragraph(ui.painter(), label, regular(13.0), ink, room);
        ui.painter().galley(rect.left_center() - vec2(0.0, text.size().y / 2.0), text, ink);
        control(ui)
    });
    row.inner
}

/// `hint` is shown while the box is empty.
pub(in crate::gui) fn text_box(typed: &mut String, hint: Option<Text>) -> TextEdit<'_> {
    // egui keeps a pasted line break in a box of one line, where it cannot be seen.
    if typed.contains('\n') {
        *typed = typed.replace('\n', " ");
    }
    let text_box = TextEdit::singleline(typed).margin(vec2(8.0, 6.0)).vertical_align(Align::Center);
    text_box.hint_text(hint.as_deref().unwrap_or_default())
}

/// A text box as wide as the room that is left.
pub(in crate::gui) fn fill(ui: &mut Ui, name: &str, text_box: TextEdit) -> Response {
    let response = ui.add_sized([ui.available_width(), 30.0], text_box);
    describe::name(ui.ctx(), response.rect, || format!("{name} box"));
    reveal_on_focus(&response);
    response
}

/// A text box that fills its row, with a button after it. Says whether either was used to send.
pub(in crate::gui) fn box_and_button(
    ui: &mut Ui,
    name: &str,
    text_box: TextEdit,
    label: Text,
) -> bool {
    let send = button(label, ()).high(30.0);
    let (click, typing) = row(ui, |ui| send.show(ui), |ui| fill(ui, name, text_box));
    let is_entered = typing.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if is_entered {
        typing.request_focus();
    }
    click.is_some() || is_entered
}

/// A number to type or to step with − and +. Says whether it changed.
pub(in crate::gui) fn stepper(
    ui: &mut Ui,
    name: &str,
    value: &mut u32,
    range: RangeInclusive<impl Into<u32> + Copy>,
    step: u32,
) -> bool {
    let (before, least, most) = (*value, (*range.start()).into(), (*range.end()).into());
    let step_button = |sign| button(Text::verbatim(sign), ()).wide(30.0).high(30.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let width = ui.available_width() - 2.0 * 34.0;
        let less = step_button("−").enabled(before > least).draw(ui);

        // What is being typed may be out of range on its way to a good number.
        let id = ui.id().with(name);
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        let draft = if has_focus { ui.data(|data| data.get_temp(id)) } else { None };
        let mut typed: String = draft.unwrap_or_else(|| before.to_string());
        let digits = text_box(&mut typed, None).id(id).char_limit(3);
        let digits = ui.add_sized([width, 30.0], digits.horizontal_align(Align::Center));
        reveal_on_focus(&digits);
        let number = typed.trim().parse().ok().filter(|number| (least..=most).contains(number));
        if number.is_none() && digits.has_focus() {
            digits.show_tooltip_text(&*text!("number-range", least = least, most = most));
        }
        ui.data_mut(|data| data.insert_temp(id, typed));

        let more = step_button("+").enabled(before < most).draw(ui);
        if less.clicked() {
            *value = before.saturating_sub(step).max(least);
        } else if more.clicked() {
            *value = (before + step).min(most);
        } else if let Some(number) = number
            && digits.changed()
        {
            *value = number;
        }
        for (part, rect) in [("less", less.rect), ("box", digits.rect), ("more", more.rect)] {
            describe::name(ui.ctx(), rect, || format!("{name} {part}"));
        }
    });
    *value != before
}
