//! An exercise's buttons, and the keys that press them.

use egui::{Key, Ui};

use crate::{
    app::learn::{Choice, Sitting, Stage, Subject},
    gui::{
        widgets::*,
        words::{self, Text, text},
    },
    rules::Move,
};

const TALL_ROW: f32 = 42.0;

#[derive(Clone, Copy)]
pub(super) enum Pressed {
    Choose(Choice),
    Pass,
    Retry,
    Restart,
    Reveal,
    Next,
    Back,
}

/// The upper row has what moves the exercise on.
pub(super) fn show(ui: &mut Ui, sitting: &Sitting) -> Option<Pressed> {
    let exercise = &sitting.exercise;
    let (next, reveal) = match sitting.subject() {
        Subject::Lesson { .. } => (text!("exercise-next"), text!("exercise-show-move")),
        Subject::Puzzle(_) => (text!("exercise-next-puzzle"), text!("exercise-show-solution")),
    };
    let reveal = button(reveal, Pressed::Reveal);
    let has_moved = !exercise.shown().turns().is_empty();
    let restart = button(text!("exercise-restart"), Pressed::Restart).enabled(has_moved);
    let mut lower = vec![button(text!("back"), Pressed::Back)];
    let mut upper = Vec::new();
    if exercise.is_over() {
        upper.push(button(next, Pressed::Next).primary());
        lower.push(restart);
    } else if matches!(exercise.stage(), Stage::Refuted(..)) {
        upper.push(button(text!("exercise-retry"), Pressed::Retry).primary());
        lower.push(reveal);
    } else if exercise.choices().is_empty() {
        upper.push(reveal);
        if exercise.shown().start().check(Move::Pass).is_ok() {
            upper.push(button(text!("pass"), Pressed::Pass).enabled(exercise.may_move()));
        }
        lower.push(restart);
    } else {
        upper.extend(exercise.choices().into_iter().map(choice_button));
        lower.push(reveal);
    }
    let pressed = button_row(ui, upper.into_iter().map(|button| button.high(TALL_ROW)));
    pressed.or(button_row(ui, lower))
}

fn choice_button(choice: Choice) -> Button<Pressed> {
    let (label, id) = match choice {
        Choice::Steps(steps) => (Text::verbatim(steps.to_string()), steps.to_string()),
        Choice::Seat(seat) => (words::seat(seat), seat.word().to_owned()),
    };
    button(label, Pressed::Choose(choice)).id(format!("answer-{id}")).primary()
}

/// Enter goes on while the board has no use for it, unless a button has the focus.
pub(super) fn take_enter(ui: &Ui, sitting: &Sitting) -> Option<Pressed> {
    let pressed = match sitting.exercise.stage() {
        Stage::Solved | Stage::Revealed => Pressed::Next,
        Stage::Refuted(..) => Pressed::Retry,
        _ => return None,
    };
    let is_free = ui.memory(|memory| memory.focused().is_none());
    let is_entered = |input: &mut egui::InputState| input.consume_key(input.modifiers, Key::Enter);
    (is_free && ui.input_mut(is_entered)).then_some(pressed)
}
