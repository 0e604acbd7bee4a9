//! Counting the consents to a draw, a pause or a rematch, and acting once all are in.

use super::{Host, ballot::OfferBallot};
use crate::{
    protocol::{Body, Offer, Proposal, PublicKey, Signed, Vote},
    rules::Seat,
    session::{Denied, offers},
};

impl Host {
    pub(in crate::session) fn votes(&self) -> Vec<Vote> {
        self.offers.iter().map(|ballot| ballot.vote.clone()).collect()
    }

    /// Takes one machine's consent to anything but a draw.
    pub(in crate::session) fn agree(
        &mut self,
        now: u64,
        key: PublicKey,
        offer: Offer,
    ) -> Result<(), Denied> {
        let log = self.replica.log().ok_or(Denied::NoGame)?;
        if offer == Offer::Draw {
            return Err(Denied::OfferOutOfPlace(offer));
        }
        offers::check(&self.room(), log, offer, key)?;
        let seats = offers::voices(log, offer, key);
        if self.count(offer, &seats, None).is_none() {
            return Ok(());
        }
        if offer == Offer::Rematch {
            return self.start_rematch(now);
        }
        self.set_paused(offer == Offer::Pause);
        self.follow_clock(now);
        Ok(())
    }

    /// Takes one seat's consent to a draw, whose signature has been checked.
    pub(super) fn consent_to_draw(
        &mut self,
        now: u64,
        seat: Seat,
        consent: Signed<Proposal>,
    ) -> Result<(), Denied> {
        let log = self.replica.log().ok_or(Denied::NoGame)?;
        offers::check(&self.room(), log, Offer::Draw, log.player(seat)?.key)?;
        if let Some(ballot) = self.count(Offer::Draw, &[seat], Some(consent)) {
            self.commit(now, Body::Draw { consents: ballot.consents })?;
            self.dismiss_outdated_guests(now);
        }
        Ok(())
    }

    /// Adds some seats' consent, and gives the ballot if nobody is left to ask.
    fn count(
        &mut self,
        offer: Offer,
        seats: &[Seat],
        consent: Option<Signed<Proposal>>,
    ) -> Option<OfferBallot> {
        let waiting_for = self.replica.log()?.voters(offer);
        let mut ballot = match self.offers.iter().position(|ballot| ballot.vote.offer == offer) {
            Some(place) => self.offers.remove(place),
            None => OfferBallot {
                vote: Vote { offer, agreed: Vec::new(), waiting_for, declined: false },
                consents: Vec::new(),
            },
        };
        let vote = &mut ballot.vote;
        let agreed_before = vote.agreed.len();
        vote.agreed.extend(vote.waiting_for.extract_if(.., |seat| seats.contains(seat)));
        if vote.agreed.len() > agreed_before {
            ballot.consents.extend(consent);
        }
        if vote.waiting_for.is_empty() {
            return Some(ballot);
        }
        if !vote.agreed.is_empty() {
            self.offers.push(ballot);
        }
        None
    }

    /// Nobody can decline to play on or to play again: those wait until everyone is ready.
    pub(in crate::session) fn decline_offer(&mut self, key: PublicKey, offer: Offer) {
        let Some(log) = self.replica.log() else { return };
        let seats = offers::voices(log, offer, key);
        for OfferBallot { vote, .. } in &mut self.offers {
            let is_asked = vote.waiting_for.iter().any(|seat| seats.contains(seat));
            if vote.offer == offer && matches!(offer, Offer::Draw | Offer::Pause) && is_asked {
                vote.declined = true;
                vote.waiting_for.clear();
            }
        }
    }

    /// Drops the offers that a new entry has outdated. Consent to a draw is signed for one place in
    /// the log. Any other offer stands while the game is in the same state, with the same people.
    pub(super) fn review_offers(&mut self, has_same_players: bool) {
        let Some(log) = self.replica.log() else { return };
        let is_over = log.game().outcome().is_some();
        self.offers.retain(|OfferBallot { vote, .. }| {
            let voters = vote.agreed.len() + vote.waiting_for.len();
            vote.offer != Offer::Draw
                && !vote.declined
                && is_over == (vote.offer == Offer::Rematch)
                && has_same_players
                && voters == log.voters(vote.offer).len()
        });
    }
}
