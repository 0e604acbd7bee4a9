//! The list of lessons, and the one screen on which lessons and puzzles are played.

mod brief;
mod buttons;
mod exercise;
mod feedback;
mod lessons;
mod panes;

pub(in crate::gui) use exercise::ExerciseScreen;
pub(in crate::gui) use lessons::LessonsScreen;
