//! What a front end can ask of the profiles, and what it is told.

use crate::{
    protocol::Name,
    store::profiles::{Day, OwnPuzzle, ProfileId, ProfilesProblem, PuzzleAttempt, Unrated},
};

/// Those without an id are for the chosen profile. Names come from `ProfilesView::check_name`.
#[allow(dead_code, reason = "the lessons and puzzles will send theirs")]
pub(crate) enum ProfileCommand {
    /// Makes a profile, and chooses it.
    Create(Name),
    Choose(ProfileId),
    Rename(ProfileId, Name),
    Remove(ProfileId),
    /// Reads what other copies have written, and looks for an unfinished game.
    Refresh,
    FinishLesson(String),
    AttemptPuzzle(PuzzleAttempt),
    SolveDaily(Day),
    AddOwnPuzzle(OwnPuzzle),
}

#[derive(Debug)]
pub(crate) enum ProfileEvent {
    Problem(ProfilesProblem),
    /// The game at the table was rated until now.
    NoLongerRated(Unrated),
}
