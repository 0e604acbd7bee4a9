//! Beside the board: the moves so far and, in a network game, the chat and the guests.

use egui::Ui;

use crate::{
    app::{GameView, Table},
    gui::{
        screens::{
            Study,
            company::{self, Chat},
            move_list::MoveList,
        },
        shell::Shell,
        widgets::*,
    },
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Moves,
    Chat,
    Guests,
}

#[derive(Default)]
pub(super) struct Side {
    tab: Tab,
    chat: Chat,
}

impl Side {
    pub(super) fn show(&mut self, ui: &mut Ui, shell: &mut Shell, table: &Table, view: &GameView) {
        let has_guests = table.lobby.as_ref().is_some_and(|lobby| !lobby.members.is_empty());
        let is_reachable = table.network.is_open && !table.network.addresses.is_empty();
        if has_guests || is_reachable || !table.is_host || table.chat_count > 0 {
            let chat = self.chat.tab(table);
            let tabs = [(Tab::Moves, "Moves"), (Tab::Chat, &chat), (Tab::Guests, "Guests")];
            segments(ui, &mut self.tab, &tabs);
        } else {
            self.tab = Tab::Moves;
            ui.horizontal(|ui| {
                ui.add_space(8.0);
                heading(ui, "Moves");
            });
        }
        match (self.tab, &table.lobby) {
            (Tab::Chat, _) => self.chat.show(ui, shell, table),
            (Tab::Guests, Some(lobby)) => {
                scroll("guests").show(ui, |ui| {
                    company::guests(ui, shell, table, lobby);
                    if table.is_host {
                        company::addresses(ui, shell, table);
                    }
                });
            }
            _ => {
                let history = &view.history;
                let (turns, times_ms) = (history.game.turns(), &history.turn_times_ms[..]);
                let list =
                    MoveList { turns, times_ms, notes: &history.notes, ..MoveList::default() };
                if let Some(turns) = list.show(ui) {
                    shell.study(Study::of(history).at(turns));
                }
            }
        }
    }
}
