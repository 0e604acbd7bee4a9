//! Players, what a game's log notes, and what it or its host refuses.

use super::{
    ai::written_name,
    message::{Text, text},
    records::position_error,
    rules::{self, illegal_move},
};
use crate::{
    app::{
        History, UNNAMED_ENGINE,
        facts::{EntryError, Fault, Feature, Happening, Player, PlayerKind, Refusal},
    },
    rules::Seat,
};

pub(in crate::gui) fn player_name(player: &Player) -> Text {
    match player.kind {
        PlayerKind::Builtin { .. } => written_name(player.name.as_str()),
        PlayerKind::Program if player.name.as_str() == UNNAMED_ENGINE => text!("unnamed-engine"),
        PlayerKind::Program | PlayerKind::Person => Text::verbatim(player.name.to_string()),
    }
}

pub(in crate::gui) fn name_in_game(history: &History, seat: Seat) -> Text {
    match history.players.get(seat.index()) {
        Some(player) => player_name(player),
        None => rules::seat(seat),
    }
}

pub(in crate::gui) fn happening(happening: &Happening) -> Text {
    match happening {
        Happening::Started => text!("log-started"),
        Happening::Resigned(seat) => text!("log-resigned", seat = seat),
        Happening::OutOfTime(seat) => text!("log-out-of-time", seat = seat),
        Happening::DrawAgreed => text!("log-draw-agreed"),
        Happening::Undone(turns) => text!("log-undone", turns = turns),
        Happening::Seated(seat, name) => {
            text!("log-seated", seat = seat, name = written_name(name.as_str()))
        }
        Happening::Resumed => text!("log-resumed"),
    }
}

/// What needs a feature, as a player knows it.
pub(super) fn feature(feature: Feature) -> Text {
    match feature {
        Feature::Rename => text!("feature-rename"),
        Feature::Clock => text!("feature-clock"),
        Feature::Handicap => text!("feature-handicap"),
        Feature::Offers => text!("feature-offers"),
        Feature::Unknown => text!("feature-unknown"),
    }
}

pub(super) fn refusal(refusal: Refusal) -> Text {
    match refusal {
        Refusal::PasswordNeeded => text!("refused-password-needed"),
        Refusal::WrongPassword => text!("refused-wrong-password"),
        Refusal::Full => text!("refused-full"),
        Refusal::NoSpectators => text!("refused-no-spectators"),
        Refusal::Removed => text!("refused-removed"),
        Refusal::SameKey => text!("refused-same-key"),
        Refusal::BadKey => text!("refused-bad-key"),
        Refusal::Flooding => text!("refused-flooding"),
        Refusal::Version => text!("refused-version"),
    }
}

pub(super) fn fault(fault: &Fault) -> Text {
    match fault {
        Fault::Unreadable(_) => text!("fault-unreadable"),
        Fault::Replayed => text!("fault-replayed"),
        Fault::Forged(seat) => text!("fault-forged", seat = seat),
        Fault::OutOfTurn(seat) => text!("fault-out-of-turn", seat = seat),
        Fault::Illegal { mv, reason } => {
            text!("move-refused", mv = mv, reason = illegal_move(*reason))
        }
        Fault::NoSuchSeat(seat) => text!("fault-no-such-seat", seat = seat),
        Fault::SeatCount => text!("fault-seat-count"),
        Fault::Position(error) => text!("position-refused", reason = position_error(error)),
        Fault::EarlyTimeOut => text!("fault-early-time-out"),
        Fault::LateMove(seat) => text!("fault-late-move", seat = seat),
        Fault::Overcharged => text!("fault-overcharged"),
        Fault::NoDrawConsent(seat) => text!("fault-no-draw-consent", seat = seat),
        Fault::UndoPastFlag(seat) => text!("fault-undo-past-flag", seat = seat),
        Fault::NoConsent(seat) => text!("fault-no-consent", seat = seat),
        Fault::NothingToUndo => text!("fault-nothing-to-undo"),
        Fault::WrongKind => text!("fault-wrong-kind"),
        Fault::WrongEpoch => text!("fault-wrong-epoch"),
        Fault::LogFull => text!("fault-log-full"),
        Fault::TwoFaced => text!("fault-two-faced"),
    }
}

pub(super) fn entry_error(error: &EntryError) -> Text {
    match error {
        EntryError::Unreadable(_) => text!("entry-unreadable"),
        EntryError::Misplaced => text!("entry-misplaced"),
        EntryError::BadSignature => text!("entry-bad-signature"),
        EntryError::Unsupported => text!("needs-newer-version"),
        EntryError::HostFault(why) => fault(why),
    }
}
