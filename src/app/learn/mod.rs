//! Lessons and puzzles, with no window in them.
//!
//! An [`Exercise`] is one position with something to do in it. What can be counted on the board is
//! judged at once (`goal`), and the rest is a [`Question`] for a search on another thread
//! (`referee`). A [`Sitting`] says which exercise is on, and what the profile is to remember of it.

mod course;
mod crowd;
mod exercise;
mod goal;
mod miss;
mod own_mistake;
mod race;
mod referee;
mod sitting;
#[cfg(test)]
mod tests;
mod trainer;

pub(crate) use course::{LESSONS, Topic, next_lesson};
pub(crate) use exercise::{Exercise, Stage};
pub(crate) use goal::{Choice, Goal};
pub(crate) use miss::Miss;
pub(crate) use own_mistake::new_puzzles_from;
pub(crate) use referee::{Question, Ruling};
pub(crate) use sitting::{Sitting, Subject};
pub(crate) use trainer::{Occasion, Pick};
