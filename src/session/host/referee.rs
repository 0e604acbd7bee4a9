//! Turning proposals and votes into entries.

use rand::RngExt;

use super::{Host, ballot::Ballot, tempo::HeldMove};
use crate::{
    protocol::{
        Action, Body, Entry, Fault, Message, Picture, Proposal, PublicKey, Signed, Stage,
        UndoRequest,
    },
    rules::{Move, Seat},
    session::{Denied, Effect, Validation},
};

impl Host {
    /// Signs an entry, checks what it holds as any other peer will, applies it and gossips it.
    pub(super) fn commit(&mut self, now: u64, body: Body) -> Result<(), Denied> {
        self.commit_after(now, self.used_ms(now), body)
    }

    /// [`Self::commit`], with the time that the turn is held to have taken.
    pub(super) fn commit_after(
        &mut self,
        now: u64,
        used_ms: u32,
        body: Body,
    ) -> Result<(), Denied> {
        let log = self.replica.log.as_mut().ok_or(Denied::NoGame)?;
        let turns_before = log.game().turns().len();
        let has_same_players = !matches!(body, Body::Seat { .. } | Body::Resume { .. });
        let is_resumption = matches!(body, Body::Resume { .. });
        let epoch = if is_resumption { self.random.random() } else { log.last().epoch };
        let entry = Entry { place: log.next_place(), epoch, at_ms: now, used_ms, body };
        log.commit(&entry, &self.replica.secret)?;
        self.ballot = None;
        self.replica.effects.push_back(Effect::Gossip(Message::Entry(log.last().signed.clone())));
        self.tempo.held = None;
        if log.game().outcome().is_some() {
            self.set_paused(false);
        } else if self.tempo.is_stepping && log.game().turns().len() > turns_before {
            self.set_paused(true);
        }
        self.review_offers(has_same_players);
        self.follow_clock(now);
        Ok(())
    }

    pub(in crate::session) fn propose(
        &mut self,
        now: u64,
        seat: Seat,
        action: Action,
    ) -> Result<(), Denied> {
        let signed = self.replica.sign(seat, action).ok_or(Denied::NoGame)?;
        self.consider(now, signed)
    }

    pub(super) fn handle_proposal(&mut self, now: u64, signed: Signed<Proposal>) -> Validation {
        let is_move = signed.read().is_ok_and(|it| matches!(it.action, Action::Play(_)));
        match self.consider(now, signed) {
            Ok(()) if is_move => Validation::Used,
            Ok(()) | Err(Denied::Fault(Fault::Replayed)) => Validation::Noted,
            Err(Denied::Fault(fault)) => {
                tracing::info!(%fault, "a proposal is refused");
                Validation::Bad
            }
            Err(denied) => {
                tracing::debug!(?denied, "a proposal cannot be taken now");
                Validation::Noted
            }
        }
    }

    fn consider(&mut self, now: u64, signed: Signed<Proposal>) -> Result<(), Denied> {
        let log = self.replica.log().filter(|_| self.stage() == Stage::Playing);
        let log = log.ok_or(Denied::NoGame)?;
        let proposal = signed.read().map_err(Fault::Unreadable)?;
        if proposal.place != log.next_place() {
            return Err(Fault::Replayed.into());
        }
        match proposal.action {
            // Committing checks the signature and the rules.
            Action::Play(Move::Resign) => self.commit(now, Body::Play(signed)),
            Action::Play(_) if !self.is_whole() => Err(Denied::Stopped),
            Action::Play(_) if !self.is_running() => Err(Denied::Paused),
            Action::Play(_) => self.take_move(now, &proposal, signed),
            Action::Draw => {
                log.check_proposal(&signed)?;
                self.consent_to_draw(now, proposal.seat, signed)
            }
            Action::Undo(_) if log.is_crowded() => Err(Denied::Crowded),
            Action::Undo(turns) => {
                log.check_proposal(&signed)?;
                self.vote(now, proposal.seat, turns, signed)
            }
        }
    }

