//! The lobby: New Game for a host, and the wait for everyone else.

mod guest;
mod network;
mod opponents;
mod seats;
mod settings;
mod starting;

use egui::{Context, Label, RichText, Ui, vec2};

use crate::{
    app::{
        Command, Lobby, SeatAssignment, Table,
        facts::{HostGone, Plan, Stage},
    },
    gui::{
        action::{Action, Exit},
        board::Scene,
        new_game,
        parts::{
            chat::Chat,
            layout::{MenuPanes, split},
            people,
            toolbar::toolbar,
        },
        screen::Screen,
        theme::bold,
        view::WindowView,
        widgets::*,
        words::{self, Text, text},
    },
    rules::Game,
};
use guest::NameForm;
use opponents::Opponents;
use seats::SeatsForm;
use starting::Footer;

const BANNER_HEIGHT: f32 = 56.0;
const LEAST_CHAT_HEIGHT: f32 = 110.0;
const SMALLEST_PREVIEW: f32 = 90.0;

#[derive(Clone, Copy, PartialEq)]
enum LobbyTab {
    Network,
    Guests,
    Chat,
}

pub(in crate::gui) struct LobbyScreen {
    /// The plan as it has been edited, which may be ahead of the view.
    plan: Plan,
    seats: SeatsForm,
    own_name: NameForm,
    chat: Chat,
    tab: LobbyTab,
    footer: Footer,
}

/// Whether anyone at another machine is here, or may come.
fn expects_company(table: &Table, lobby: &Lobby) -> bool {
    !table.is_host || table.network.is_open || !lobby.members.is_empty()
}

impl LobbyScreen {
    pub(in crate::gui) fn new(view: &WindowView, lobby: &Lobby) -> Self {
        let is_host = view.table().is_some_and(|table| table.is_host);
        Self {
            plan: lobby.plan.clone(),
            seats: SeatsForm::new(view, lobby),
            own_name: NameForm::default(),
            chat: Chat::default(),
            tab: if is_host { LobbyTab::Network } else { LobbyTab::Chat },
            footer: Footer::default(),
        }
    }

    fn show_plan(&mut self, ui: &mut Ui, table: &Table, lobby: &Lobby) -> Option<Action> {
        let mut action = None;
        if table.is_host && lobby.stage == Stage::Lobby {
            action = settings::edit(ui, &mut self.plan);
        } else {
            heading(ui, &Text::verbatim(lobby.plan.name.to_string()));
            paragraph(ui, &words::settings(lobby.plan.settings));
            settings::explain_rules(ui, lobby.plan.settings.rules());
        }
        if expects_company(table, lobby) {
            self.show_preview(ui, table, lobby);
        }
        action
    }

    /// The board that play will start from, if there is room left for it.
    fn show_preview(&self, ui: &Ui, table: &Table, lobby: &Lobby) {
        let area = ui.available_rect_before_wrap().shrink2(vec2(0.0, 4.0));
        if area.height() <= SMALLEST_PREVIEW {
            return;
        }
        if let Some(saved) = table.game.as_ref().filter(|_| lobby.stage != Stage::Lobby) {
            Scene::default().diagram(ui.painter(), area, saved.history.game.position());
        } else if let Ok(planned) = Game::set_up(self.plan.settings, self.plan.position.as_deref())
        {
            Scene::default().diagram(ui.painter(), area, planned.position());
        }
    }

    fn show_people(
        &mut self,
        ui: &mut Ui,
        view: &WindowView,
        table: &Table,
        lobby: &Lobby,
    ) -> Vec<Action> {
        let mut actions = self.seats.show(ui, view, table, lobby);
        if !table.is_host {
            actions.extend(self.own_name.show(ui, table, lobby));
        }
        ui.separator();
        if expects_company(table, lobby) {
            actions.extend(self.show_tabs(ui, table, lobby));
        } else {
            self.tab = LobbyTab::Network;
            actions.extend(network::show(ui, table, lobby));
            self.show_preview(ui, table, lobby);
        }
        actions
    }

    fn show_tabs(&mut self, ui: &mut Ui, table: &Table, lobby: &Lobby) -> Vec<Action> {
        let mut tabs = Vec::new();
        if table.is_host {
            tabs.push((LobbyTab::Network, text!("network")));
        } else if self.tab == LobbyTab::Network {
            // This host has given way to another.
            self.tab = LobbyTab::Chat;
        }
        tabs.push((LobbyTab::Guests, text!("guests-counted", guests = lobby.members.len())));
        tabs.push((LobbyTab::Chat, self.chat.tab_label(table)));
        segments(ui, &mut self.tab, &tabs);
        match self.tab {
            LobbyTab::Network => network::show(ui, table, lobby),
            LobbyTab::Guests => people::guests(ui, table, lobby),
            LobbyTab::Chat => {
                let height = ui.available_height().floor().max(LEAST_CHAT_HEIGHT);
                let (_, area) = ui.allocate_space(vec2(ui.available_width(), height));
                Vec::from_iter(within(ui, area, |ui| self.chat.show(ui, table)))
            }
        }
    }

