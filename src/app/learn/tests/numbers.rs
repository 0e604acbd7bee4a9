//! Every number in a lesson's words is counted on its board.

use std::collections::BTreeMap;

use super::{lessons::start, mv};
use crate::{
    ai::{Effect, steps},
    app::learn::{Goal, LESSONS},
    rules::Seat::{self, Blue, Red, Yellow},
};

const WORDS: &str = include_str!("../../../../assets/words/en/lessons.ftl");

fn needs(step: &str, seat: Seat) -> i32 {
    steps(&start(step), seat)
}

fn costs(step: &str, wall: &str) -> i32 {
    Effect::of(&start(step), mv(wall)).rival_steps
}

/// What a step's goal asks a wall to cost.
fn asked(id: &str, number: usize) -> i32 {
    match LESSONS.iter().find(|lesson| lesson.id == id).unwrap().steps[number - 1].goal {
        Goal::Delay(steps) | Goal::FreeDelay(steps) => steps,
        other => panic!("{other:?} asks for no delay"),
    }
}

#[test]
fn every_number_in_the_lessons_is_true() {
    let both = |step| vec![needs(step, Blue), needs(step, Red)];
    assert_eq!(needs("moving-4", Blue), needs("moving-4", Red));
    assert_eq!(needs("race-3", Blue), needs("race-3", Red));
    assert_eq!(needs("token-2", Blue), needs("token-2", Red) + 1);
    assert_eq!(asked("strong", 1), costs("strong-1", "c4v"));
    assert_eq!(asked("strong", 2), costs("strong-2", "e4v"));
    let counted = BTreeMap::from([
        ("moving-4", vec![needs("moving-4", Blue)]),
        ("jumping-1-done", vec![-Effect::of(&start("jumping-1"), mv("d5")).own_steps]),
        ("jumping-3", both("jumping-3")),
        ("walls-2", vec![asked("walls", 2)]),
        ("walls-4", vec![needs("walls-4", Red), needs("walls-4", Blue)]),
        ("race-1-done", vec![needs("race-1", Blue)]),
        ("race-2-done", vec![needs("race-2", Red), needs("race-2", Blue)]),
        ("race-3-done", vec![needs("race-3", Blue)]),
        ("race-4-tip", both("race-4")),
        ("strong-1", vec![asked("strong", 1)]),
        ("strong-2", vec![asked("strong", 2)]),
        ("strong-3", both("strong-3")),
        ("saving-1", both("saving-1")),
        ("saving-2-done", vec![costs("saving-2", "a1h")]),
        ("saving-3-done", vec![costs("saving-3", "a1h")]),
        ("behind-1", vec![needs("behind-2", Blue)]),
        ("behind-1-done", vec![needs("behind-2", Blue), needs("behind-1", Blue)]),
        ("token-3", both("token-3")),
        ("four-1-done", vec![needs("four-1", Red)]),
        ("four-3", vec![needs("four-3", Blue)]),
        ("four-3-tip", vec![needs("four-3", Yellow)]),
    ]);
    let mut stated = BTreeMap::new();
    for (id, words) in WORDS.lines().filter_map(|line| line.split_once(" = ")) {
        let digits = words.split(|letter: char| !letter.is_ascii_digit());
        let numbers: Vec<i32> = digits.filter_map(|digits| digits.parse().ok()).collect();
        if !numbers.is_empty() {
            stated.insert(id, numbers);
        }
    }
    assert_eq!(stated, counted);
}
