//! The buttons, switches, cards and dialogs that every screen is made of.

mod buttons;
mod choices;
mod fields;
mod focus;
mod labels;
mod layout;
mod lists;
mod long_list;
mod modal;

pub(super) use buttons::{Button, button, button_row, finish};
pub(super) use choices::{drop_down, list_item, segments, switch, tick_box};
pub(super) use fields::{box_and_button, field, fill, stepper, text_box};
pub(super) use focus::{drop_focus_on_typing, is_typing, show_focus, with_page_keys};
pub(super) use labels::{
    fitted_line, fitted_name, fitted_paragraph, heading, note, one_line, paragraph, problem, title,
    token,
};
pub(super) use layout::{GAP, ROW, card, card_at, cut_bottom, cut_top, row, scroll, well, within};
pub(super) use lists::{LIST_ROW, list_row};
pub(super) use long_list::LongList;
pub(super) use modal::{ask, dialog, repaint_if_resized};
