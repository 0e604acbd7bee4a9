//! The AIs and engines that play at this machine. They follow the session's seats.

use std::{collections::BTreeMap, time::Duration};

use super::{
    SeatAssignment,
    ai_worker::{AiEvent, AiWorker, Timing},
    seating::builtin_of,
    surroundings::Surroundings,
};
use crate::{
    ai::Share,
    engine::Transcript,
    protocol::{Log, PlayerKind},
    rules::Seat,
    session::{Host, Session},
};

/// What a move may take in a game that is watched at the highest speed.
const INSTANT: Duration = Duration::from_millis(20);

/// What a worker plays.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum AiSeat {
    /// One of a host's seats.
    Hosted(Seat),
    /// Whichever seats a guest is given.
    Guest,
}

#[derive(Default)]
pub(super) struct AiPlayers {
    workers: BTreeMap<AiSeat, AiWorker>,
    /// Each outlasts its engine, whose last words say why it failed, until the place is filled again.
    transcripts: BTreeMap<AiSeat, Transcript>,
}

impl AiPlayers {
    /// Replaces any worker at a place with the one that an assignment calls for.
    pub(super) fn start(
        &mut self,
        around: &Surroundings,
        place: AiSeat,
        assignment: &SeatAssignment,
    ) {
        self.stop(place);
        self.transcripts.remove(&place);
        if let Some(worker) = AiWorker::start(around, assignment) {
            if let Some(transcript) = &worker.transcript {
                self.transcripts.insert(place, transcript.clone());
            }
            self.workers.insert(place, worker);
        }
    }

    pub(super) fn stop(&mut self, place: AiSeat) {
        self.workers.remove(&place);
    }

    /// What runs at a place. Only here is an engine's command known: a log never holds one.
    pub(super) fn running(&self, place: AiSeat) -> Option<&SeatAssignment> {
        self.workers.get(&place).map(AiWorker::assignment)
    }

    /// What the engine at each of a host's seats has written.
    pub(super) fn engine_output(&self) -> Vec<(Seat, Transcript)> {
        let of_seat = |seat| Some((seat, self.transcripts.get(&AiSeat::Hosted(seat))?.clone()));
        Seat::ALL.into_iter().filter_map(of_seat).collect()
    }

    pub(super) fn take_event(&mut self) -> Option<(AiSeat, AiEvent)> {
        self.workers.iter_mut().find_map(|(&place, worker)| Some((place, worker.take_event()?)))
    }

    /// Gives each of this machine's seats its worker, sets the mover's thinking, and stops the rest.
    /// With `is_hurried`, AIs that play among themselves barely think.
    pub(super) fn follow(&mut self, around: &Surroundings, session: &Session, is_hurried: bool) {
        if let Session::Host(host) = session {
            for seat in Seat::ALL {
                self.follow_seat(around, session, host, seat);
            }
        }
        let log = session.current_log().filter(|_| session.is_running());
        let mover = log.map(|log| log.game().position().turn());
        let mover = mover.filter(|&seat| session.replica().holds(seat));
        for (&place, worker) in &mut self.workers {
            let is_moving =
                mover.is_some_and(|seat| place == AiSeat::Hosted(seat) || place == AiSeat::Guest);
            match log {
                Some(log) if is_moving && worker.is_asked(log.turn_opener()) => {}
                Some(log) if is_moving => {
                    let timing = timing(around, session, log, is_hurried);
                    worker.ask(log.turn_opener(), log.game(), timing);
                }
                _ => worker.rest(),
            }
        }
    }

    fn follow_seat(&mut self, around: &Surroundings, session: &Session, host: &Host, seat: Seat) {
        let place = AiSeat::Hosted(seat);
        let player = host.player(seat).filter(|player| player.key == session.replica().key());
        let has_engine = matches!(self.running(place), Some(SeatAssignment::Engine(_)));
        if has_engine && player.is_some_and(|player| player.kind == PlayerKind::Program) {
            return;
        }
        match player.and_then(builtin_of) {
            Some(builtin) if self.running(place) == Some(&builtin) => {}
            Some(builtin) => self.start(around, place, &builtin),
            None => self.stop(place),
        }
    }
}

fn timing(around: &Surroundings, session: &Session, log: &Log, is_hurried: bool) -> Timing {
    let config = &around.config;
    let used_ms = session.replica().clock().used_ms(around.now());
    let is_watched = matches!(session, Session::Host(host) if host.is_watched());
    let mut longest = if is_watched && is_hurried { INSTANT } else { Duration::MAX };
    // An AI takes at most half of what is left on a turn clock. After a pause that is under a turn.
    if let Some(limit_ms) = log.turn_limit_ms() {
        longest = longest.min(Duration::from_millis(limit_ms.saturating_sub(used_ms) / 2));
    }
    let mut limits = config.limits;
    if longest < limits.movetime.unwrap_or(Duration::MAX) {
        limits.movetime = Some(longest);
    }
    let mut game_clock = None;
    if let Some(mut banks) = log.banks().cloned() {
        let mover = log.game().position().turn();
        banks.charge(mover, u32::try_from(used_ms).unwrap_or(u32::MAX));
        let longest = longest.min(config.longest_share.unwrap_or(Duration::MAX));
        let share = Share::of(log.game(), &banks).at_most(longest);
        limits.movetime = Some(share.usual);
        game_clock = Some((banks, share));
    }
    // The host itself slows a watched game down, and does so off the clock.
    let pace = if is_watched { Duration::ZERO } else { config.pace };
    Timing { limits, game_clock, pace: pace.min(limits.movetime.unwrap_or(pace)) }
}
