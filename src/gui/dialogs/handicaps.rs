//! A game clock beyond the presets, and each seat's own walls and time.

use egui::{Align2, Context, Ui, vec2};

use crate::{
    app::{
        Command, Lobby,
        facts::{Plan, Stage},
    },
    gui::{
        action::Action,
        parts::board_settings::change,
        screen::Dialog,
        theme::{bold, palette, regular},
        view::WindowView,
        widgets::*,
        words::{self, Text, text},
    },
    rules::{Seat, Settings, TimeControl},
};

const SEAT_WIDTH: f32 = 88.0;
const STEPPER_WIDTH: f32 = 116.0;
/// The bank and the increment, in seconds, that a game clock has when it is first turned on here.
const USUAL_TIME: (u32, u32) = (300, 3);

/// The settings as they have been edited, which may be ahead of the view.
#[derive(Default)]
struct Draft(Option<Settings>);

impl Draft {
    /// Shows a dialog that edits the lobby's settings, and sends each change as it is made.
    fn show(
        &mut self,
        ctx: &Context,
        view: &WindowView,
        width: f32,
        edit: impl FnOnce(&mut Ui, &Lobby, &mut Settings),
    ) -> Vec<Action> {
        let lobby = view.hosted_lobby().map(|(_, lobby)| lobby);
        let Some(lobby) = lobby.filter(|lobby| lobby.stage == Stage::Lobby) else {
            return vec![Action::CloseDialog];
        };
        let before = self.0.filter(|_| !view.is_settled).unwrap_or(lobby.plan.settings);
        let mut settings = before;
        let closing = dialog(ctx, "time and handicaps", width, Action::CloseDialog, |ui| {
            edit(ui, lobby, &mut settings);
            ui.add_space(GAP);
            button_row(ui, [button(text!("done"), Action::CloseDialog).primary().high(36.0)])
        });
        self.0 = Some(settings);
        let mut actions = Vec::new();
        if settings != before {
            actions.push(Action::send(Command::SetPlan(Plan { settings, ..lobby.plan.clone() })));
        }
        actions.extend(closing);
        actions
    }
}

#[derive(Default)]
pub(in crate::gui) struct GameClockDialog(Draft);

impl Dialog for GameClockDialog {
    fn show(&mut self, ctx: &Context, view: &WindowView) -> Vec<Action> {
        self.0.show(ctx, view, 3.0 * (STEPPER_WIDTH + GAP), |ui, _, settings| {
            title(ui, &text!("game-clock-title"));
            note(ui, &text!("about-game-clock"));
            let Some(time) = settings.time().or(usual_time()) else { return };
            show_headings(ui, 0.0, time_headings());
            let edited = ui.horizontal(|ui| edit_time(ui, "all", time)).inner;
            if settings.time() != Some(edited) {
                *settings = settings.with_time(Some(edited));
            }
        })
    }
}

#[derive(Default)]
pub(in crate::gui) struct HandicapsDialog(Draft);

impl Dialog for HandicapsDialog {
    fn show(&mut self, ctx: &Context, view: &WindowView) -> Vec<Action> {
        self.0.show(ctx, view, SEAT_WIDTH + 4.0 * (STEPPER_WIDTH + GAP), |ui, lobby, settings| {
            title(ui, &text!("handicaps-title"));
            note(ui, &text!("about-handicaps"));
            let mut is_timed = settings.time().is_some();
            if switch(ui, &mut is_timed, &text!("game-clock")) {
                *settings = settings.with_time(usual_time().filter(|_| is_timed));
            }
            // A set position says for itself how many walls each player has.
            let has_walls = lobby.plan.position.is_none();
            let mut headings = Vec::from_iter(has_walls.then(|| text!("heading-walls")));
            if is_timed {
                headings.extend(time_headings());
            }
            show_headings(ui, SEAT_WIDTH + GAP, headings);
            for seat in settings.seats() {
                ui.horizontal(|ui| edit_seat(ui, seat, has_walls, settings));
            }
            let level = button(text!("no-handicaps"), ()).enabled(settings.has_handicaps());
            if level.show(ui).is_some() {
                *settings = settings.without_handicaps();
            }
        })
    }
}

fn usual_time() -> Option<TimeControl> {
    TimeControl::new(USUAL_TIME.0, USUAL_TIME.1).ok()
}

fn time_headings() -> Vec<Text> {
    vec![text!("heading-minutes"), text!("heading-seconds"), text!("heading-increment")]
}

/// A label above each column of steppers.
fn show_headings(ui: &mut Ui, indent: f32, headings: Vec<Text>) {
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), 16.0));
    let mut middle = line.left_center() + vec2(indent + STEPPER_WIDTH / 2.0, 2.0);
    for heading in headings {
        let ink = palette(ui.ctx()).faint;
        ui.painter().text(middle, Align2::CENTER_CENTER, &*heading, regular(13.0), ink);
        middle.x += STEPPER_WIDTH + ui.spacing().item_spacing.x;
    }
}

fn edit_seat(ui: &mut Ui, seat: Seat, has_walls: bool, settings: &mut Settings) {
    let (_, area) = ui.allocate_space(vec2(SEAT_WIDTH, 30.0));
    within(ui, area, |ui| token(ui, seat, None, 30.0));
    let (beside, ink) = (area.left_center() + vec2(38.0, 0.0), palette(ui.ctx()).text);
    ui.painter().text(beside, Align2::LEFT_CENTER, &*words::seat(seat), bold(14.0), ink);
    if has_walls {
        let name = format!("{} walls", seat.word());
        let walls =
            edit_number(ui, &name, settings.walls_of(seat).into(), *Settings::WALLS.end(), 1);
        change(settings, settings.with_walls_for(seat, walls));
    }
    if let Some(time) = settings.time_of(seat) {
        *settings = settings.with_time_for(seat, edit_time(ui, seat.word(), time));
    }
}

/// Minutes, seconds and the increment. A bank that would be out of range stops at its limit.
fn edit_time(ui: &mut Ui, whose: &str, time: TimeControl) -> TimeControl {
    let (banks, bank) = (TimeControl::BANK_SECONDS, u32::from(time.bank_seconds()));
    let minutes = edit_number(ui, &format!("{whose} minutes"), bank / 60, *banks.end() / 60, 1);
    let seconds = edit_number(ui, &format!("{whose} seconds"), bank % 60, 59_u8, 15);
    let (increment, most) =
        (time.increment_seconds().into(), *TimeControl::INCREMENT_SECONDS.end());
    let increment = edit_number(ui, &format!("{whose} increment"), increment, most, 1);
    let bank = (minutes * 60 + seconds).clamp((*banks.start()).into(), (*banks.end()).into());
    TimeControl::new(bank, increment).unwrap_or(time)
}

fn edit_number(ui: &mut Ui, name: &str, mut value: u32, most: impl Into<u32>, step: u32) -> u32 {
    let range = 0..=most.into();
    ui.allocate_ui(vec2(STEPPER_WIDTH, 30.0), |ui| stepper(ui, name, &mut value, range, step));
    value
}
