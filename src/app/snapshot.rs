//! A table as the view shows it.

use std::{sync::Arc, time::Duration};

use super::{
    Clock, GameView, History, Lobby, SeatAssignment, SeatView, Table, TableFailure, View, Watching,
    ai_players::AiSeat, surroundings::Surroundings, table::ActiveTable, turns,
};
use crate::{
    protocol::{Log, Offer, Pause, Pictures, Room, Stage, Vote},
    rules::{Banks, Seat},
    session::{Access, Denied, Session},
};

pub(super) fn table_view(table: &ActiveTable, around: &Surroundings, last: &View) -> Table {
    let (replica, room) = (table.session.replica(), table.session.room());
    let mut view = Table {
        is_host: matches!(table.session, Session::Host(_)),
        lobby: room.as_deref().map(|room| lobby_view(table, room)),
        game: replica.log().map(|log| game_view(table, around, room.as_deref(), log, last)),
        failure: table.failure.clone(),
        host_gone: None,
        can_take_over: table.session.can_take_over(),
        other_host: table.session.other_host().cloned(),
        guest_name: None,
        network: table.link.network(),
        chat: replica.chat().iter().cloned().collect(),
        chat_count: replica.chat_count(),
        chat_from_others: replica.chat_from_others(),
        unsent_chat: Vec::new(),
        is_delivered: true,
        engine_output: table.ais.engine_output(),
    };
    match &table.session {
        Session::Host(host) => view.is_delivered = host.is_delivered(),
        Session::Guest(guest) => {
            view.host_gone = guest.host_gone();
            view.guest_name = Some(guest.name().clone());
            view.unsent_chat = guest.unsent_chat().map(str::to_owned).collect();
            view.failure = view.failure.or(guest.failure().cloned().map(TableFailure::Guest));
        }
    }
    view
}

fn lobby_view(table: &ActiveTable, room: &Room) -> Lobby {
    let (access, blocker, cannot_rename) = match &table.session {
        Session::Host(host) => (host.access().clone(), host.blocker(), None::<Denied>),
        Session::Guest(guest) => (Access::default(), None, guest.check_rename().err()),
    };
    Lobby {
        stage: room.stage,
        plan: room.plan.clone(),
        seats: room.plan.settings.seats().map(|seat| seat_view(table, room, seat)).collect(),
        members: room.members.clone(),
        access,
        blocker,
        starts_when_ready: matches!(&table.session, Session::Host(host) if host.starts_when_ready()),
        cannot_rename,
    }
}

fn seat_view(table: &ActiveTable, room: &Room, seat: Seat) -> SeatView {
    let player = room.seats[seat.index()].clone();
    let is_local = player.as_ref().is_some_and(|it| it.key == table.session.replica().key());
    let assignment = match (table.ais.running(AiSeat::Hosted(seat)), &player) {
        (Some(running), _) => running.clone(),
        (None, Some(player)) if is_local && player.is_person() => {
            SeatAssignment::Human(player.name.to_string())
        }
        (None, Some(player)) => SeatAssignment::Member(player.key),
        (None, None) => SeatAssignment::Vacant,
    };
    let is_present = player.is_some() && room.absent.iter().all(|absence| absence.seat != seat);
    SeatView { seat, player, assignment, is_local, is_present }
}

fn game_view(
    table: &ActiveTable,
    around: &Surroundings,
    room: Option<&Room>,
    log: &Log,
    last: &View,
) -> GameView {
    let session = &table.session;
    let room = room.filter(|room| room.stage == Stage::Playing);
    // A dishonest host's room need not fit the log.
    let is_seat = |seat: Seat| log.player(seat).is_ok();
    let absent = room.iter().flat_map(|room| &room.absent).filter(|it| is_seat(it.seat));
    let undo = room.and_then(|room| room.undo.clone()).filter(|undo| {
        let is_sound = is_seat(undo.by) && undo.waiting_for.iter().all(|&seat| is_seat(seat));
        is_sound && !undo.declined && (undo.turns as usize) < log.game().turns().len()
    });
    let (pending, has_host) = match session {
        Session::Host(_) => (None, true),
        Session::Guest(guest) => (guest.pending(), guest.host().is_some()),
    };
    let is_stopped = log.game().outcome().is_none() && !session.is_whole();
    let is_whole = room.is_some() && has_host && !is_stopped;
    // News that a game has resumed can overtake the entry that resumes it.
    let is_reached = |room: &Room| room.head.is_some_and(|head| head.epoch == log.last().epoch);
    GameView {
        history: history(log, session.replica().pictures(), last),
        is_current: session.current_log().is_some() && (!has_host || room.is_none_or(is_reached)),
        own_seats: turns::own_seats(session),
        pending,
        premove: table.premove.waiting(),
        can_undo: is_whole && turns::undo_target(session).is_ok(),
        can_redo: is_whole
            && session.pause() != Some(Pause::Agreed)
            && !table.redo.redoable(session).is_empty(),
        absent: absent.copied().collect(),
        is_stopped,
        pause: room.and_then(|room| room.pause),
        votes: open_votes(session, log),
        has_offered_draw: table.offers.has_offered_draw(),
        barred_offers: barred_offers(session, room),
        watching: match session {
            Session::Host(host) if host.is_watched() => {
                Some(Watching { pace: table.pace(around), is_stepping: host.is_stepping() })
            }
            _ => None,
        },
        clock: clock_view(session, around, log),
        undo,
        allows_hints: log.start().hints || turns::is_all_local(session),
    }
}

fn open_votes(session: &Session, log: &Log) -> Vec<Vote> {
    // A dishonest host's room need not fit the log.
    let fits = |vote: &Vote| {
        vote.agreed.iter().chain(&vote.waiting_for).all(|&seat| log.player(seat).is_ok())
    };
    session.votes().into_iter().filter(|vote| !vote.declined && fits(vote)).collect()
}

fn barred_offers(session: &Session, room: Option<&Room>) -> Vec<(Offer, Denied)> {
    let mut barred = Vec::new();
    for offer in Offer::ALL {
        let checked = room.ok_or(Denied::NoGame).and_then(|room| session.check_offer(room, offer));
        if let Err(why) = checked {
            barred.push((offer, why));
        }
    }
    barred
}

fn clock_view(session: &Session, around: &Surroundings, log: &Log) -> Clock {
    let (mut used_ms, mut running_since) = session.replica().clock().reading();
    // A guest's clock stops as it moves, since the host does not charge it for the way there.
    if let Session::Guest(guest) = session
        && let Some(thought_ms) = guest.pending_thought_ms()
    {
        (used_ms, running_since) = (thought_ms.into(), None);
    }
    let bank = |banks: &Banks, seat| Duration::from_millis(banks.left_ms(seat).into());
    Clock {
        limit: log.turn_limit_ms().map(Duration::from_millis),
        used: Duration::from_millis(used_ms),
        running_since: running_since.map(|at| around.instant(at)),
        banks: log.banks().map(|banks| Seat::ALL.map(|seat| bank(banks, seat))),
        mover: log.game().outcome().is_none().then(|| log.game().position().turn()),
    }
}

/// A view is made at every tick and for every message, so only a change may cost a game's length.
fn history(log: &Log, pictures: &Pictures, last: &View) -> Arc<History> {
    match last.table.as_ref().and_then(|table| table.game.as_ref()) {
        Some(game) if game.history.is_of(log, pictures) => Arc::clone(&game.history),
        _ => Arc::new(History::new(log, pictures)),
    }
}
