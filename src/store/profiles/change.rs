//! Everything that can happen to the profiles.

use super::{
    day::Day,
    games::GameReport,
    learning::{OwnPuzzle, PuzzleAttempt},
    profile::{ProfileId, Profiles},
};
use crate::protocol::Name;

/// Something that happens to one profile. It reads no clock and draws no lot, so it does the same
/// to the profiles in memory and to those in the file.
#[derive(Clone, Debug)]
pub(crate) enum Change {
    Create(Name),
    Choose,
    Rename(Name),
    Remove,
    OfferLessons,
    FinishLesson(String),
    AttemptPuzzle(PuzzleAttempt),
    SolveDaily(Day),
    AddOwnPuzzle(OwnPuzzle),
    Game(Box<GameReport>),
    /// Help was asked for in the game with this id.
    Hint(String),
    /// A game has been reviewed. This goes to whoever played it.
    Accuracy {
        fingerprint: String,
        by_seat: [Option<u8>; 4],
    },
}

impl Change {
    pub(crate) fn apply(&self, id: ProfileId, profiles: &mut Profiles) {
        match (self, profiles.get_mut(id)) {
            (Self::Create(name), _) => profiles.create(id, name.clone()),
            (Self::Choose, _) => profiles.choose(id),
            (Self::Remove, _) => profiles.remove(id),
            (Self::Accuracy { fingerprint, by_seat }, _) => {
                for profile in profiles.all_mut() {
                    profile.games.note_accuracy(fingerprint, *by_seat);
                }
            }
            (_, None) => tracing::info!("a change is for a profile that has been removed"),
            (Self::Rename(name), Some(profile)) => profile.name = Some(name.clone()),
            (Self::OfferLessons, Some(profile)) => profile.was_offered_lessons = true,
            (Self::FinishLesson(lesson), Some(profile)) => {
                profile.learning.lessons.insert(lesson.clone());
            }
            (Self::AttemptPuzzle(attempt), Some(profile)) => {
                profile.learning.record_attempt(attempt);
            }
            (Self::SolveDaily(day), Some(profile)) => {
                profile.learning.daily_solved.insert(*day);
            }
            (Self::AddOwnPuzzle(puzzle), Some(profile)) => profile.learning.add_own_puzzle(puzzle),
            (Self::Game(report), Some(profile)) => profile.games.take_report(report),
            (Self::Hint(game), Some(profile)) => profile.games.note_hint(game),
        }
    }
}
