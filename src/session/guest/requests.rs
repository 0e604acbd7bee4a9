//! Asking the host for something, and pressing for it until the log shows it.

use super::{
    Guest,
    pending::{PendingMove, PendingPicture, Sent},
};
use crate::{
    protocol::{Action, Feature, Message, Name, PeerKey, Picture, Stage},
    rules::{Move, Seat},
    session::{Denied, Effect, replica::PICTURE_RETRY_MS, timing::RETRY_MS},
};

impl Guest {
    /// This peer's move, while the host has yet to commit it.
    pub(crate) fn pending(&self) -> Option<Move> {
        self.pending_moves.first().map(|pending| pending.mv)
    }

    /// With a game clock: the time that this peer took for its move that is on its way.
    pub(crate) fn pending_thought_ms(&self) -> Option<u32> {
        let turn = self.replica.log()?.turn_opener();
        let mut in_this_turn = self.pending_moves.iter().filter(|pending| pending.turn == turn);
        in_this_turn.find_map(|pending| pending.thought_ms)
    }

    /// The host, if it is playing the game that this guest holds.
    fn playing_host(&self) -> Option<PeerKey> {
        self.live_room().and(self.host())
    }

    pub(in crate::session) fn propose(
        &mut self,
        now: u64,
        seat: Seat,
        action: Action,
    ) -> Result<(), Denied> {
        let host = self.playing_host().ok_or(Denied::Stopped)?;
        match action {
            Action::Play(Move::Resign) => self.propose_move(now, seat, Move::Resign),
            Action::Play(_) if !self.is_whole() => Err(Denied::Stopped),
            Action::Play(_) if !self.is_running() => Err(Denied::Paused),
            Action::Play(mv) => self.propose_move(now, seat, mv),
            Action::Undo(_) | Action::Draw => {
                let signed = self.replica.sign(seat, action).ok_or(Denied::NoGame)?;
                self.replica.send(host, Message::Proposal(signed));
                Ok(())
            }
        }
    }

    /// A seat may have one move and one resignation on their way.
    fn propose_move(&mut self, now: u64, seat: Seat, mv: Move) -> Result<(), Denied> {
        let log = self.replica.log().ok_or(Denied::NoGame)?;
        let turn = log.turn_opener();
        let is_timed = log.banks().is_some() && mv != Move::Resign;
        let thought_ms = is_timed.then(|| self.audit.seen_ms(now));
        self.drop_settled_moves();
        let is_alike = |pending: &PendingMove| {
            pending.seat == seat && (pending.mv == Move::Resign) == (mv == Move::Resign)
        };
        if !self.pending_moves.iter().any(is_alike) {
            self.pending_moves.push(PendingMove { seat, mv, turn, thought_ms, sent: None });
        }
        self.press_requests(now);
        Ok(())
    }

    pub(in crate::session) fn decline_undo(&mut self, turns: u32) {
        self.tell_host(Message::DeclineUndo(turns));
    }

    pub(in crate::session) fn tell_host(&mut self, message: Message) {
        if let Some(host) = self.host() {
            self.replica.send(host, message);
        }
    }

    pub(in crate::session) fn ask_for_picture(&mut self, seat: Seat, picture: Option<Picture>) {
        self.pending_pictures.insert(seat, PendingPicture { picture, sent_at: None });
    }

    /// The host, if it would take a new name now.
    pub(crate) fn check_rename(&self) -> Result<PeerKey, Denied> {
        let is_in_lobby = self.room().is_some_and(|room| room.stage == Stage::Lobby);
        let host = self.host().filter(|_| is_in_lobby).ok_or(Denied::NotInLobby)?;
        if !self.replica.contacts.has(host, Feature::Rename) {
            return Err(Denied::HostLacks(Feature::Rename));
        }
        Ok(host)
    }

    pub(crate) fn rename(&mut self, name: Name) -> Result<(), Denied> {
        let host = self.check_rename()?;
        self.member.player.name = name.clone();
        self.replica.send(host, Message::Rename(name));
        Ok(())
    }

    pub(super) fn press_requests(&mut self, now: u64) {
        self.drop_settled_moves();
        if let Some(host) = self.playing_host() {
            self.press_moves(now, host);
            self.press_pictures(now, host);
        }
    }

    /// Forgets the moves that have been played, or no longer can be.
    fn drop_settled_moves(&mut self) {
        let Some(log) = self.replica.log() else { return self.pending_moves.clear() };
        self.pending_moves.retain(|pending| {
            let is_timely = pending.mv == Move::Resign || pending.turn == log.turn_opener();
            is_timely
                && self.replica.holds(pending.seat)
                && log.check_action(pending.seat, Action::Play(pending.mv)).is_ok()
        });
    }

    fn press_moves(&mut self, now: u64, host: PeerKey) {
        let Some(place) = self.replica.log().map(|log| log.next_place()) else { return };
        for pending in &mut self.pending_moves {
            // Another entry may have taken the place, and then the move is signed for the next.
            let earlier = pending.sent.filter(|sent| sent.place == place);
            if earlier.is_some_and(|sent| now < sent.at + RETRY_MS / 2) {
                continue;
            }
            let action = Action::Play(pending.mv);
            let Some(signed) =
                self.replica.sign_with_time(pending.seat, action, pending.thought_ms)
            else {
                continue;
            };
            pending.sent = Some(Sent { place, at: now });
            let message = Message::Proposal(signed);
            // Gossip ignores a message that it has seen, so a repeat goes straight to the host.
            match earlier {
                None => self.replica.effects.push_back(Effect::Gossip(message)),
                Some(_) => self.replica.send(host, message),
            }
        }
    }

    fn press_pictures(&mut self, now: u64, host: PeerKey) {
        let Some(in_log) = self.replica.log().map(|log| log.pictures()) else { return };
        for (seat, mut pending) in std::mem::take(&mut self.pending_pictures) {
            let wanted = pending.picture.as_ref().map(Picture::hash);
            if !self.replica.holds(seat) || in_log[seat.index()] == wanted {
                if let Some(picture) = pending.picture {
                    self.replica.take_picture(picture);
                }
                continue;
            }
            if pending.sent_at.is_none_or(|at| now >= at + PICTURE_RETRY_MS) {
                pending.sent_at = Some(now);
                let picture = pending.picture.clone();
                self.replica.send(host, Message::SetPicture { seat, picture });
            }
            self.pending_pictures.insert(seat, pending);
        }
    }
}
