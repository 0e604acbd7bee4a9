//! What several screens or dialogs are made of.

pub(super) mod board_settings;
pub(super) mod chat;
pub(super) mod explorer;
pub(super) mod game_row;
pub(super) mod help_box;
pub(super) mod keys;
pub(super) mod layout;
pub(super) mod move_list;
pub(super) mod people;
pub(super) mod profile;
pub(super) mod relay;
pub(super) mod toolbar;
pub(super) mod tray;
pub(super) mod way_back;
