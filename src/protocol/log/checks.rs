//! What the rules, the clocks and the players' consents allow as the next entry.

use super::{Log, check_seat_count};
use crate::{
    protocol::{Action, Body, Entry, Fault, Offer, Player, Proposal, Signed},
    rules::{Move, Seat},
};

impl Log {
    pub(super) fn check_body(&self, entry: &Entry) -> Result<Option<Proposal>, Fault> {
        match &entry.body {
            Body::Start(_) => return Err(Fault::WrongKind),
            Body::Play(signed) => {
                let proposal = self.check_proposal(signed)?;
                let Action::Play(mv) = proposal.action else { return Err(Fault::WrongKind) };
                if mv != Move::Resign {
                    self.check_in_time(entry.used_ms)?;
                }
                return Ok(Some(proposal));
            }
            Body::TimeOut => {
                self.check_action(self.game.position().turn(), Action::Play(Move::Resign))?;
                if self.turn_limit_ms().is_none_or(|limit| u64::from(entry.used_ms) < limit) {
                    return Err(Fault::EarlyTimeOut);
                }
                self.check_in_time(entry.used_ms)?;
            }
            Body::OutOfTime => {
                self.check_action(self.game.position().turn(), Action::Play(Move::Resign))?;
                if self.movers_bank_ms().is_none_or(|bank| entry.used_ms < bank) {
                    return Err(Fault::EarlyTimeOut);
                }
            }
            Body::Draw { consents } => self.check_draw(consents)?,
            Body::Undo { turns, consents } => self.check_undo(*turns, consents)?,
            Body::Seat { seat, .. } | Body::Picture { seat, .. } => _ = self.player(*seat)?,
            Body::Resume { seats, .. } => check_seat_count(&self.game, seats)?,
        }
        Ok(None)
    }

    fn check_in_time(&self, used_ms: u32) -> Result<(), Fault> {
        let is_in_time = self.movers_bank_ms().is_none_or(|bank| used_ms <= bank);
        check(is_in_time, Fault::LateMove(self.game.position().turn()))
    }

    /// Checks that a proposal is for the next entry, is signed by its seat, and is allowed.
    pub(crate) fn check_proposal(&self, signed: &Signed<Proposal>) -> Result<Proposal, Fault> {
        let proposal = signed.read().map_err(Fault::Unreadable)?;
        if proposal.place != self.next_place() {
            return Err(Fault::Replayed);
        }
        let key = self.player(proposal.seat)?.key;
        if self.expected.as_ref() != Some(signed) && !signed.is_by(key) {
            return Err(Fault::Forged(proposal.seat));
        }
        self.check_action(proposal.seat, proposal.action)?;
        Ok(proposal)
    }

    /// Checks a proposal ahead of its entry, which is then quicker to check.
    pub(crate) fn expect(&mut self, signed: &Signed<Proposal>) -> Result<(), Fault> {
        self.check_proposal(signed)?;
        self.expected = Some(signed.clone());
        Ok(())
    }

    /// Whether the rules let a seat do this now.
    pub(crate) fn check_action(&self, seat: Seat, action: Action) -> Result<(), Fault> {
        match action {
            Action::Undo(turns) if turns as usize >= self.game.turns().len() => {
                Err(Fault::NothingToUndo)
            }
            // An undo refunds no time, so a player who has none left cannot be brought back.
            Action::Undo(turns) => {
                for turn in &self.game.turns()[turns as usize..] {
                    let is_flag = turn.mv == Move::Resign && self.game.has_lost_on_time(turn.seat);
                    check(!is_flag, Fault::UndoPastFlag(turn.seat))?;
                }
                Ok(())
            }
            Action::Draw => self.check_action(seat, Action::Play(Move::Resign)),
            Action::Play(mv) => {
                let may_act = match mv {
                    Move::Resign => self.game.is_playing(seat),
                    _ => seat == self.game.position().turn(),
                };
                check(may_act || self.game.outcome().is_some(), Fault::OutOfTurn(seat))?;
                self.game.check(mv).map_err(|reason| Fault::Illegal { mv, reason })
            }
        }
    }

    fn check_undo(&self, turns: u32, consents: &[Signed<Proposal>]) -> Result<(), Fault> {
        self.check_action(Seat::Blue, Action::Undo(turns))?;
        check(consents.len() <= self.seats.len(), Fault::SeatCount)?;
        let mut agreed = vec![self.last().host];
        for consent in consents {
            let proposal = self.check_proposal(consent)?;
            check(proposal.action == Action::Undo(turns), Fault::NoConsent(proposal.seat))?;
            agreed.push(self.player(proposal.seat)?.key);
        }
        let missing = self.undo_voters(turns).find(|(_, player)| !agreed.contains(&player.key));
        missing.map_or(Ok(()), |(seat, _)| Err(Fault::NoConsent(seat)))
    }

    fn check_draw(&self, consents: &[Signed<Proposal>]) -> Result<(), Fault> {
        check((1..=self.seats.len()).contains(&consents.len()), Fault::SeatCount)?;
        let mut agreed = Vec::new();
        for consent in consents {
            let proposal = self.check_proposal(consent)?;
            check(proposal.action == Action::Draw, Fault::NoDrawConsent(proposal.seat))?;
            agreed.push(proposal.seat);
        }
        for seat in self.voters(Offer::Draw) {
            check(agreed.contains(&seat), Fault::NoDrawConsent(seat))?;
        }
        Ok(())
    }

    /// The people whose consent an offer needs: those still playing, or for a rematch, all.
    pub(crate) fn voters(&self, offer: Offer) -> Vec<Seat> {
        let mut voters = Vec::new();
        for (seat, player) in self.players() {
            if player.is_person() && (offer == Offer::Rematch || self.game.is_playing(seat)) {
                voters.push(seat);
            }
        }
        voters
    }

    /// The people who would be playing after an undo, and so have a say in it.
    pub(crate) fn undo_voters(&self, turns: u32) -> impl Iterator<Item = (Seat, &Player)> {
        let rewound = self.game.rewound(turns as usize);
        self.players().filter(move |(seat, player)| player.is_person() && rewound.is_playing(*seat))
    }
}

fn check(holds: bool, fault: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault) }
}
