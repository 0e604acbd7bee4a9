mod lessons;
mod numbers;
mod puzzles;

use std::sync::atomic::AtomicBool;

use super::{Exercise, Stage};
use crate::{ai::Limits, rules::Move};

static NEVER: AtomicBool = AtomicBool::new(false);

fn mv(name: &str) -> Move {
    name.parse().unwrap()
}

/// Does what the app and the window would: runs any search, and shows the moves that are coming.
fn settle(exercise: &mut Exercise) {
    if let Some(question) = exercise.question() {
        exercise.take_ruling(question.rule(&Limits::nodes(20_000), &NEVER).unwrap());
    }
    while exercise.has_moves_to_show() {
        exercise.show_next();
    }
}

fn play(exercise: &mut Exercise, mv: Move) -> Stage {
    exercise.play(mv);
    settle(exercise);
    exercise.stage().clone()
}
