//! The rule set, the board and the number of players.

use egui::Ui;

use crate::{
    gui::{
        widgets::{field, segments, stepper},
        words::{self, Text, text},
    },
    rules::{RuleSet, Seat, Settings, SettingsError},
};

/// Takes changed settings. The controls offer only values in range, so a refusal is our fault.
pub(in crate::gui) fn change(settings: &mut Settings, changed: Result<Settings, SettingsError>) {
    match changed {
        Ok(changed) => *settings = changed,
        Err(error) => tracing::warn!(%error, "a setting that was offered is refused"),
    }
}

fn choose_rule_set(ui: &mut Ui, rules: &mut RuleSet) -> bool {
    let choices = [RuleSet::Edge, RuleSet::Classic].map(|rules| (rules, words::rule_set(rules)));
    segments(ui, rules, &choices)
}

/// Says whether any of them changed.
pub(in crate::gui) fn edit(ui: &mut Ui, settings: &mut Settings) -> bool {
    let before = *settings;
    edit_rule_set(ui, settings);
    edit_board(ui, settings);
    *settings != before
}

pub(in crate::gui) fn edit_rule_set(ui: &mut Ui, settings: &mut Settings) {
    let before = *settings;
    let mut rules = before.rules();
    if field(ui, &text!("rules"), |ui| choose_rule_set(ui, &mut rules)) {
        change(settings, with_rules(before, rules));
    }
}

/// The board's size, and the number of players.
pub(in crate::gui) fn edit_board(ui: &mut Ui, settings: &mut Settings) {
    let before = *settings;
    let mut size = before.size().into();
    if field(ui, &text!("board-size"), |ui| stepper(ui, "size", &mut size, Settings::SIZES, 1)) {
        change(settings, before.with_size(size));
    }
    let mut players = before.players();
    let counts = [
        (2, Text::verbatim("2").with_id("two-players")),
        (3, Text::verbatim("3").with_id("three-players")),
        (4, Text::verbatim("4").with_id("four-players")),
    ];
    if field(ui, &text!("players"), |ui| segments(ui, &mut players, &counts)) {
        change(settings, with_players(before, players));
    }
}

/// A rule set brings its own board and its own way of passing.
fn with_rules(before: Settings, rules: RuleSet) -> Result<Settings, SettingsError> {
    let mut settings = Settings::new(rules)
        .with_time(before.time())
        .with_repetition(before.repetition())
        .with_players(before.players().into())?
        .with_clock(before.clock_seconds().map(u32::from))?
        .with_walls(before.walls().into())?
        .with_first(before.first())?;
    for seat in before.seats() {
        settings = settings.with_walls_for(seat, before.walls_of(seat).into())?;
        if let Some(time) = before.time_of(seat) {
            settings = settings.with_time_for(seat, time);
        }
    }
    Ok(settings)
}

/// Blue goes first in place of a seat that is gone.
pub(in crate::gui) fn with_players(
    before: Settings,
    players: u8,
) -> Result<Settings, SettingsError> {
    let first = if before.first().index() < players.into() { before.first() } else { Seat::Blue };
    before.with_first(first)?.with_players(players.into())
}
