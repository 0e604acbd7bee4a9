//! The bottom row of a lobby: why play has not started, and Start Game.

use egui::{Align, Context, Label, Layout, Ui};

use crate::{
    app::{
        Command, Lobby, SeatAssignment, SeatView, Table,
        facts::{HostGone, Player, Stage},
    },
    gui::{
        action::{Action, Exit},
        parts::{people::left_out, profile::standing_in_lobby},
        view::WindowView,
        widgets::*,
        words::{self, Text, text},
    },
    rules::Seat,
};

#[derive(Default)]
pub(super) struct Footer {
    /// Whether Start Game was pressed while someone who came to play had no seat.
    is_asking: bool,
}

enum Answer {
    Give(Seat),
    LetWatch,
    Cancel,
}

impl Footer {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        view: &WindowView,
        table: &Table,
        lobby: &Lobby,
    ) -> Vec<Action> {
        let (height, mut actions) = (ui.available_height(), Vec::new());
        ui.horizontal_centered(|ui| {
            let is_setting_up = table.is_host && lobby.stage == Stage::Lobby;
            let label = if is_setting_up { text!("back") } else { text!("leave") };
            let leave = button(label, Action::Leave(Exit::ToStartScreen));
            actions.extend(leave.wide(120.0).high(height).show(ui));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if table.is_host && !lobby.starts_when_ready {
                    let start = button(text!("start-game"), ()).primary();
                    let start = start.enabled(lobby.blocker.is_none()).wide(200.0).high(height);
                    if start.show(ui).is_some() {
                        self.is_asking = !left_out(lobby).is_empty();
                        if !self.is_asking {
                            actions.push(Action::send(Command::Start));
                        }
                    }
                }
                if let Some(reason) = status(table, lobby) {
                    ui.add(Label::new(&*reason).wrap());
                } else if let Some(standing) = standing_in_lobby(view)
                    && lobby.members.is_empty()
                {
                    note(ui, &standing);
                }
            });
        });
        actions
    }

    /// Asks about one guest at a time. The game starts once nobody is left to ask about.
    pub(super) fn ask_about_guests(
        &mut self,
        ctx: &Context,
        view: &WindowView,
        lobby: &Lobby,
    ) -> Vec<Action> {
        let guests = left_out(lobby);
        self.is_asking &= !guests.is_empty();
        if !self.is_asking || !view.is_settled {
            return Vec::new();
        }
        let Some(answer) = ask_about(ctx, lobby, guests[0]) else { return Vec::new() };
        let commands = match answer {
            Answer::Give(seat) => {
                let give = Command::SetSeat(seat, SeatAssignment::Member(guests[0].key));
                if guests.len() > 1 {
                    return vec![Action::send(give)];
                }
                vec![give, Command::Start]
            }
            Answer::LetWatch => vec![Command::Start],
            Answer::Cancel => Vec::new(),
        };
        self.is_asking = false;
        commands.into_iter().map(Action::send).collect()
    }
}

fn ask_about(ctx: &Context, lobby: &Lobby, guest: &Player) -> Option<Answer> {
    let name = words::player_name(guest);
    let mut detail = text!("guest-left-out-detail", name = name);
    let mut answers = Vec::new();
    if let Some(SeatView { seat, player: Some(holder), .. }) = spare_seat(lobby) {
        let holder = words::player_name(holder);
        detail = text!("guest-left-out-offer", name = name, seat = seat, holder = holder);
        answers.push(button(text!("give-the-seat"), Answer::Give(*seat)));
    }
    answers.push(button(text!("let-them-watch"), Answer::LetWatch));
    answers.push(button(text!("cancel"), Answer::Cancel));
    ask(ctx, &text!("guest-left-out"), Some(&detail), answers, Answer::Cancel)
}

/// The seat that is easiest to give up: an AI's, or else a second person's at this machine.
fn spare_seat(lobby: &Lobby) -> Option<&SeatView> {
    let is_ai = |seat: &&SeatView| {
        matches!(seat.assignment, SeatAssignment::Builtin(..) | SeatAssignment::Engine(_))
    };
    let is_human = |seat: &&SeatView| matches!(seat.assignment, SeatAssignment::Human(_));
    lobby.seats.iter().find(is_ai).or(lobby.seats.iter().filter(is_human).nth(1))
}

fn status(table: &Table, lobby: &Lobby) -> Option<Text> {
    if table.is_host {
        if let Some(blocker) = &lobby.blocker {
            return Some(words::blocker(blocker));
        }
        return left_out(lobby).first().map(|it| text!("has-no-seat", name = it.name.as_str()));
    }
    if table.host_gone == Some(HostGone::Lost) {
        return Some(text!("lobby-host-lost"));
    }
    if lobby.stage == Stage::Playing {
        return Some(text!("lobby-catching-up"));
    }
    for seat in &lobby.seats {
        if let Some(player) = seat.player.as_ref().filter(|_| !seat.is_present) {
            let name = player.name.as_str();
            return Some(text!("waiting-for-player", name = name, seat = seat.seat));
        }
    }
    Some(text!("lobby-waiting"))
}
