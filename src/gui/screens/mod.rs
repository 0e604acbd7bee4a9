//! The screens, and the parts that several of them share.

mod company;
mod editor;
mod help_box;
mod join;
mod layout;
mod move_list;
mod play;
mod room;
pub(super) mod start;
mod study;

use editor::Editor;
pub(super) use join::Join;
pub(super) use play::Play;
pub(super) use room::Room;
pub(super) use study::Study;

/// What the player has chosen to look at.
pub(super) enum Page {
    /// The table's lobby or game, or else the start screen.
    Home,
    Join(Join),
    Editor(Box<Editor>),
    Study(Box<Study>),
}
