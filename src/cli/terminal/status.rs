//! The state of a table, in a line.

use crate::{
    app::{GameView, Table},
    cli::words,
    protocol::Offer,
    rules::Seat,
    session::HostGone,
};

/// Who has gone, if that has stopped the game.
pub(super) fn drop_cause(table: &Table) -> Option<String> {
    let in_game = |game: &GameView| {
        let absence = game.absent.iter().find(|it| game.history.game.is_playing(it.seat))?;
        let name = game.history.name(absence.seat);
        Some(match absence.left {
            true => {
                format!("A player has left the game. It was {name}, who plays {}.", absence.seat)
            }
            false => format!("The connection to {name}, who plays {}, is lost.", absence.seat),
        })
    };
    table.playing().and_then(in_game).or(match table.host_gone {
        Some(HostGone::Left) => Some("A player has left the game. It was the host.".to_owned()),
        Some(HostGone::Lost) => Some("The connection to the host is lost.".to_owned()),
        None => None,
    })
}

/// A line for whenever the state of things changes.
pub(super) fn status(table: &Table) -> String {
    let Some(lobby) = &table.lobby else { return String::new() };
    let own = lobby.seats.iter().find(|seat| seat.is_local);
    if let Some(name) = &table.other_host {
        return format!(
            "{name} hosts another version of this game. Type follow to join it; yours is kept."
        );
    }
    match (drop_cause(table), table.playing()) {
        (_, Some(game)) if game.history.game.outcome().is_some() => {
            offer_status(game).unwrap_or_default()
        }
        (Some(cause), _) if table.can_take_over => {
            format!("{cause} Play has stopped. Type takeover to carry on as host.")
        }
        (Some(cause), _) => format!("{cause} Play has stopped."),
        (None, Some(game)) if game.must_answer_undo() => {
            "Another player asks for an undo. Type yes or no.".into()
        }
        (None, Some(game)) => match offer_status(game) {
            Some(line) => line,
            None if game.is_own_turn() => {
                let game = &game.history.game;
                format!("Turn {}: your move, {}.", game.turns().len() + 1, game.position().turn())
            }
            None if own.is_none() && !table.is_host => "Watching the game.".into(),
            None => String::new(),
        },
        (None, None) if table.is_host => {
            lobby.blocker.as_ref().map(words::session::blocker).unwrap_or_default()
        }
        (None, None) => own.map_or("In the lobby, with no seat.".into(), |it| {
            format!("In the lobby, seated as {}.", it.seat)
        }),
    }
}

/// An offer that waits for someone, or else a pause.
fn offer_status(game: &GameView) -> Option<String> {
    let names = |seats: &[Seat]| {
        let names: Vec<&str> = seats.iter().map(|&seat| game.history.name(seat).as_str()).collect();
        names.join(", ")
    };
    let Some(vote) = game.offer_to_answer().or(game.votes.first()) else {
        return match game.obstacle(Offer::PlayOn) {
            _ if !game.is_paused() => None,
            Some(_) => Some("The game is paused.".to_owned()),
            None if game.watching.is_some() => {
                Some("The game is paused. Type step or resume.".into())
            }
            None => Some("The game is paused. Type resume to play on.".to_owned()),
        };
    };
    let (deed, answer) = match vote.offer {
        Offer::Draw => ("offers a draw", "Type yes or no"),
        Offer::Pause => ("asks for a pause", "Type yes or no"),
        Offer::PlayOn => ("is ready to play on", "Type resume when you are"),
        Offer::Rematch => ("asks for a rematch", "Type rematch to accept"),
    };
    let asker = names(&vote.agreed[..1]);
    Some(match game.asked_seat(vote.offer) {
        Some(seat) => format!("{asker} {deed}. {answer}, {seat}."),
        None => format!("{asker} {deed}. Waiting for {}.", names(&vote.waiting_for)),
    })
}
