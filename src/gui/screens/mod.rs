//! The screens. None knows of another: each names where it leads by an action.

mod editor;
mod file_of_games;
mod join;
mod learn;
mod library;
mod lobby;
mod play;
mod progress;
mod start;
mod study;

pub(super) use editor::EditorScreen;
pub(super) use file_of_games::FileOfGamesScreen;
pub(super) use join::JoinScreen;
pub(super) use learn::{ExerciseScreen, LessonsScreen};
pub(super) use library::LibraryScreen;
pub(super) use lobby::LobbyScreen;
pub(super) use play::PlayScreen;
pub(super) use progress::ProgressScreen;
pub(super) use start::StartScreen;
pub(super) use study::StudyScreen;
