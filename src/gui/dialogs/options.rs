//! Options: the language, the theme, text size, sound, the AIs' time, what the board shows, token pictures, and diagnostics.

use egui::{Context, Ui, ViewportCommand};

use crate::{
    app::{Command, FileCommand, facts::Preferences},
    gui::{
        action::Action,
        parts::people::picture_buttons,
        screen::Dialog,
        scripts::can_draw,
        text_size,
        view::WindowView,
        widgets::*,
        words::{Language, Text, text},
    },
};

pub(in crate::gui) struct Options;

impl Dialog for Options {
    fn show(&mut self, ctx: &Context, view: &WindowView) -> Vec<Action> {
        let (mut edited, mut actions) = (view.preferences.clone(), Vec::new());
        let pressed = dialog(ctx, "options", 520.0, Action::CloseDialog, |ui| {
            title(ui, &text!("options"));
            field(ui, &text!("language-field"), |ui| choose_language(ui, &mut edited));
            edit(ui, &mut edited);
            choose_thinking_time(ui, &mut edited);
            ui.add_space(4.0);
            heading(ui, &text!("token-picture"));
            note(ui, &text!("token-picture-note"));
            for pair in view.own_seats().chunks(2) {
                ui.columns(2, |columns| {
                    for (column, &seat) in columns.iter_mut().zip(pair) {
                        column.horizontal(|ui| {
                            token(ui, seat, view.face(view.remembered_picture(seat)).as_ref(), ROW);
                            actions.extend(picture_buttons(ui, view, seat));
                        });
                    }
                });
            }
            ui.add_space(4.0);
            let gather = Action::send(Command::File(FileCommand::GatherDiagnostics));
            let buttons = [
                button(text!("copy-diagnostics"), gather).tooltip(text!("copy-diagnostics-tip")),
                button(text!("done"), Action::CloseDialog).primary(),
            ];
            button_row(ui, buttons.map(|button| button.high(36.0)))
        });
        if edited != *view.preferences {
            actions.insert(0, Action::prefer(|preferences| *preferences = edited));
        }
        actions.extend(pressed);
        actions
    }
}

/// A name that this machine has no font for is shown with its tag.
fn language_name(ctx: &Context, language: &'static Language) -> Text {
    let name = language.own_name();
    if name.chars().all(|letter| can_draw(ctx, letter)) {
        return name;
    }
    Text::facts(&[name, Text::verbatim(language.tag)]).with_id(language.tag)
}

fn choose_language(ui: &mut Ui, preferences: &mut Preferences) {
    let chosen = Language::chosen_in(preferences);
    let name = language_name(ui.ctx(), Language::of_system());
    let of_system = text!("language-of-system", name = name);
    let shown = chosen.map_or(of_system.clone(), |language| language_name(ui.ctx(), language));
    drop_down(ui, "language", &shown, |ui| {
        if list_item(ui, &of_system, chosen.is_none()) {
            preferences.language = None;
        }
        for language in Language::all() {
            if list_item(ui, &language_name(ui.ctx(), language), chosen == Some(language)) {
                preferences.language = Some(language.tag.to_owned());
            }
        }
    });
}

fn choose_thinking_time(ui: &mut Ui, preferences: &mut Preferences) {
    let choice = |seconds: u32| (seconds, text!("bank-seconds", seconds = seconds));
    let mut seconds = preferences.thinking_seconds();
    ui.columns_const(|[left, right]| {
        left.add_space(7.0);
        note(left, &text!("thinking-time-field"));
        if segments(right, &mut seconds, &Preferences::THINKING_SECONDS.map(choice)) {
            preferences.thinking_seconds = seconds;
        }
    });
}

fn edit(ui: &mut Ui, preferences: &mut Preferences) {
    let mut percent = text_size::in_range(preferences.text_size);
    ui.columns_const(|[left, right]| {
        segments(left, &mut preferences.dark, &[(true, text!("dark")), (false, text!("light"))]);
        field(right, &text!("text-size-field"), |ui| {
            if stepper(ui, "text size", &mut percent, text_size::PERCENTS, text_size::STEP) {
                preferences.text_size = percent;
            }
        });
    });
    if let Some(limit) = text_size::limit(ui.ctx(), percent) {
        note(ui, &limit);
    }
    ui.add_space(4.0);
    ui.columns_const(|[left, right]| {
        switch(left, &mut preferences.sound, &text!("option-sound"));
        switch(left, &mut preferences.animation, &text!("option-animation"));
        let mut is_full = left.input(|input| input.viewport().fullscreen) == Some(true);
        if switch(left, &mut is_full, &text!("option-fullscreen")) {
            left.ctx().send_viewport_cmd(ViewportCommand::Fullscreen(is_full));
        }
        switch(left, &mut preferences.turn_board, &text!("option-turn-board"));
        switch(right, &mut preferences.coordinates, &text!("option-coordinates"));
        switch(right, &mut preferences.legal_moves, &text!("option-legal-moves"));
        switch(right, &mut preferences.routes, &text!("option-routes"));
        switch(right, &mut preferences.evaluation, &text!("option-chances"));
    });
}
