//! The app's notices, problems and failures.

use super::{
    ai::written_name,
    engine::engine_error,
    formats::{file_name, whole_path},
    message::{Text, text},
    net::{address_error, dial_failure, net_notice, net_problem},
    rules::illegal_try,
    session::{denied, guest_failure, session_notice},
    store::{file_error, identity_error},
};
use crate::app::{Notice, Problem, SaveFailure, TableFailure, facts::Offer};

pub(in crate::gui) fn notice(notice: &Notice) -> Text {
    match notice {
        Notice::Session(notice) => session_notice(notice),
        Notice::Net(notice) => net_notice(notice),
        Notice::UndoDeclined => text!("undo-declined"),
        Notice::OfferDeclined(Offer::Draw) => text!("draw-declined"),
        Notice::OfferDeclined(_) => text!("pause-declined"),
        Notice::DrawOfferLapsed => text!("draw-offer-lapsed"),
        Notice::PremoveDropped { mv, reason } => {
            text!("premove-dropped", mv = mv, reason = illegal_try(*mv, *reason))
        }
        Notice::OutOfTime(name) => text!("out-of-time", name = written_name(name.as_str())),
        Notice::SeatGiven { seat, name } => {
            text!("seat-given", seat = seat, name = written_name(name.as_str()))
        }
        Notice::FileKeptAside { path, kept_as } => {
            text!("file-kept-aside", name = file_name(path), other = file_name(kept_as))
        }
        Notice::FileInUse { path, saved_as } => {
            text!("file-in-use", name = file_name(path), other = file_name(saved_as))
        }
        Notice::OtherVersionKept => text!("other-version-kept"),
        Notice::ResumedFromAutosave { turns } => text!("resumed-from-autosave", turn = turns),
    }
}

pub(in crate::gui) fn problem(problem: &Problem) -> Text {
    match problem {
        Problem::Denied(why) => denied(why),
        Problem::Net(problem) => net_problem(problem),
        Problem::BadAddress(error) => address_error(error),
        Problem::NoTable => text!("no-table"),
        Problem::HostOnly => text!("host-only"),
        Problem::GuestOnly => text!("guest-only"),
        Problem::PlayerGone => text!("player-gone"),
        Problem::NotYourTurn(seat) => text!("not-your-turn", seat = seat),
        Problem::NothingToUndo => text!("nothing-to-undo"),
        Problem::UndoAlreadyAsked => text!("undo-already-asked"),
        Problem::NothingToRedo => text!("nothing-to-redo"),
        Problem::NoUndoToAnswer => text!("no-undo-to-answer"),
        Problem::AiPlaysOn(name) => text!("ai-plays-on", name = written_name(name.as_str())),
        Problem::EngineFailed { seat, error } => {
            text!("seat-cannot-play", seat = seat, reason = engine_error(error))
        }
        Problem::AutosaveFailed { path, error } => {
            text!("autosave-failed", path = whole_path(path), cause = file_error(error))
        }
        Problem::KeyNotKept { folder, error } => {
            text!("key-not-kept", path = whole_path(folder), cause = identity_error(error))
        }
        Problem::TableNotRestored(error) => text!("table-not-restored", cause = file_error(error)),
        Problem::KeyDamaged(path) => text!("key-damaged", path = whole_path(path)),
    }
}

pub(in crate::gui) fn save_failure(failure: &SaveFailure) -> Text {
    match failure {
        SaveFailure::NoGame => text!("no-game-to-save"),
        SaveFailure::CannotWrite { path, error } => {
            text!("cannot-save", path = whole_path(path), cause = file_error(error))
        }
    }
}

pub(in crate::gui) fn table_failure(failure: &TableFailure) -> Text {
    match failure {
        TableFailure::BadAddress(error) => address_error(error),
        TableFailure::Net(problem) => net_problem(problem),
        TableFailure::Unreachable(failure) => dial_failure(failure),
        TableFailure::NotAHost { address } => text!("not-a-host", address = address),
        TableFailure::Guest(failure) => guest_failure(failure),
        TableFailure::Engine(error) => engine_error(error),
    }
}
