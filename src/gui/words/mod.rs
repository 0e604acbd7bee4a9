//! Everything that the window says. The sentences are in the Fluent files of `assets/words`, and
//! the files here choose among them for the facts of each lower module.

mod ai;
mod app;
mod catalogue;
mod engine;
mod formats;
mod languages;
mod learn;
mod lessons;
mod library;
mod message;
mod net;
mod progress;
mod protocol;
mod records;
mod rules;
mod session;
mod store;
mod study;

pub(super) use ai::ai;
pub(super) use app::{notice, problem, save_failure, table_failure};
pub(super) use catalogue::Language;
pub(super) use engine::engine_error;
pub(super) use formats::{
    date, date_and_time, duration, file_name, list, percent, time_of_day, versus, whole_path,
};
pub(super) use languages::translate_default_names;
pub(super) use learn::{miss, theme};
pub(super) use lessons::{lesson_steps, lesson_title};
pub(super) use library::{game_result, games_exported, library_error, player_names};
pub(super) use message::{Text, text};
pub(super) use net::net_problem;
pub(super) use progress::{name_refusal, opponent, profile_name, profiles_problem, unrated};
pub(super) use protocol::{happening, name_in_game, player_name};
pub(super) use records::{name_in_record, notation, position_error, record_warnings};
pub(super) use rules::{
    ending, illegal_move, illegal_try, notation_error, outcome_title, resignation, rule_set, seat,
    settings, time_control,
};
pub(super) use session::{blocker, denied};
pub(super) use store::{file_error, open_error, picture_error, preferences_problem};
pub(super) use study::{criticism, edit_error, effect, ink, reason, study_not_saved};
