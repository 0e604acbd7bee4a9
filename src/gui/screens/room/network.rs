//! How a host lets others in.

use egui::Ui;

use crate::{
    app::{Command, Lobby, Name, Plan, Stage, Table},
    gui::{screens::company::addresses, shell::Shell, widgets::*},
    rules::MAX_NAME_CHARS,
};

/// The text boxes, as they are being typed.
pub(super) struct NetworkForm {
    name: String,
    password: String,
}

impl NetworkForm {
    pub(super) fn new(lobby: &Lobby) -> Self {
        let password = lobby.access.password.clone().unwrap_or_default();
        Self { name: lobby.plan.name.to_string(), password }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        table: &Table,
        lobby: &Lobby,
        plan: &mut Plan,
    ) {
        let mut is_open = table.network.is_open;
        if switch(ui, &mut is_open, "Open to the network") {
            shell.send(Command::SetOpen(is_open));
        }
        if !table.network.is_open {
            note(ui, "Only programs on this machine can connect, so no firewall will ask.");
        }
        addresses(ui, shell, table);

        let is_new = lobby.stage == Stage::Lobby;
        let name = text_box(&mut self.name, "").char_limit(MAX_NAME_CHARS);
        if is_new && field(ui, "Game name", |ui| fill(ui, "game name", name)).changed() {
            plan.name = Name::new(&self.name);
        }
        let mut access = lobby.access.clone();
        let password = text_box(&mut self.password, "None").char_limit(64);
        let mut has_changed = field(ui, "Password", |ui| fill(ui, "password", password)).changed();
        let relay = text_box(&mut shell.preferences.relay, "For play between homes");
        if field(ui, "Relay", |ui| box_and_button(ui, relay.char_limit(1_000), "Use")) {
            let relay = shell.preferences.relay.trim().to_owned();
            shell.send(Command::SetRelay(Some(relay).filter(|relay| !relay.is_empty())));
        }
        let mut has_spectators = !access.refuses_spectators;
        ui.columns_const(|[left, right]| {
            has_changed |= switch(left, &mut has_spectators, "Allow spectators");
            if is_new {
                switch(right, &mut plan.hints, "Allow hints");
            }
        });
        if has_changed {
            access.password = Some(self.password.clone()).filter(|password| !password.is_empty());
            access.refuses_spectators = !has_spectators;
            shell.send(Command::SetAccess(access));
        }
    }
}
