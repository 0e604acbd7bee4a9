//! A profile for each person at the machine: games, ratings, lessons and puzzles.
//!
//! Nobody writes a profile whole. Each copy of the program hands in [`Change`]s, which are applied
//! to what the file holds at that moment, so two copies lose nothing of each other's.

mod change;
mod day;
mod file;
mod games;
mod learning;
mod profile;
mod rating;
#[cfg(test)]
mod tests;

pub(crate) use change::Change;
pub(crate) use day::Day;
pub(crate) use file::{ProfilesFile, ProfilesProblem};
pub(crate) use games::{
    FinishedGame, GameReport, Opponent, OwnResult, Standing, Unrated, fingerprint, written_moves,
};
pub(crate) use learning::{Learning, OwnPuzzle, PuzzleAttempt, PuzzleRecord};
pub(crate) use profile::{MAX_PROFILES, Profile, ProfileId, Profiles};
pub(crate) use rating::Rating;
