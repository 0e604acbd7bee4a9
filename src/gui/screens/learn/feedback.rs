//! What the box below the board says of the last try.

use egui::{Context, Rect};

use crate::{
    app::learn::{Exercise, Miss, Stage},
    gui::{
        parts::help_box::Help,
        platform::describe,
        words::{self, Text, text},
    },
};

pub(super) fn on(exercise: &Exercise) -> Help {
    let (shown, missed) = (exercise.shown(), text!("exercise-missed"));
    match *exercise.stage() {
        Stage::Asking if !exercise.choices().is_empty() => {
            Help::new(text!("exercise-question"), text!("exercise-how-to-answer"))
        }
        Stage::Asking if shown.turns().is_empty() => {
            let has_walls = shown.position().walls_left(exercise.player()) > 0;
            let how = if has_walls {
                text!("exercise-how-to-move")
            } else {
                text!("exercise-how-to-step")
            };
            Help::new(text!("exercise-your-move"), how)
        }
        Stage::Asking => Help::new(text!("exercise-good-move"), text!("exercise-go-on")),
        Stage::Advised(Some(mv)) => {
            Help::new(text!("exercise-shown"), text!("exercise-shown-move", mv = mv))
        }
        Stage::Advised(None) => Help::new(text!("exercise-shown"), text!("exercise-shown-routes")),
        Stage::Searching(_) => Help::new(text!("exercise-thinking"), text!("hint-thinking")),
        Stage::Defending => Help::new(text!("exercise-good-move"), text!("exercise-watch")),
        Stage::Missed(miss) => Help::warning(missed, words::miss(miss)),
        Stage::Refuted(miss, _) => Help::warning(missed, refutation(exercise, miss)),
        Stage::Solved if shown.position().winner().is_some() => {
            Help::new(text!("exercise-won"), text!("exercise-press-next"))
        }
        Stage::Solved => Help::new(text!("exercise-solved"), text!("exercise-press-next")),
        Stage::Revealed => Help::new(text!("exercise-solution"), Text::verbatim(moves(exercise))),
    }
}

/// Tells `--describe` once an answer that was asked for is all on the board.
pub(super) fn name_answer(ctx: &Context, area: Rect, exercise: &Exercise) {
    match exercise.stage() {
        Stage::Advised(_) => describe::name(ctx, area, || "advice".to_owned()),
        Stage::Revealed if !exercise.has_moves_to_show() => {
            describe::name(ctx, area, || format!("solution {}", moves(exercise)));
        }
        _ => {}
    }
}

fn moves(exercise: &Exercise) -> String {
    let moves = exercise.solution().iter().map(ToString::to_string);
    Vec::from_iter(moves).join("  ")
}

/// The reason, and once all that follows the try has been shown, where that has led.
fn refutation(exercise: &Exercise, miss: Miss) -> Text {
    let (reason, position) = (words::miss(miss), exercise.shown().position());
    let Miss::Loses { rival, .. } = miss else { return reason };
    let end = match (position.distance(rival), position.distance(exercise.player())) {
        _ if exercise.has_moves_to_show() => return reason,
        _ if position.winner().is_some() => text!("miss-beaten", rival = rival),
        (Some(steps), Some(own)) => text!("miss-race", rival = rival, steps = steps, own = own),
        _ => return reason,
    };
    Text::verbatim(format!("{}\n{}", &*reason, &*end))
}
