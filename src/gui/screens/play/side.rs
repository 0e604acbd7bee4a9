//! Beside the board: the moves so far and, in a network game, the chat and the guests.

use egui::{Align, Layout, RichText, Ui};

use crate::{
    app::{GameView, History, Table, facts::Standing},
    gui::{
        action::{Action, DialogRequest, ScreenRequest},
        parts::{
            chat::Chat,
            move_list::MoveList,
            people,
            profile::{is_rated, standing_of_game},
        },
        theme::palette,
        view::WindowView,
        widgets::*,
        words::text,
    },
};

#[derive(Clone, Copy, Default, PartialEq)]
enum SideTab {
    #[default]
    Moves,
    Chat,
    Guests,
}

#[derive(Default)]
pub(super) struct Side {
    tab: SideTab,
    chat: Chat,
}

impl Side {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        view: &WindowView,
        table: &Table,
        game: &GameView,
    ) -> Vec<Action> {
        let has_guests = table.lobby.as_ref().is_some_and(|lobby| !lobby.members.is_empty());
        let is_reachable = table.network.is_open && !table.network.addresses.is_empty();
        if has_guests || is_reachable || !table.is_host || table.chat_count > 0 {
            let tabs = [
                (SideTab::Moves, text!("moves")),
                (SideTab::Chat, self.chat.tab_label(table)),
                (SideTab::Guests, text!("guests")),
            ];
            segments(ui, &mut self.tab, &tabs);
            show_standing(ui, view);
        } else {
            self.tab = SideTab::Moves;
            ui.horizontal(|ui| {
                ui.add_space(8.0);
                heading(ui, &text!("moves"));
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| show_standing(ui, view));
            });
        }
        let mut actions = Vec::new();
        if let Some(&(seat, _)) = table.engine_output.first() {
            let open = Action::Open(DialogRequest::EngineOutput(seat));
            actions.extend(button_row(ui, [button(text!("engine-output"), open)]));
        }
        match (self.tab, &table.lobby) {
            (SideTab::Chat, _) => actions.extend(self.chat.show(ui, table)),
            (SideTab::Guests, Some(lobby)) => {
                scroll("guests").show(ui, |ui| {
                    actions.extend(people::guests(ui, table, lobby));
                    if table.is_host {
                        actions.extend(people::addresses(ui, table));
                    }
                });
            }
            _ => actions.extend(show_moves(ui, view, &game.history)),
        }
        actions
    }
}

fn show_standing(ui: &mut Ui, view: &WindowView) {
    let Some(explanation) = standing_of_game(view) else { return };
    let label = match view.app.profiles.standing {
        Some(Standing::Unrated(_)) => text!("game-unrated"),
        _ => text!("game-rated"),
    };
    let label = RichText::new(&label).size(13.0).color(palette(ui.ctx()).faint);
    ui.label(label).on_hover_text(&*explanation);
}

fn show_moves(ui: &mut Ui, view: &WindowView, history: &History) -> Option<Action> {
    let (times_ms, notes) = (&history.turn_times_ms, &history.notes);
    let list = MoveList { times_ms, notes, ..MoveList::of(&history.game) };
    let turns = Some(list.show(ui)?);
    let study = Action::go_to(ScreenRequest::StudyGame { history: history.clone().into(), turns });
    if is_rated(view) {
        return Some(Action::Open(DialogRequest::ConfirmStudy(study.into())));
    }
    Some(study)
}
