//! Which offers can be made now. A host and its guests judge by the same room and log.

use super::Denied;
use crate::{
    protocol::{Feature, Log, Offer, Pause, PublicKey, Room, Stage, Vote},
    rules::Seat,
};

/// The seats for which a key speaks in an offer.
pub(super) fn voices(log: &Log, offer: Offer, key: PublicKey) -> Vec<Seat> {
    let mut seats = log.voters(offer);
    seats.retain(|&seat| log.player(seat).is_ok_and(|player| player.key == key));
    seats
}

/// A room's votes, but for those that end with the next entry if that has overtaken the room.
pub(super) fn standing_votes(room: &Room, log: &Log) -> Vec<Vote> {
    let mut votes = room.votes.clone();
    if room.head != Some(log.head()) {
        votes.retain(|vote| vote.offer != Offer::Draw && !vote.declined);
    }
    votes
}

/// Whether the holder of `key` may make or accept an offer.
pub(super) fn check(room: &Room, log: &Log, offer: Offer, key: PublicKey) -> Result<(), Denied> {
    if room.stage != Stage::Playing {
        return Err(Denied::NoGame);
    }
    let (is_over, is_paused) = (log.game().outcome().is_some(), room.pause == Some(Pause::Agreed));
    let is_in_place = match offer {
        Offer::Draw => !is_over,
        Offer::Pause => !is_over && !is_paused,
        Offer::PlayOn => !is_over && is_paused,
        Offer::Rematch => is_over,
    };
    if !is_in_place {
        return Err(Denied::OfferOutOfPlace(offer));
    }
    // Where only AIs play, the host decides alone, but it cannot end their game for them.
    let runs_the_show =
        offer != Offer::Draw && log.voters(offer).is_empty() && key == log.last().host;
    if voices(log, offer, key).is_empty() && !runs_the_show {
        return Err(Denied::NoSay);
    }
    if !room.features.contains(Feature::Offers) {
        return Err(Denied::HostLacks(Feature::Offers));
    }
    check_players(room, log, offer)?;
    if standing_votes(room, log).iter().any(|vote| vote.offer == offer && vote.declined) {
        return Err(Denied::OfferDeclined);
    }
    Ok(())
}

/// Everyone whom an offer concerns must be there, with a program that can follow it.
fn check_players(room: &Room, log: &Log, offer: Offer) -> Result<(), Denied> {
    for (seat, player) in log.players() {
        if offer != Offer::Rematch && !log.game().is_playing(seat) {
            continue;
        }
        if room.absent.iter().any(|absence| absence.seat == seat) {
            return Err(Denied::Stopped);
        }
        // An old AI has no say, and only a draw puts anything in the log that it must read.
        if room.outdated.contains(&seat) && (player.is_person() || offer == Offer::Draw) {
            return Err(Denied::PlayerOutdated(player.name.clone()));
        }
    }
    Ok(())
}
