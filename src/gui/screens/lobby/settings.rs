//! The rules and settings of a new game.

use egui::{Ui, vec2};

use crate::{
    app::facts::Plan,
    gui::{
        action::{Action, DialogRequest},
        parts::board_settings::{self, change},
        widgets::*,
        words::{self, Text, text},
    },
    rules::{Passing, RuleSet, Settings, TimeControl},
};

/// What a long label beside it must leave for the Handicaps button.
const HANDICAPS_WIDTH: f32 = 98.0;

/// Less than the usual gap, so that every setting fits the smallest window.
const ROW_GAP: f32 = 4.0;
const USUAL_CLOCK_SECONDS: u32 = 30;
/// Banks and increments, in seconds.
const TIME_PRESETS: [(u32, u32); 7] =
    [(60, 0), (120, 1), (180, 2), (300, 3), (600, 5), (900, 10), (1800, 20)];

#[must_use]
pub(super) fn edit(ui: &mut Ui, plan: &mut Plan) -> Option<Action> {
    ui.spacing_mut().item_spacing.y = ROW_GAP;
    if plan.position.is_some() {
        paragraph(ui, &text!("from-set-position", settings = words::settings(plan.settings)));
        if button(text!("use-usual-start"), ()).wide(ui.available_width()).show(ui).is_some() {
            plan.position = None;
        }
    } else {
        board_settings::edit_rule_set(ui, &mut plan.settings);
        explain_rules(ui, plan.settings.rules());
        board_settings::edit_board(ui, &mut plan.settings);
        edit_walls(ui, &mut plan.settings);
        field(ui, &text!("first-player"), |ui| edit_first_player(ui, plan));
    }
    let other_time = field(ui, &text!("game-clock"), |ui| edit_game_clock(ui, &mut plan.settings));
    edit_clock(ui, &mut plan.settings);
    let mut passing = plan.settings.passing();
    let ways = [(Passing::Free, text!("passing-free")), (Passing::Stuck, text!("passing-stuck"))];
    field(ui, &text!("passing"), |ui| segments(ui, &mut passing, &ways));
    let mut repetition = plan.settings.repetition();
    let last_row = ui.horizontal(|ui| {
        let (room, label) = (ui.available_width() - HANDICAPS_WIDTH, text!("draw-on-repetition"));
        if ui.allocate_ui(vec2(room, 28.0), |ui| switch(ui, &mut repetition, &label)).inner {
            plan.auto_repetition = false;
        }
        offer_handicaps(ui, plan.settings)
    });
    plan.settings = plan.settings.with_passing(passing).with_repetition(repetition);
    other_time.or(last_row.inner)
}

fn offer_handicaps(ui: &mut Ui, settings: Settings) -> Option<Action> {
    let open = Action::Open(DialogRequest::Handicaps);
    let open = if settings.has_handicaps() {
        button(text!("handicaps-on"), open).primary().tooltip(words::settings(settings))
    } else {
        button(text!("handicaps-off"), open)
    };
    open.id("handicaps".to_owned()).wide(ui.available_width()).high(28.0).show(ui)
}

fn edit_game_clock(ui: &mut Ui, settings: &mut Settings) -> Option<Action> {
    let present = settings.time();
    let shown = match present {
        _ if settings.uneven_times().is_some() => text!("time-by-seat"),
        Some(time) => words::time_control(time),
        None => text!("no-game-clock"),
    };
    let mut action = None;
    drop_down(ui, "game clock", &shown, |ui| {
        if list_item(ui, &text!("no-game-clock"), present.is_none()) {
            *settings = settings.with_time(None);
        }
        for (bank, increment) in TIME_PRESETS {
            let Ok(time) = TimeControl::new(bank, increment) else { continue };
            if list_item(ui, &words::time_control(time), present == Some(time)) {
                *settings = settings.with_time(Some(time));
            }
        }
        if list_item(ui, &text!("other-time"), false) {
            action = Some(Action::Open(DialogRequest::GameClock));
        }
    });
    action
}

pub(super) fn explain_rules(ui: &mut Ui, rules: RuleSet) {
    match rules {
        RuleSet::Edge => note(ui, &text!("about-edge")),
        RuleSet::Classic => note(ui, &text!("about-classic")),
    }
}

fn edit_walls(ui: &mut Ui, settings: &mut Settings) {
    let mut walls = settings.walls().into();
    if field(ui, &text!("walls-each"), |ui| stepper(ui, "walls", &mut walls, Settings::WALLS, 1)) {
        change(settings, settings.with_walls(walls));
    }
}

fn edit_first_player(ui: &mut Ui, plan: &mut Plan) {
    let (settings, is_random) = (plan.settings, plan.random_first);
    let shown = if is_random { text!("first-random") } else { words::seat(settings.first()) };
    drop_down(ui, "first", &shown, |ui| {
        if list_item(ui, &text!("first-random"), is_random) {
            plan.random_first = true;
        }
        for seat in settings.seats() {
            if list_item(ui, &words::seat(seat), !is_random && seat == settings.first()) {
                plan.random_first = false;
                change(&mut plan.settings, settings.with_first(seat));
            }
        }
    });
}

fn edit_clock(ui: &mut Ui, settings: &mut Settings) {
    let was_on = settings.clock_seconds().is_some();
    let mut is_on = was_on;
    let mut seconds = settings.clock_seconds().map_or(USUAL_CLOCK_SECONDS, u32::from);
    if was_on {
        field(ui, &text!("turn-seconds"), |ui| {
            switch(ui, &mut is_on, &Text::verbatim("").with_id("clock-switch"));
            stepper(ui, "clock", &mut seconds, Settings::CLOCK_SECONDS, 5);
        });
    } else {
        let off = text!("clock-off").with_id("clock-switch");
        field(ui, &text!("turn-clock"), |ui| switch(ui, &mut is_on, &off));
    }
    change(settings, settings.with_clock(is_on.then_some(seconds)));
}
