//! Spotting what would otherwise pass unseen: a refusal, a seat that changed hands, and a player
//! who ran out of time in a game that goes on.

use super::Notice;
use crate::{
    protocol::{GameId, Happening, Log, Offer},
    session::Session,
};

#[derive(Default)]
pub(super) struct NewsWatcher {
    was_undo_declined: bool,
    declined_offers: Vec<Offer>,
    /// The game whose notes have been seen.
    game: Option<GameId>,
    notes_seen: usize,
}

impl NewsWatcher {
    /// What has happened since the last call.
    pub(super) fn look(&mut self, session: &Session) -> Vec<Notice> {
        let mut notices = Vec::new();
        let is_declined = session.undo_request().is_some_and(|request| request.declined);
        if is_declined && !self.was_undo_declined {
            notices.push(Notice::UndoDeclined);
        }
        self.was_undo_declined = is_declined;

        let known = std::mem::take(&mut self.declined_offers);
        for vote in session.votes().into_iter().filter(|vote| vote.declined) {
            if !known.contains(&vote.offer) {
                notices.push(Notice::OfferDeclined(vote.offer));
            }
            self.declined_offers.push(vote.offer);
        }

        let Some(log) = session.current_log() else { return notices };
        if self.game == Some(log.id()) {
            for note in log.notes().iter().skip(self.notes_seen) {
                notices.extend(notice_of(&note.what, session, log));
            }
        }
        self.game = Some(log.id());
        self.notes_seen = log.notes().len();
        notices
    }
}

fn notice_of(happening: &Happening, session: &Session, log: &Log) -> Option<Notice> {
    match happening {
        Happening::Seated(seat, name) if matches!(session, Session::Guest(_)) => {
            Some(Notice::SeatGiven { seat: *seat, name: name.clone() })
        }
        Happening::OutOfTime(seat) if log.game().outcome().is_none() => {
            Some(Notice::OutOfTime(log.player(*seat).ok()?.name.clone()))
        }
        _ => None,
    }
}