    fn take_move(
        &mut self,
        now: u64,
        proposal: &Proposal,
        signed: Signed<Proposal>,
    ) -> Result<(), Denied> {
        let (used_ms, is_too_soon) = (self.time_to_charge(now, proposal), self.is_too_soon(now));
        let log = self.replica.log.as_mut().ok_or(Denied::NoGame)?;
        if log.movers_bank_ms().is_some_and(|bank| used_ms > bank) {
            log.check_proposal(&signed)?;
            return self.commit(now, Body::OutOfTime);
        }
        if is_too_soon {
            log.expect(&signed)?;
            self.tempo.held = Some(HeldMove { signed, used_ms });
            self.follow_clock(now);
            return Ok(());
        }
        self.commit_after(now, used_ms, Body::Play(signed))
    }

    fn vote(
        &mut self,
        now: u64,
        by: Seat,
        turns: u32,
        consent: Signed<Proposal>,
    ) -> Result<(), Denied> {
        let log = self.replica.log().ok_or(Denied::NoGame)?;
        let voters: Vec<(Seat, PublicKey)> =
            log.undo_voters(turns).map(|(seat, player)| (seat, player.key)).collect();
        let &(_, key) = voters.iter().find(|(seat, _)| *seat == by).ok_or(Fault::OutOfTurn(by))?;
        if self.absent().any(|absence| voters.iter().any(|(seat, _)| *seat == absence.seat)) {
            return Err(Denied::Stopped);
        }
        self.ballot.take_if(|old| old.request.declined && old.request.turns != turns);
        let waiting_for = voters.iter().map(|&(seat, _)| seat).collect();
        let request = UndoRequest { by, turns, waiting_for, declined: false };
        let ballot = self.ballot.get_or_insert(Ballot { request, consents: Vec::new() });
        if ballot.request.turns != turns || !ballot.request.waiting_for.contains(&by) {
            return Ok(());
        }
        ballot.consents.push(consent);
        ballot.request.waiting_for.retain(|&seat| !voters.contains(&(seat, key)));
        if !ballot.request.waiting_for.is_empty() {
            return Ok(());
        }
        let consents = std::mem::take(&mut ballot.consents);
        self.commit(now, Body::Undo { turns, consents })
    }

    pub(in crate::session) fn undo_request(&self) -> Option<&UndoRequest> {
        self.ballot.as_ref().map(|ballot| &ballot.request)
    }

    pub(in crate::session) fn decline_undo(&mut self, turns: u32) {
        self.decline(self.replica.key(), turns);
    }

    pub(super) fn decline(&mut self, key: PublicKey, turns: u32) {
        let Some(Ballot { request, .. }) = &self.ballot else { return };
        let holds = |&seat: &Seat| self.player(seat).is_some_and(|player| player.key == key);
        if request.turns == turns
            && request.waiting_for.iter().any(holds)
            && let Some(ballot) = &mut self.ballot
        {
            ballot.request.declined = true;
            ballot.request.waiting_for.clear();
        }
    }

    pub(in crate::session) fn set_picture(
        &mut self,
        now: u64,
        key: PublicKey,
        seat: Seat,
        picture: Option<Picture>,
    ) {
        let log =
            self.replica.log().filter(|log| self.stage() == Stage::Playing && !log.is_crowded());
        let Some(log) = log.filter(|log| log.player(seat).is_ok_and(|it| it.key == key)) else {
            return;
        };
        let hash = picture.as_ref().map(Picture::hash);
        if log.pictures()[seat.index()] != hash
            && let Err(denied) = self.commit(now, Body::Picture { seat, hash })
        {
            tracing::warn!(?denied, "a picture cannot be recorded");
        }
        if let Some(picture) = picture {
            self.replica.take_picture(picture);
        }
    }
}
