//! A move that is made during another player's turn, and waits for its own.

use super::{Event, Notice, turns};
use crate::{
    protocol::{GameId, Happening, Log},
    rules::Move,
    session::Session,
};

#[derive(Default)]
pub(super) struct Premove(Option<Waiting>);

struct Waiting {
    mv: Move,
    game: GameId,
    /// The turns that stood when it was made. It is for a later one.
    turns: usize,
    /// How many notes the log had then.
    notes: usize,
}

impl Waiting {
    /// Whether the game that it was meant for has ended, or has been taken back.
    fn is_outdated(&self, log: &Log) -> bool {
        let mut later_notes = log.notes().iter().skip(self.notes);
        log.id() != self.game
            || log.game().outcome().is_some()
            || later_notes.any(|note| matches!(note.what, Happening::Undone(_)))
    }
}

impl Premove {
    /// Keeps a move in place of any other.
    pub(super) fn set(&mut self, session: &Session, turns: usize, mv: Move) {
        let Some(log) = session.current_log() else { return };
        self.0 = Some(Waiting { mv, game: log.id(), turns, notes: log.notes().len() });
    }

    pub(super) fn cancel(&mut self) {
        self.0 = None;
    }

    pub(super) fn waiting(&self) -> Option<Move> {
        self.0.as_ref().map(|waiting| waiting.mv)
    }

    /// Plays the move if its turn has come, and tells of one that could not be played.
    pub(super) fn play_if_due(&mut self, session: &mut Session, now: u64) -> Option<Event> {
        let log = session.current_log()?;
        self.0.take_if(|waiting| waiting.is_outdated(log));
        let (turn, mover) = (log.game().turns().len(), log.game().position().turn());
        let is_due = |waiting: &mut Waiting| {
            turn > waiting.turns
                && session.is_running()
                && turns::own_seats(session).contains(&mover)
        };
        let mv = self.0.take_if(is_due)?.mv;
        match turns::play(session, now, turn, mv) {
            Ok(None) => None,
            Ok(Some(reason)) => Some(Event::Notice(Notice::PremoveDropped { mv, reason })),
            Err(problem) => Some(Event::Problem(problem)),
        }
    }
}
