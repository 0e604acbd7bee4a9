//! Gives a game of the library a title.

use egui::{Context, Key};

use crate::{
    app::{
        Command, LibraryCommand,
        facts::{Entry, EntryId, MAX_TITLE_CHARS},
    },
    gui::{
        action::Action,
        screen::Dialog,
        view::WindowView,
        widgets::*,
        words::{self, Text, text},
    },
};

enum Answer {
    Rename,
    Cancel,
}

pub(in crate::gui) struct RenameDialog {
    id: EntryId,
    typed: String,
    /// What the game is called without a title.
    players: Option<Text>,
    has_had_focus: bool,
}

impl RenameDialog {
    pub(in crate::gui) fn new(entry: &Entry) -> Self {
        Self {
            id: entry.id.clone(),
            typed: entry.title.clone().unwrap_or_default(),
            players: entry.facts().map(words::player_names),
            has_had_focus: false,
        }
    }
}

impl Dialog for RenameDialog {
    fn show(&mut self, ctx: &Context, _view: &WindowView) -> Vec<Action> {
        let answer = dialog(ctx, "rename", 440.0, Answer::Cancel, |ui| {
            title(ui, &text!("rename-title"));
            let typing =
                text_box(&mut self.typed, self.players.clone()).char_limit(MAX_TITLE_CHARS);
            let typing = fill(ui, "title", typing);
            self.has_had_focus |= typing.has_focus();
            if !self.has_had_focus {
                typing.request_focus();
            }
            note(ui, &text!("rename-note"));
            let buttons = [
                button(text!("rename"), Answer::Rename).primary(),
                button(text!("cancel"), Answer::Cancel),
            ];
            let is_entered = typing.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            button_row(ui, buttons).or(is_entered.then_some(Answer::Rename))
        });
        match answer {
            Some(Answer::Rename) => {
                let rename = LibraryCommand::Rename(self.id.clone(), self.typed.clone());
                vec![Action::CloseDialog, Action::send(Command::Library(rename))]
            }
            Some(Answer::Cancel) => vec![Action::CloseDialog],
            None => Vec::new(),
        }
    }
}