    /// Sends the edited plan, and fills the seats that it adds to match the others.
    fn send_plan(&self, view: &WindowView, opponents: Option<Opponents>, had: u8) -> Vec<Action> {
        let mut commands = vec![Command::SetPlan(self.plan.clone())];
        for seat in self.plan.settings.seats().skip(had.into()) {
            let player = match (opponents, new_game::remembered_player(view.preferences, seat)) {
                (Some(Opponents::Computer), person @ SeatAssignment::Human(_)) => person,
                (Some(opponents), _) => opponents.player(view.preferences, seat),
                (None, remembered) => remembered,
            };
            commands.extend(new_game::fill_seat(seat, player));
        }
        commands.into_iter().map(Action::send).collect()
    }
}

impl Screen for LobbyScreen {
    fn show(&mut self, ui: &mut Ui, view: &WindowView) -> Vec<Action> {
        let (Some(table), Some(lobby)) = (view.table(), view.lobby()) else { return Vec::new() };
        if view.is_settled {
            self.plan.clone_from(&lobby.plan);
        }
        let before = self.plan.clone();
        let title = match lobby.stage {
            Stage::Resuming => text!("continue-a-game"),
            _ if table.is_host => text!("new-game"),
            _ => text!("lobby"),
        };
        let mut panes = MenuPanes::with_title(ui, &title);
        let mut actions = Vec::from_iter(toolbar(ui, panes.toolbar));
        let banner = cut_top(&mut panes.body, BANNER_HEIGHT);
        actions.extend(card_at(ui, banner, 9.0, |ui| show_banner(ui, view, table, lobby)));
        let (left, right) = split(panes.body, (panes.body.width() * 0.36).max(300.0));
        actions.extend(card_at(ui, left, 14.0, |ui| {
            scroll("plan").show(ui, |ui| self.show_plan(ui, table, lobby)).inner
        }));
        actions.extend(card_at(ui, right, 14.0, |ui| {
            scroll("people").show(ui, |ui| self.show_people(ui, view, table, lobby)).inner
        }));
        if self.plan != before {
            let opponents = Opponents::of(table, lobby);
            actions.extend(self.send_plan(view, opponents, before.settings.players()));
        }
        actions.extend(within(ui, panes.foot, |ui| self.footer.show(ui, view, table, lobby)));
        if view.may_prompt {
            actions.extend(self.footer.ask_about_guests(ui.ctx(), view, lobby));
            actions.extend(show_failure(ui.ctx(), table));
        }
        actions
    }
}

/// The first thing to read: the question of a new game, or else what happens next.
fn show_banner(ui: &mut Ui, view: &WindowView, table: &Table, lobby: &Lobby) -> Vec<Action> {
    if table.is_host && lobby.stage == Stage::Lobby {
        return opponents::show_question(ui, view.preferences, table, lobby);
    }
    let (news, offer) = match people::other_host(table) {
        Some((news, follow)) => (news, Some(follow)),
        None if !table.is_host => (guest::role(table, lobby), None),
        None if lobby.starts_when_ready => (text!("resumes-by-itself"), None),
        None => (text!("resumes-on-start"), None),
    };
    let shown = ui.horizontal_centered(|ui| {
        ui.add_space(5.0);
        let action = offer.and_then(|label| {
            button(label, Action::send(Command::FollowOtherHost)).primary().show(ui)
        });
        ui.add(Label::new(RichText::new(&news).font(bold(14.0))).wrap());
        action
    });
    Vec::from_iter(shown.inner)
}

fn show_failure(ctx: &Context, table: &Table) -> Option<Action> {
    let reason = match &table.failure {
        Some(failure) => words::table_failure(failure),
        None if table.can_take_over => return offer_takeover(ctx),
        None if table.host_gone == Some(HostGone::Left) => text!("lobby-closed"),
        None => return None,
    };
    let leave = || Action::Leave(Exit::ToStartScreen);
    ask(ctx, &text!("cannot-go-on"), Some(&reason), [button(text!("leave"), leave())], leave())
}

/// The host of a game that was about to go on is gone as well.
fn offer_takeover(ctx: &Context) -> Option<Action> {
    let answers = [
        button(text!("carry-on-as-host"), Some(Action::send(Command::TakeOver))),
        button(text!("leave"), Some(Action::Leave(Exit::ToStartScreen))),
    ];
    let detail = text!("wait-or-carry-on", offer = text!("carry-on-note"));
    ask(ctx, &text!("host-is-gone"), Some(&detail), answers, None)?
}
