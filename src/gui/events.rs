//! What the window does about each of the app's events, and about a dropped file.

use std::path::PathBuf;

use super::{
    action::{Action, DialogRequest, ScreenRequest},
    view::WindowView,
    words::{self, text},
};
use crate::{
    app::{
        Command, Event, FileCommand, FileEvent, History, LibraryEvent, ResumeRequest, Source,
        facts::Opened, progress::ProfileEvent, study::StudyEvent,
    },
    picture::PictureFormat,
    rules::Notation,
};

pub(super) fn react(event: Event, view: &WindowView) -> Vec<Action> {
    let action = match event {
        Event::Changed => return Vec::new(),
        Event::File(event) => return react_to_file(event, view),
        // The study board that it answers has been left.
        Event::Study(StudyEvent::Kept { path, result: Err(error), .. }) => {
            Action::Problem(words::study_not_saved(&path, &error))
        }
        Event::Study(_) => return Vec::new(),
        Event::Profile(ProfileEvent::Problem(problem)) if problem.is_repair() => {
            Action::Open(DialogRequest::ProfilesRepaired(words::profiles_problem(&problem)))
        }
        Event::Profile(ProfileEvent::Problem(problem)) => {
            Action::Problem(words::profiles_problem(&problem))
        }
        Event::Profile(ProfileEvent::NoLongerRated(reason)) => {
            Action::Notice(words::unrated(reason))
        }
        Event::Profile(ProfileEvent::MistakesKept(count)) => {
            Action::Notice(text!("trainer-mistakes-kept", count = count))
        }
        Event::Notice(notice) => Action::Notice(words::notice(&notice)),
        Event::Problem(problem) => Action::Problem(words::problem(&problem)),
        Event::Refused(mv, why) => {
            Action::Problem(text!("move-refused", mv = mv, reason = words::illegal_move(why)))
        }
        Event::Saved(path) => Action::Notice(text!("saved-as", name = words::file_name(&path))),
        Event::SaveFailed(failure) => {
            let reason = words::save_failure(&failure);
            Action::Open(DialogRequest::SaveFailed { reason, then: None })
        }
        Event::AlreadyFinished(history) => {
            Action::go_to(ScreenRequest::StudyGame { history, turns: None })
        }
    };
    vec![action]
}

fn react_to_file(event: FileEvent, view: &WindowView) -> Vec<Action> {
    let action = match event {
        FileEvent::Opened { source, result: Ok(opened) } => return show_opened(&source, opened),
        FileEvent::Opened { source, result: Err(error) } => {
            Action::Open(DialogRequest::CannotOpen(source, error.into()))
        }
        FileEvent::StudyOpened { record, path } => {
            Action::go_to(ScreenRequest::SavedStudy { record, path })
        }
        FileEvent::Library(event) => react_to_library(&event),
        FileEvent::GamesExported(exported) if exported.skipped > 0 => {
            Action::Problem(words::games_exported(&exported))
        }
        FileEvent::GamesExported(exported) => Action::Notice(words::games_exported(&exported)),
        FileEvent::Interrupted(_) if view.table().is_some() => return Vec::new(),
        FileEvent::Interrupted(save) => Action::Open(DialogRequest::Interrupted(save)),
        FileEvent::Exported { path, result: Ok(()) } if PictureFormat::of_path(&path).is_some() => {
            Action::Notice(text!("exported-picture", path = words::whole_path(&path)))
        }
        FileEvent::Exported { path, result: Ok(()) } => {
            Action::Notice(text!("exported", path = words::whole_path(&path)))
        }
        FileEvent::Exported { path, result: Err(error) } => {
            let (name, cause) = (words::file_name(&path), words::file_error(&error));
            Action::Problem(text!("cannot-write", name = name, cause = cause))
        }
        FileEvent::PictureImported { seat, path, result: Ok(picture) } => {
            let notice = Action::Notice(text!("picture-set", name = words::file_name(&path)));
            return vec![Action::SetPicture(seat, Some(picture)), notice];
        }
        FileEvent::PictureImported { path, result: Err(error), .. } => {
            Action::Problem(words::picture_error(&path, &error))
        }
        FileEvent::Diagnostics(contents) => {
            Action::Copy { contents, notice: text!("copied-diagnostics") }
        }
    };
    vec![action]
}

fn react_to_library(event: &LibraryEvent) -> Action {
    match event {
        LibraryEvent::Deleted(count) => Action::Notice(text!("games-deleted", count = count)),
        LibraryEvent::Restored(count) => Action::Notice(text!("games-restored", count = count)),
        LibraryEvent::Failed(error) => Action::Problem(words::library_error(error)),
        LibraryEvent::NotKept(error) => {
            Action::Problem(text!("library-not-kept", reason = words::library_error(error)))
        }
    }
}

fn show_opened(source: &Source, opened: Opened) -> Vec<Action> {
    let mut records = match opened {
        // Resuming would show it too, but close the list that it was chosen from.
        Opened::Save(save) if save.log.game().outcome().is_some() => {
            let history = History::of_save(&save).into();
            return vec![Action::go_to(ScreenRequest::StudyGame { history, turns: None })];
        }
        Opened::Save(save) => return vec![Action::Resume(ResumeRequest::new(save))],
        Opened::Records(records) => records,
    };
    let warnings = words::record_warnings(&records);
    let mut actions = vec![match records.len() {
        1 => Action::go_to(ScreenRequest::StudyRecord(records.remove(0).into())),
        _ => {
            let name = match source {
                Source::File(path) => words::file_name(path),
                Source::Text(_) => text!("pasted-games"),
            };
            Action::go_to(ScreenRequest::FileOfGames { name, records })
        }
    }];
    if let Some(warnings) = warnings {
        actions.push(Action::Open(DialogRequest::RecordWarnings(warnings)));
    }
    actions
}

/// At a table a dropped file can only be a picture, so that a slip does not end the game.
pub(super) fn take_dropped(path: PathBuf, view: &WindowView) -> Action {
    const PICTURES: [&str; 7] = ["png", "jpg", "jpeg", "gif", "bmp", "webp", "heic"];
    let ending = path.extension().unwrap_or_default();
    if view.table().is_none() && !PICTURES.iter().any(|known| ending.eq_ignore_ascii_case(known)) {
        return Action::read_game(Source::File(path), Notation::Standard);
    }
    let own_seats = view.own_seats();
    let turn = view.game().map(|game| game.history.game.position().turn());
    match turn.filter(|turn| own_seats.contains(turn)).or(own_seats.first().copied()) {
        Some(seat) => Action::send(Command::File(FileCommand::ImportPicture { seat, path })),
        None => Action::Problem(text!("picture-has-no-token")),
    }
}
