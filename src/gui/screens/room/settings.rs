//! The rules and settings of a new game.

use egui::Ui;

use crate::{
    app::Plan,
    gui::widgets::*,
    rules::{Passing, RuleSet, Seat, Settings},
};

const USUAL_CLOCK_SECONDS: u32 = 30;

/// The rule set, the board and the number of players. Says whether any of them changed.
pub(in crate::gui::screens) fn edit_board(ui: &mut Ui, settings: &mut Settings) -> bool {
    let before = *settings;
    let (mut rules, mut size, mut players) =
        (before.rules(), before.size().into(), before.players());
    let rule_sets = [(RuleSet::Edge, "Edge"), (RuleSet::Classic, "Classic")];
    if field(ui, "Rules", |ui| segments(ui, &mut rules, &rule_sets)) {
        // A rule set brings its own board and its own way of passing.
        let usual = Settings::new(rules).with_repetition(before.repetition());
        let kept = usual.with_players(players.into()).and_then(|usual| {
            let timed = usual.with_clock(before.clock_seconds().map(u32::from))?;
            timed.with_walls(before.walls().into())?.with_first(before.first())
        });
        *settings = kept.unwrap_or(usual);
    }
    if field(ui, "Board size", |ui| stepper(ui, "size", &mut size, Settings::SIZES, 1)) {
        *settings = before.with_size(size).unwrap_or(before);
    }
    if field(ui, "Players", |ui| segments(ui, &mut players, &[(2, "2"), (3, "3"), (4, "4")])) {
        let from_blue = || before.with_first(Seat::Blue)?.with_players(players.into());
        *settings = before.with_players(players.into()).or_else(|_| from_blue()).unwrap_or(before);
    }
    *settings != before
}

pub(super) fn edit(ui: &mut Ui, plan: &mut Plan) {
    if plan.position.is_some() {
        paragraph(ui, &format!("From a set position: {}", plan.settings));
        if button("Use the Usual Start").wide(ui.available_width()).clicked(ui) {
            plan.position = None;
        }
    } else {
        edit_board(ui, &mut plan.settings);
        let mut walls = plan.settings.walls().into();
        if field(ui, "Walls each", |ui| stepper(ui, "walls", &mut walls, Settings::WALLS, 1)) {
            plan.settings = plan.settings.with_walls(walls).unwrap_or(plan.settings);
        }
        field(ui, "First player", |ui| first_player(ui, plan));
    }
    let settings = &mut plan.settings;
    let label = if settings.clock_seconds().is_some() { "Turn seconds" } else { "Turn clock" };
    field(ui, label, |ui| clock(ui, settings));
    let mut passing = settings.passing();
    let ways = [(Passing::Free, "Any time"), (Passing::Stuck, "When stuck")];
    field(ui, "Passing", |ui| segments(ui, &mut passing, &ways));
    let mut repetition = settings.repetition();
    plan.auto_repetition &= !switch(ui, &mut repetition, "Draw on repetition");
    *settings = settings.with_passing(passing).with_repetition(repetition);
}

fn first_player(ui: &mut Ui, plan: &mut Plan) {
    let mut first = Some(plan.settings.first()).filter(|_| !plan.random_first);
    let label = |first: Option<_>| first.map_or("Random".to_owned(), |seat| format!("{seat}"));
    drop_down(ui, "first", &label(first), |ui| {
        for choice in [None].into_iter().chain(plan.settings.seats().map(Some)) {
            ui.selectable_value(&mut first, choice, label(choice));
        }
    });
    plan.random_first = first.is_none();
    plan.settings =
        first.and_then(|seat| plan.settings.with_first(seat).ok()).unwrap_or(plan.settings);
}

fn clock(ui: &mut Ui, settings: &mut Settings) {
    let mut is_on = settings.clock_seconds().is_some();
    let mut seconds = settings.clock_seconds().map_or(USUAL_CLOCK_SECONDS, u32::from);
    let label = if is_on { "" } else { "Off" };
    switch(ui, &mut is_on, label);
    if label.is_empty() {
        stepper(ui, "clock", &mut seconds, Settings::CLOCK_SECONDS, 5);
    }
    *settings = settings.with_clock(is_on.then_some(seconds)).unwrap_or(*settings);
}
