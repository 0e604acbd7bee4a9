//! The controls of someone who watches AIs play each other.

use std::time::Duration;

use egui::Ui;

use super::offers::pause_button;
use crate::{
    app::{Command, GameView, Watching},
    gui::{
        action::Action,
        widgets::*,
        words::{self, Text, text},
    },
};

const PACES_MS: [u64; 6] = [0, 500, 1_000, 2_000, 4_000, 8_000];

pub(super) fn show(ui: &mut Ui, game: &GameView, watching: Watching) -> Option<Action> {
    let shown = ui.horizontal(|ui| {
        let pause = pause_button(game, |action| action).wide(66.0).show(ui);
        let step = button(text!("step"), Action::send(Command::Step)).tooltip(text!("about-step"));
        let step = step.enabled(!game.is_stopped && !watching.is_stepping).wide(50.0).show(ui);
        pause.or(step).or(choose_pace(ui, watching.pace))
    });
    shown.inner
}

fn choose_pace(ui: &mut Ui, pace: Duration) -> Option<Action> {
    let pace_ms = pace.as_millis() as u64;
    let nearest = PACES_MS.into_iter().min_by_key(|offered| offered.abs_diff(pace_ms))?;
    let mut chosen = None;
    drop_down(ui, "speed", &label(nearest), |ui| {
        for offered in PACES_MS {
            if list_item(ui, &label(offered), offered == nearest) {
                chosen = Some(Action::send(Command::SetPace(Duration::from_millis(offered))));
            }
        }
    });
    chosen
}

fn label(pace_ms: u64) -> Text {
    match pace_ms {
        0 => text!("speed-instant"),
        _ => text!("speed-per-move", time = words::duration(pace_ms)),
    }
}
