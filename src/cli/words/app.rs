//! The terminal's sentences for the app's notices, problems and failures.

use std::path::Path;

use super::{net, session};
use crate::{
    app::{Notice, Problem, SaveFailure, TableFailure},
    protocol::Offer,
};

pub(in crate::cli) fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Session(notice) => session::notice(notice),
        Notice::Net(notice) => net::notice(notice),
        Notice::UndoDeclined => "The undo was declined.".into(),
        Notice::OfferDeclined(Offer::Draw) => "The draw was declined.".into(),
        Notice::OfferDeclined(_) => "The pause was declined.".into(),
        Notice::DrawOfferLapsed => {
            "The game has moved on, so your offer of a draw has lapsed.".into()
        }
        Notice::PremoveDropped { mv, reason } => format!("The premove {mv} is dropped: {reason}."),
        Notice::OutOfTime(name) => format!("{name} has run out of time, and is out of the game."),
        Notice::SeatGiven { seat, name } => format!("The host has given {seat}'s seat to {name}."),
        Notice::FileKeptAside { path, kept_as } => {
            format!("What {} held is now kept as {}.", file_name(path), file_name(kept_as))
        }
        Notice::FileInUse { path, saved_as } => format!(
            "Another game is being saved to {}, so this one is saved as {}.",
            file_name(path),
            file_name(saved_as)
        ),
        Notice::OtherVersionKept => {
            "The other version of this game is now kept as a separate save.".into()
        }
        Notice::ResumedFromAutosave { turns } => format!(
            "Playing on from your autosave of this game, which has reached turn {turns}. --rewind prevents this."
        ),
    }
}

pub(in crate::cli) fn problem(problem: &Problem) -> String {
    match problem {
        Problem::Denied(denied) => session::denied(denied),
        Problem::Net(problem) => net::problem(problem),
        Problem::BadAddress(error) => error.to_string(),
        Problem::NoTable => "There is no game or lobby.".into(),
        Problem::HostOnly => "Only the host can do that.".into(),
        Problem::GuestOnly => "Only a guest can do that.".into(),
        Problem::PlayerGone => "That player is no longer connected.".into(),
        Problem::NotYourTurn(seat) => format!("It is {seat}'s turn."),
        Problem::NothingToUndo => "There is no move of yours to take back now.".into(),
        Problem::UndoAlreadyAsked => "An undo has already been asked for in this turn.".into(),
        Problem::NothingToRedo => "There is nothing to redo.".into(),
        Problem::NoUndoToAnswer => {
            "Nobody is waiting for you to agree to an undo or an offer.".into()
        }
        Problem::AiPlaysOn(name) => format!("{name} expects to win, and declines the draw."),
        Problem::EngineFailed { seat, error } => format!("{seat} cannot play: {error}."),
        Problem::AutosaveFailed { path, error } => format!(
            "Cannot save to {}: {error}. The game goes on, and each move tries again.",
            path.display()
        ),
        Problem::KeyNotKept { folder, error } => format!(
            "Your player key cannot be kept in {}: {error}. You can play, but after a restart the host must give you your seat again.",
            folder.display()
        ),
        Problem::TableNotRestored(error) => format!(
            "The table of this game cannot be restored ({error}), so it has a new address, and no password unless you give one."
        ),
        Problem::KeyDamaged(path) => format!(
            "Your player key {} is damaged, so another is used, which holds no seat in your earlier games. Restore the file from a backup, or delete it and ask the host to give you your seat again.",
            path.display()
        ),
    }
}

pub(in crate::cli) fn save_failure(failure: &SaveFailure) -> String {
    match failure {
        SaveFailure::NoGame => "There is no game to save.".into(),
        SaveFailure::CannotWrite { path, error } => {
            format!("Cannot save to {}: {error}.", path.display())
        }
    }
}

pub(in crate::cli) fn table_failure(failure: &TableFailure) -> String {
    match failure {
        TableFailure::BadAddress(error) => error.to_string(),
        TableFailure::Net(problem) => net::problem(problem),
        TableFailure::Unreachable(failure) => net::dial_failure(failure),
        TableFailure::NotAHost { address } => format!(
            "Something answered at {address}, but it is not hosting a Quoridor game. Check the address and the port."
        ),
        TableFailure::Guest(failure) => session::guest_failure(failure),
        TableFailure::Engine(error) => format!("Cannot play on: {}.", **error),
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
