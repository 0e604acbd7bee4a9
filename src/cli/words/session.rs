//! The terminal's sentences about hosts and guests.

use crate::{
    protocol::{Feature, Offer, WireError},
    session::{Blocker, Denied, GuestFailure, SessionNotice},
};

/// What needs a feature, as a player knows it.
fn feature(feature: Feature) -> &'static str {
    match feature {
        Feature::Rename => "changing names",
        Feature::Clock => "a game clock",
        Feature::Handicap => "handicaps",
        Feature::Offers => "draw offers, pauses and rematches",
        Feature::Unknown => "a newer setting",
    }
}

pub(in crate::cli) fn notice(notice: &SessionNotice) -> String {
    match notice {
        SessionNotice::GuestCutOff(name) => {
            format!("{name} sent too many bad messages, and was cut off.")
        }
        SessionNotice::GuestLacks { name, feature: lacking } => format!(
            "{name} cannot join: their version of Quoridor is too old for {}. Play without it, or ask them to update.",
            feature(*lacking)
        ),
        SessionNotice::GuestDiverged(name) => format!(
            "{name} has a version of this game that went on differently. Starting here keeps both; to play on from theirs instead, let {name} host it."
        ),
        SessionNotice::FollowedOtherVersion { after_turn } => format!(
            "The host's game and yours went on differently after turn {after_turn}. You now follow the host's; yours is kept among your saves."
        ),
        SessionNotice::GuestWatches(name) => {
            format!("{name} has come in, and can only watch: every seat is taken.")
        }
        SessionNotice::SeatGivenBack(name) => format!("{name} is back, and has their seat again."),
        SessionNotice::NewHost(name) => format!("{name} carries on as host."),
        SessionNotice::ClockDoubted { seconds } => format!(
            "By this machine's watch, the game clock has favoured the host by {seconds} s. A slow link or a stalled machine can do that, and so can a dishonest host."
        ),
        SessionNotice::PlayersDisagree => {
            "Another player holds a different version of this game. The host may be telling you different things.".into()
        }
    }
}

pub(in crate::cli) fn denied(denied: &Denied) -> String {
    match denied {
        Denied::NoGame => "No game is being played.".into(),
        Denied::Stopped => "Play has stopped until everyone is back.".into(),
        Denied::Paused => "The game is paused.".into(),
        Denied::OfferOutOfPlace(Offer::Draw) => "The game is over.".into(),
        Denied::OfferOutOfPlace(Offer::Pause) => "The game is already paused, or over.".into(),
        Denied::OfferOutOfPlace(Offer::PlayOn) => "The game is not paused.".into(),
        Denied::OfferOutOfPlace(Offer::Rematch) => {
            "A rematch comes after the game. A terminal stays for one with --rematch.".into()
        }
        Denied::OfferDeclined => "That was declined. Ask again after the next move.".into(),
        Denied::NoSay => "Only the people who play this game can ask for that.".into(),
        Denied::NotWatching => "That is for games in which only AIs play.".into(),
        Denied::PlayerOutdated(name) => {
            format!("{name}'s version of Quoridor is too old for {}.", feature(Feature::Offers))
        }
        Denied::NotOwnSeat(seat) => format!("{seat} is not played at this machine."),
        Denied::SeatTaken => {
            "Only the seat of an absent player can be handed over during a game.".into()
        }
        Denied::Crowded => "This game's log is nearly full, and has room for moves only.".into(),
        Denied::NotInLobby => "That can be done only in a new game's lobby.".into(),
        Denied::CannotTakeOver => {
            "Only a seated player whose host is lost can carry on as host.".into()
        }
        Denied::NoOtherHost => "Nobody else is known to host this game.".into(),
        Denied::HostLacks(lacking) => {
            format!("The host's version of Quoridor is too old for {}.", feature(*lacking))
        }
        Denied::Blocked(why) => blocker(why),
        Denied::Fault(fault) => format!("Refused {fault}."),
        Denied::BadEntry(error) => format!("That cannot be recorded: {error}."),
    }
}

pub(in crate::cli) fn blocker(blocker: &Blocker) -> String {
    match blocker {
        Blocker::AlreadyStarted => "The game has started.".into(),
        Blocker::BadPosition(error) => format!("The position is refused: {error}."),
        Blocker::Vacant(seat) => format!("{seat} has no player yet."),
        Blocker::WaitingFor { name, seat } => format!("Waiting for {name}, who plays {seat}."),
        Blocker::ComparingWith(name) => format!("Comparing saves with {name}."),
    }
}

pub(in crate::cli) fn guest_failure(failure: &GuestFailure) -> String {
    match failure {
        GuestFailure::Refused(refusal) => refusal.to_string(),
        GuestFailure::Version(version) => WireError::Version(*version).to_string(),
        GuestFailure::Unsupported => "This game needs a newer version of Quoridor.".into(),
        GuestFailure::Cheated(fault) => format!(
            "The game has stopped: the host signed {fault}. The game up to there can be saved."
        ),
        GuestFailure::Flooded => {
            "The game has stopped: the host sent too many bad or needless messages.".into()
        }
    }
}
