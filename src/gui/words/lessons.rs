//! The words of each lesson.

use super::message::{Text, text};
use crate::app::learn::Topic;

/// A step's task, its tip, and what there is to learn from it.
pub(in crate::gui) type StepWords = [Text; 3];

/// A lesson's title, and a line about it.
pub(in crate::gui) fn lesson_title(topic: Topic) -> (Text, Text) {
    match topic {
        Topic::Moving => (text!("lesson-moving"), text!("lesson-moving-about")),
        Topic::Jumping => (text!("lesson-jumping"), text!("lesson-jumping-about")),
        Topic::Walls => (text!("lesson-walls"), text!("lesson-walls-about")),
        Topic::Edges => (text!("lesson-edges"), text!("lesson-edges-about")),
        Topic::Race => (text!("lesson-race"), text!("lesson-race-about")),
        Topic::Strong => (text!("lesson-strong"), text!("lesson-strong-about")),
        Topic::Saving => (text!("lesson-saving"), text!("lesson-saving-about")),
        Topic::Behind => (text!("lesson-behind"), text!("lesson-behind-about")),
        Topic::Route => (text!("lesson-route"), text!("lesson-route-about")),
        Topic::Groove => (text!("lesson-groove"), text!("lesson-groove-about")),
        Topic::Token => (text!("lesson-token"), text!("lesson-token-about")),
        Topic::Four => (text!("lesson-four"), text!("lesson-four-about")),
    }
}

pub(in crate::gui) fn lesson_steps(topic: Topic) -> Vec<StepWords> {
    match topic {
        Topic::Moving => moving(),
        Topic::Jumping => jumping(),
        Topic::Walls => walls(),
        Topic::Edges => edges(),
        Topic::Race => race(),
        Topic::Strong => strong(),
        Topic::Saving => saving(),
        Topic::Behind => behind(),
        Topic::Route => route(),
        Topic::Groove => groove(),
        Topic::Token => token(),
        Topic::Four => four(),
    }
}

fn moving() -> Vec<StepWords> {
    vec![
        [text!("moving-1"), text!("moving-1-tip"), text!("moving-1-done")],
        [text!("moving-2"), text!("moving-2-tip"), text!("moving-2-done")],
        [text!("moving-3"), text!("moving-3-tip"), text!("moving-3-done")],
        [text!("moving-4"), text!("moving-4-tip"), text!("moving-4-done")],
    ]
}

fn jumping() -> Vec<StepWords> {
    vec![
        [text!("jumping-1"), text!("jumping-1-tip"), text!("jumping-1-done")],
        [text!("jumping-2"), text!("jumping-2-tip"), text!("jumping-2-done")],
        [text!("jumping-3"), text!("jumping-3-tip"), text!("jumping-3-done")],
    ]
}

fn walls() -> Vec<StepWords> {
    vec![
        [text!("walls-1"), text!("walls-1-tip"), text!("walls-1-done")],
        [text!("walls-2"), text!("walls-2-tip"), text!("walls-2-done")],
        [text!("walls-3"), text!("walls-3-tip"), text!("walls-3-done")],
        [text!("walls-4"), text!("walls-4-tip"), text!("walls-4-done")],
    ]
}

fn edges() -> Vec<StepWords> {
    vec![
        [text!("edges-1"), text!("edges-1-tip"), text!("edges-1-done")],
        [text!("edges-2"), text!("edges-2-tip"), text!("edges-2-done")],
        [text!("edges-3"), text!("edges-3-tip"), text!("edges-3-done")],
        [text!("edges-4"), text!("edges-4-tip"), text!("edges-4-done")],
    ]
}

fn race() -> Vec<StepWords> {
    vec![
        [text!("race-1"), text!("race-1-tip"), text!("race-1-done")],
        [text!("race-2"), text!("race-2-tip"), text!("race-2-done")],
        [text!("race-3"), text!("race-3-tip"), text!("race-3-done")],
        [text!("race-4"), text!("race-4-tip"), text!("race-4-done")],
    ]
}

fn strong() -> Vec<StepWords> {
    vec![
        [text!("strong-1"), text!("strong-1-tip"), text!("strong-1-done")],
        [text!("strong-2"), text!("strong-2-tip"), text!("strong-2-done")],
        [text!("strong-3"), text!("strong-3-tip"), text!("strong-3-done")],
    ]
}

fn saving() -> Vec<StepWords> {
    vec![
        [text!("saving-1"), text!("saving-1-tip"), text!("saving-1-done")],
        [text!("saving-2"), text!("saving-2-tip"), text!("saving-2-done")],
        [text!("saving-3"), text!("saving-3-tip"), text!("saving-3-done")],
        [text!("saving-4"), text!("saving-4-tip"), text!("saving-4-done")],
    ]
}

fn behind() -> Vec<StepWords> {
    vec![
        [text!("behind-1"), text!("behind-1-tip"), text!("behind-1-done")],
        [text!("behind-2"), text!("behind-2-tip"), text!("behind-2-done")],
        [text!("behind-3"), text!("behind-3-tip"), text!("behind-3-done")],
    ]
}

fn route() -> Vec<StepWords> {
    vec![
        [text!("route-1"), text!("route-1-tip"), text!("route-1-done")],
        [text!("route-2"), text!("route-2-tip"), text!("route-2-done")],
        [text!("route-3"), text!("route-3-tip"), text!("route-3-done")],
    ]
}

fn groove() -> Vec<StepWords> {
    vec![
        [text!("groove-1"), text!("groove-1-tip"), text!("groove-1-done")],
        [text!("groove-2"), text!("groove-2-tip"), text!("groove-2-done")],
        [text!("groove-3"), text!("groove-3-tip"), text!("groove-3-done")],
    ]
}

fn token() -> Vec<StepWords> {
    vec![
        [text!("token-1"), text!("token-1-tip"), text!("token-1-done")],
        [text!("token-2"), text!("token-2-tip"), text!("token-2-done")],
        [text!("token-3"), text!("token-3-tip"), text!("token-3-done")],
    ]
}

fn four() -> Vec<StepWords> {
    vec![
        [text!("four-1"), text!("four-1-tip"), text!("four-1-done")],
        [text!("four-2"), text!("four-2-tip"), text!("four-2-done")],
        [text!("four-3"), text!("four-3-tip"), text!("four-3-done")],
    ]
}
