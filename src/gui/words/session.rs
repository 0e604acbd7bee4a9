//! What passes between hosts and guests.

use super::{
    message::{Text, text},
    protocol::{entry_error, fault, feature, refusal},
    records::position_error,
};
use crate::app::facts::{Blocker, Denied, GuestFailure, SessionNotice};

pub(super) fn session_notice(notice: &SessionNotice) -> Text {
    match notice {
        SessionNotice::GuestCutOff(name) => text!("guest-cut-off", name = name.as_str()),
        SessionNotice::GuestLacks { name, feature: lacking } => {
            text!("guest-lacks", name = name.as_str(), feature = feature(*lacking))
        }
        SessionNotice::GuestDiverged(name) => text!("guest-diverged", name = name.as_str()),
        SessionNotice::FollowedOtherVersion { after_turn } => {
            text!("followed-other-version", turn = after_turn)
        }
        SessionNotice::GuestWatches(name) => text!("guest-only-watches", name = name.as_str()),
        SessionNotice::SeatGivenBack(name) => text!("seat-given-back", name = name.as_str()),
        SessionNotice::NewHost(name) => text!("new-host", name = name.as_str()),
        SessionNotice::ClockDoubted { seconds } => text!("clock-doubted", seconds = seconds),
        SessionNotice::PlayersDisagree => text!("players-disagree"),
    }
}

pub(in crate::gui) fn denied(denied: &Denied) -> Text {
    match denied {
        Denied::NoGame => text!("denied-no-game"),
        Denied::Stopped => text!("denied-stopped"),
        Denied::Paused => text!("denied-paused"),
        Denied::OfferOutOfPlace(_) => text!("denied-out-of-place"),
        Denied::OfferDeclined => text!("denied-declined"),
        Denied::NoSay => text!("denied-no-say"),
        Denied::NotWatching => text!("denied-not-watching"),
        Denied::PlayerOutdated(name) => text!("player-outdated", name = name.as_str()),
        Denied::NotOwnSeat(seat) => text!("denied-not-own-seat", seat = seat),
        Denied::SeatTaken => text!("denied-seat-taken"),
        Denied::Crowded => text!("denied-crowded"),
        Denied::NotInLobby => text!("denied-not-in-lobby"),
        Denied::CannotTakeOver => text!("denied-take-over"),
        Denied::NoOtherHost => text!("denied-no-other-host"),
        Denied::HostLacks(lacking) => text!("host-lacks", feature = feature(*lacking)),
        Denied::Blocked(why) => blocker(why),
        Denied::Fault(why) => fault(why),
        Denied::BadEntry(error) => text!("cannot-be-recorded", reason = entry_error(error)),
    }
}

pub(in crate::gui) fn blocker(blocker: &Blocker) -> Text {
    match blocker {
        Blocker::AlreadyStarted => text!("already-started"),
        Blocker::BadPosition(error) => text!("position-refused", reason = position_error(error)),
        Blocker::Vacant(seat) => text!("seat-vacant", seat = seat),
        Blocker::WaitingFor { name, seat } => {
            text!("waiting-for-player", name = name.as_str(), seat = seat)
        }
        Blocker::ComparingWith(name) => text!("comparing-saves", name = name.as_str()),
    }
}

pub(super) fn guest_failure(failure: &GuestFailure) -> Text {
    match failure {
        GuestFailure::Refused(why) => refusal(*why),
        GuestFailure::Version(version) => text!("other-protocol", version = version),
        GuestFailure::Unsupported => text!("needs-newer-version"),
        GuestFailure::Cheated(why) => text!("host-cheated", reason = fault(why)),
        GuestFailure::Flooded => text!("host-flooded"),
    }
}
