//! What a front end can ask of the profiles, and what it is told.

use crate::{
    protocol::Name,
    store::profiles::{Day, ProfileId, ProfilesProblem, PuzzleAttempt, Unrated},
};

/// Those without an id are for the chosen profile. Names come from `ProfilesView::check_name`.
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
}

#[derive(Debug)]
pub(crate) enum ProfileEvent {
    Problem(ProfilesProblem),
    /// The game at the table was rated until now.
    NoLongerRated(Unrated),
    /// So many mistakes of a reviewed game have become puzzles.
    MistakesKept(usize),
}
