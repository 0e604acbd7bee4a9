//! The games of the library, and what comes of changing it.

use super::{
    ai::written_name,
    formats::{file_name, versus, whole_path},
    message::{Text, text},
    rules::seat,
    store::file_error,
};
use crate::{
    app::facts::{Exported, Facts, LibraryError},
    rules::{GameResult, Seat},
};

fn name(facts: &Facts, of: Seat) -> Option<Text> {
    let name = facts.names.get(of.index()).filter(|name| !name.is_empty())?;
    Some(written_name(name))
}

pub(in crate::gui) fn player_names(facts: &Facts) -> Text {
    versus(facts.settings.seats().map(|of| name(facts, of).unwrap_or_else(|| seat(of))))
}

pub(in crate::gui) fn game_result(facts: &Facts) -> Text {
    match facts.result {
        None => text!("game-unfinished"),
        Some(GameResult::Drawn) => text!("game-drawn"),
        Some(GameResult::Won(winner)) => match name(facts, winner) {
            Some(name) => text!("game-won-as", name = name, seat = seat(winner)),
            None => text!("game-won", name = seat(winner)),
        },
    }
}

pub(in crate::gui) fn games_exported(exported: &Exported) -> Text {
    let games = text!("game-count", count = exported.games);
    let skipped = text!("game-count", count = exported.skipped);
    let written = match &exported.files[..] {
        [] => return text!("games-not-exported", games = skipped),
        [only] => text!("games-exported", games = games, path = whole_path(only)),
        [first, ..] => {
            let (files, path) = (exported.files.len(), whole_path(first));
            text!("games-exported-in-parts", games = games, files = files, path = path)
        }
    };
    match exported.skipped {
        0 => written,
        _ => text!("games-skipped", games = skipped, rest = written),
    }
}

pub(in crate::gui) fn library_error(error: &LibraryError) -> Text {
    match error {
        LibraryError::File { path, error } => {
            text!("library-cannot-change", path = whole_path(path), cause = file_error(error))
        }
        LibraryError::Busy => text!("library-busy"),
        LibraryError::BeingPlayed(path) => text!("library-being-played", name = file_name(path)),
        LibraryError::Gone => text!("library-gone"),
        LibraryError::NewerTitles => text!("library-newer-titles"),
    }
}
