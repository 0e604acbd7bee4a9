//! A change of host: taking over, and finding, judging and following another player's table.

use super::{Denied, Effect, Guest, Host, Replica, Session, SessionNotice, scout::OtherTable};
use crate::protocol::{
    Claim, Log, Message, Name, Pause, PeerKey, Signed, Stage, Standing, Witness,
};

impl Session {
    /// Whether this is a seated guest of an unfinished game, who has no host.
    pub(crate) fn can_take_over(&self) -> bool {
        let (Self::Guest(guest), Some(log)) = (self, self.current_log()) else { return false };
        let is_seated =
            log.players().any(|(seat, it)| it.is_person() && self.replica().holds(seat));
        guest.is_stranded() && is_seated
    }

    /// Becomes the host. Play resumes by itself once every seat is filled.
    pub(crate) fn take_over(&mut self, seed: [u8; 32]) -> Result<(), Denied> {
        let (true, Self::Guest(guest)) = (self.can_take_over(), &mut *self) else {
            return Err(Denied::CannotTakeOver);
        };
        tracing::info!("taking over as host");
        let password = guest.password().map(str::to_owned);
        let was_paused = guest.pause() == Some(Pause::Agreed);
        let mut host =
            Host::taking_over(guest.replica.take(), password, seed).ok_or(Denied::NoGame)?;
        host.set_paused(was_paused);
        *self = Self::Host(host.into());
        Ok(())
    }

    /// Who hosts this game elsewhere, if joining them would leave some of this log behind, or
    /// some of this table.
    pub(crate) fn other_host(&self) -> Option<&Name> {
        self.replica().scout.offer.as_ref().map(|offer| &offer.name)
    }

    /// Joins [`Self::other_host`]. If the two logs differ, both are kept.
    pub(crate) fn follow_other_host(&mut self, now: u64) -> Result<(), Denied> {
        let offer = self.replica_mut().scout.offer.take().ok_or(Denied::NoOtherHost)?;
        let guest = self.become_guest();
        guest.connect(now, offer.peer);
        guest.replica.seek(offer.peer);
        Ok(())
    }

    /// Where the other players were last known to be.
    pub(crate) fn fellows(&self) -> &[Witness] {
        self.replica().scout.fellows()
    }

    /// Takes what [`Self::fellows`] gave before a restart.
    pub(crate) fn remember_fellows(&mut self, fellows: &[Witness]) {
        for fellow in fellows.iter().rev() {
            self.replica_mut().scout.remember(fellow);
        }
    }

    fn is_stranded(&self) -> bool {
        match self {
            Self::Host(host) => host.is_stranded(),
            Self::Guest(guest) => guest.is_stranded(),
        }
    }

    /// While stranded, dials the other players and asks whoever answers what it hosts.
    pub(super) fn scout(&mut self, now: u64) {
        self.replica_mut().scout.forget_old_offer(now);
        if !self.is_stranded() {
            self.replica_mut().scout.offer = None;
            return;
        }
        let mut outsiders = self.replica().contacts.peers();
        outsiders.retain(|&peer| match &*self {
            Self::Host(host) => !host.has_let_in(peer),
            Self::Guest(guest) => !guest.is_connected_to(peer),
        });
        let replica = self.replica_mut();
        if replica.scout.is_ask_due(now) {
            for peer in outsiders {
                replica.send(peer, Message::Describe);
            }
        }
        if replica.scout.is_dial_due(now) {
            for fellow in replica.scout.fellows() {
                if replica.contacts.heard(fellow.peer).is_none() {
                    replica.effects.push_back(Effect::Meet(fellow.clone()));
                }
            }
        }
    }

    pub(super) fn handle_claim(&mut self, now: u64, from: PeerKey, signed: &Signed<Claim>) {
        let Some(log) = self.current_log().filter(|_| self.is_stranded()) else { return };
        let Some((claim, name)) = check_claim(self.replica(), log, from, signed) else { return };
        let is_willing = match &*self {
            Self::Guest(guest) if guest.is_connected_to(from) => return,
            // Joining a host that has missed a change of host would lead nowhere.
            Self::Guest(guest) if guest.has_left_behind(from, claim.standing) => return,
            Self::Guest(_) => true,
            Self::Host(host) if !outranks(&claim, host, log) => return,
            // A host does not walk out on the players who are still at its game.
            Self::Host(host) => host.stage() != Stage::Playing || !host.has_seated_guests(),
        };
        let is_the_same_host = claim.key == log.last().host;
        if is_willing && extends(&claim, log) && self.replica().scout.declined != Some(from) {
            tracing::info!(peer = %from, standing = ?claim.standing, "following another table");
            let guest = self.become_guest();
            guest.follow_unasked(now, from);
            if !is_the_same_host {
                guest.replica.notice(SessionNotice::NewHost(name));
            }
        } else {
            self.replica_mut().scout.offer = Some(OtherTable { peer: from, name, seen_at: now });
        }
    }

    fn become_guest(&mut self) -> &mut Guest {
        match self {
            Self::Guest(guest) => guest,
            Self::Host(host) => {
                let password = host.access().password.clone();
                let member = host.as_member();
                host.drop_visitors();
                *self = Self::Guest(Guest::stranded(host.replica.take(), member, password).into());
                self.become_guest()
            }
        }
    }
}

/// The claim and its maker's name, if it is sound and comes from someone of this game.
fn check_claim(
    replica: &Replica,
    log: &Log,
    from: PeerKey,
    signed: &Signed<Claim>,
) -> Option<(Claim, Name)> {
    let claim = signed.read().ok()?;
    let holder = |(seat, player)| log.replaced_player(seat).unwrap_or(player);
    let seated = log.players().map(holder).find(|it| it.key == claim.key && !it.is_builtin());
    let name = match seated {
        Some(player) => player.name.clone(),
        None if claim.key == log.last().host => log.start().name.clone(),
        None => return None,
    };
    let is_sound = claim.peer == from
        && claim.base.game == log.id()
        && claim.key != replica.key()
        && signed.is_by(claim.key);
    is_sound.then_some((claim, name))
}

/// Whether a claim's table would keep every entry of a log. What it says of entries beyond this
/// log is checked as they arrive.
fn extends(claim: &Claim, log: &Log) -> bool {
    let is_level_or_ahead = claim.base.length as usize > log.len() || claim.base == log.head();
    match claim.standing {
        Standing::Playing { epoch } => is_level_or_ahead || epoch == log.last().epoch,
        // Before it resumes, a host takes in the entries that it lacks from its own epoch.
        Standing::Reopened | Standing::TookOver | Standing::Inviting => {
            is_level_or_ahead || log.contains(claim.base) && claim.base.epoch == log.last().epoch
        }
    }
}

/// Whether this host should give way. Of two that wait, exactly one does: the one with the
/// shorter log, or else the one of lower standing.
fn outranks(claim: &Claim, host: &Host, log: &Log) -> bool {
    let is_new = |epoch| log.links().iter().all(|link| link.epoch != epoch);
    match (claim.standing, host.standing()) {
        (Standing::Playing { epoch }, Some(Standing::Playing { .. })) => is_new(epoch),
        (Standing::Playing { .. }, _) => true,
        // The game has gone on elsewhere, though that table is now waiting.
        (_, Some(Standing::Playing { .. })) => is_new(claim.base.epoch),
        (_, None) => false,
        (theirs, Some(ours)) => {
            (claim.base.length as usize, theirs, claim.key) > (log.len(), ours, host.replica.key())
        }
    }
}
