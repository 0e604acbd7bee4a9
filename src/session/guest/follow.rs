//! Keeping the log level with the host's, and catching the host out.

use super::{
    Guest, GuestFailure,
    connection::{Following, Sighting, SyncState},
};
use crate::{
    protocol::{
        Action, Body, Entry, EntryError, Fault, GameId, Head, Log, Message, Pictures, Proposal,
        Signed, Stage,
    },
    rules::Move,
    session::{
        Effect, SessionNotice, Validation,
        timing::{RETRY_MS, SILENCE_MS},
    },
};

const KEPT_SIGHTINGS: usize = 64;
/// Another player who has been in another epoch for this many heartbeats is not just catching up.
const STRANGE_REPORTS_TO_WARN: u32 = 20;

impl Guest {
    pub(super) fn follows(&self, game: GameId) -> bool {
        self.following.game() == Some(game)
    }

    /// Takes the answer to [`Effect::Recall`].
    pub(crate) fn handle_recalled(&mut self, now: u64, saved: Option<(Log, Pictures)>) {
        let Following::Recalling(game) = self.following else { return };
        if let Some((log, pictures)) = saved.filter(|(log, _)| log.id() == game) {
            self.replica.restore(log, pictures);
        }
        self.following = Following::CatchingUp(game);
        self.report_due = now;
        self.compare_with_room(now);
    }

    pub(super) fn handle_head(&mut self, now: u64, head: Head) {
        let is_new_game = !self.follows(head.game);
        let Some(connection) = &mut self.connection else { return };
        if is_new_game {
            connection.sync = SyncState::default();
            self.following = Following::Recalling(head.game);
            self.replica.log = None;
            self.pending_pictures.clear();
            self.replica.effects.push_back(Effect::Recall(head.game));
        }
        connection.sync.promised = connection.sync.promised.max(head.length as usize);
        if connection.sync.epoch.is_some_and(|epoch| epoch != head.epoch) {
            self.accuse(now, Fault::WrongEpoch, Vec::new());
            return;
        }
        // A resuming host's log grows by turns that were played long ago.
        if self.room.as_ref().is_some_and(|room| room.stage == Stage::Playing) {
            connection.sync.epoch = Some(head.epoch);
            connection.sync.sightings.truncate(KEPT_SIGHTINGS - 1);
            connection
                .sync
                .sightings
                .push_front(Sighting { at: now, length: head.length as usize });
        }
        self.compare_with_room(now);
    }

    fn compare_with_room(&mut self, now: u64) {
        // Until a new host has spoken, the room is still the last host's.
        let head = self.host().and(self.room.as_ref()).and_then(|room| room.head);
        if let (Some(connection), Some(log), Some(head)) =
            (&mut self.connection, &self.replica.log, head)
            && log.contains(head)
        {
            connection.sync.agreed = connection.sync.agreed.max(head.length as usize);
            if let Following::CatchingUp(game) = self.following {
                self.following = Following::CaughtUp(game);
                self.report_due = now;
            }
        }
    }

    pub(super) fn fetch(&mut self, now: u64) {
        if let (Some(connection), Some(game)) =
            (&mut self.connection, self.following.recalled_game())
            && connection.sync.agreed < connection.sync.promised
            && connection.sync.fetched_at.is_none_or(|at| now >= at + RETRY_MS)
        {
            connection.sync.fetched_at = Some(now);
            self.replica.send(
                connection.peer,
                Message::Fetch { game, from: connection.sync.agreed as u32 },
            );
        }
    }

    pub(super) fn handle_entries(&mut self, now: u64, entries: Vec<Signed<Entry>>) -> Validation {
        let agreed =
            |guest: &Self| guest.connection.as_ref().map(|connection| connection.sync.agreed);
        let before = agreed(self);
        for signed in entries {
            if self.handle_entry(now, signed, true) == Validation::Bad {
                return Validation::Bad;
            }
        }
        match (agreed(self) > before, &mut self.connection) {
            (true, Some(connection)) => {
                connection.sync.fetched_at = None;
                Validation::Used
            }
            _ => Validation::Noted,
        }
    }

    /// Only the host can lead a guest into another epoch, since anyone can sign a resumption.
    pub(super) fn handle_entry(
        &mut self,
        now: u64,
        signed: Signed<Entry>,
        from_host: bool,
    ) -> Validation {
        let Some(head) = signed.head() else { return Validation::Bad };
        let is_live =
            self.live_room().and_then(|room| room.head).is_some_and(|it| it.epoch == head.epoch);
        if self.failure.is_some()
            || self.following.recalled_game() != Some(head.game)
            || !(from_host || is_live)
        {
            return Validation::Noted;
        }
        let (length, held) = (head.length as usize, self.replica.log().map_or(0, Log::len));
        let verdict = if self.replica.log().is_some_and(|log| log.contains(head)) {
            Validation::Noted
        } else if from_host && self.settled_epoch().is_some_and(|epoch| epoch != head.epoch) {
            // A host that has given way to another may pass on that one's entries.
            let is_its_own = self.replica.log().is_some_and(|log| signed.is_by(log.last().host));
            if is_its_own {
                self.accuse(now, Fault::WrongEpoch, Vec::new())
            } else {
                Validation::Noted
            }
        } else if length <= held {
            self.handle_rival(now, signed, head, from_host)
        } else if length == held + 1 {
            self.extend(now, signed, from_host)
        } else {
            // It cannot be checked yet. In a fast game there are many such during a catch-up.
            if from_host { Validation::Used } else { Validation::Noted }
        };
        let is_held = self.replica.log().is_some_and(|log| log.contains(head));
        match &mut self.connection {
            Some(connection) if is_held && (from_host || connection.sync.agreed == held) => {
                connection.sync.agreed = connection.sync.agreed.max(length);
            }
            Some(connection) if from_host && verdict != Validation::Bad => {
                connection.sync.promised = connection.sync.promised.max(length);
            }
            _ => {}
        }
        self.compare_with_room(now);
        verdict
    }

    /// The host's epoch, once this log has reached it.
    fn settled_epoch(&self) -> Option<u64> {
        let own = self.replica.log()?.last().epoch;
        self.connection.as_ref()?.sync.epoch.filter(|&epoch| epoch == own)
    }

    /// Another player's last entry. One from another epoch proves nothing, since it may be left
    /// from an earlier run of the host, but it should not last.
    pub(super) fn handle_report(&mut self, now: u64, last: Signed<Entry>) {
        let is_strange = |log: &Log| {
            last.head().is_some_and(|head| head.epoch != log.last().epoch && !log.contains(head))
        };
        let is_strange =
            self.settled_epoch().is_some() && self.replica.log().is_some_and(is_strange);
        if let Some(connection) = self.connection.as_mut().filter(|_| is_strange) {
            connection.sync.strange_reports = connection.sync.strange_reports.saturating_add(1);
            if connection.sync.strange_reports == STRANGE_REPORTS_TO_WARN {
                self.replica.notice(SessionNotice::PlayersDisagree);
            }
        }
        self.handle_entry(now, last, false);
    }

    fn extend(&mut self, now: u64, signed: Signed<Entry>, from_host: bool) -> Validation {
        let applied = match &self.replica.log {
            None => self.open(signed.clone()),
            Some(_) => self.append(now, signed.clone(), from_host),
        };
        if let Err(error) = &applied {
            tracing::info!(%error, from_host, "an entry is refused");
        }
        match applied {
            Ok(()) => Validation::PassOn,
            Err(EntryError::Misplaced) => Validation::Noted,
            Err(EntryError::HostFault(fault)) => self.accuse(now, fault, vec![signed]),
            Err(EntryError::Unsupported) if from_host => {
                self.fail(GuestFailure::Unsupported);
                Validation::Noted
            }
            Err(EntryError::Unsupported | EntryError::Unreadable(_) | EntryError::BadSignature) => {
                Validation::Bad
            }
        }
    }

    fn open(&mut self, first: Signed<Entry>) -> Result<(), EntryError> {
        self.replica.log = Some(Log::open(first)?);
        Ok(())
    }

    fn append(
        &mut self,
        now: u64,
        signed: Signed<Entry>,
        from_host: bool,
    ) -> Result<(), EntryError> {
        let log = self.replica.log().ok_or(EntryError::Misplaced)?;
        if !from_host && !signed.is_by(log.last().host) {
            return Err(EntryError::BadSignature);
        }
        let entry = log.verify(signed)?;
        self.check_time(now, entry.body(), entry.used_ms())?;
        let log = self.replica.log.as_mut().ok_or(EntryError::Misplaced)?;
        let index = log.len();
        log.apply(entry);
        if let Some(connection) =
            self.connection.as_mut().filter(|_| log.turn_opener() == log.last().hash)
        {
            let before = connection.sync.sightings.iter().find(|seen| seen.length <= index);
            connection.sync.turn_not_before = before.map(|seen| seen.at);
        }
        if log.game().outcome().is_some() {
            self.report_due = now;
        }
        self.follow_clock(now);
        Ok(())
    }

    /// Holds the time in the next entry against this machine's own, if it saw the turn begin.
    fn check_time(&mut self, now: u64, body: &Body, used_ms: u32) -> Result<(), Fault> {
        let began = self.connection.as_ref().and_then(|connection| connection.sync.turn_not_before);
        let (Some(began), Some(log)) = (began, self.replica.log()) else { return Ok(()) };
        // News of a turn's start can be as late as the longest silence that is tolerated.
        let longest_ms = (now + SILENCE_MS).saturating_sub(began);
        if *body == Body::TimeOut && log.turn_limit_ms().is_some_and(|limit| limit > longest_ms) {
            return Err(Fault::EarlyTimeOut);
        }
        if log.banks().is_none() {
            return Ok(());
        }
        if u64::from(used_ms) > longest_ms {
            let is_a_loss = *body == Body::OutOfTime;
            return Err(if is_a_loss { Fault::EarlyTimeOut } else { Fault::Overcharged });
        }
        let is_move = |signed: &Signed<Proposal>| {
            signed.read().is_ok_and(|it| it.action != Action::Play(Move::Resign))
        };
        let ends_turn = match body {
            Body::Play(signed) => is_move(signed),
            other => matches!(other, Body::TimeOut | Body::OutOfTime | Body::Undo { .. }),
        };
        if ends_turn {
            self.audit.compare(now, &self.replica, used_ms, self.pending_thought_ms());
        }
        Ok(())
    }

    /// An entry for a place at which this log has another.
    fn handle_rival(
        &mut self,
        now: u64,
        signed: Signed<Entry>,
        head: Head,
        from_host: bool,
    ) -> Validation {
        let Some(log) = self.replica.log() else { return Validation::Noted };
        let index = head.length as usize - 1;
        let own = &log.links()[index];
        if own.epoch == head.epoch {
            if !signed.is_by(own.host) {
                return Validation::Bad;
            }
            return self.accuse(now, Fault::TwoFaced, vec![own.signed.clone(), signed]);
        }
        let previous = signed.read().ok().map(|entry| entry.place.previous);
        let forks_here = index > 0 && previous == Some(log.links()[index - 1].hash);
        if from_host && forks_here && self.connection.as_ref().is_some_and(|it| it.is_unasked) {
            self.leave_unasked_host(now);
            return Validation::Noted;
        }
        // One of the two is a resumption, so both pasts may be honest; but a host has only one.
        if from_host
            && forks_here
            && self.connection.as_ref().is_some_and(|connection| connection.sync.has_forked)
        {
            return self.accuse(now, Fault::TwoFaced, Vec::new());
        }
        let Some(mut common) = (from_host && forks_here).then(|| log.cut(index)).flatten() else {
            return Validation::Noted;
        };
        let turns = common.game().turns().len();
        if common.append(signed).is_err() {
            return Validation::Bad;
        }
        self.replica.log = Some(common);
        if let Some(connection) = &mut self.connection {
            (connection.sync.agreed, connection.sync.turn_not_before) = (index, None);
            connection.sync.has_forked = true;
        }
        self.replica.notice(SessionNotice::FollowedOtherVersion { after_turn: turns });
        Validation::Used
    }

    pub(super) fn handle_evidence(&mut self, now: u64, entries: Vec<Signed<Entry>>) {
        let Some(log) = self.replica.log().filter(|_| self.live_room().is_some()) else { return };
        match &entries[..] {
            [one] => _ = self.handle_entry(now, one.clone(), false),
            [one, other] => {
                let place = |signed: &Signed<Entry>| {
                    let head = signed.head().filter(|_| signed.is_by(log.last().host))?;
                    (head.epoch == log.last().epoch).then_some((head.game, head.length))
                };
                if place(one).is_some() && place(one) == place(other) && one.hash() != other.hash()
                {
                    self.accuse(now, Fault::TwoFaced, entries);
                }
            }
            _ => {}
        }
    }

    fn accuse(&mut self, now: u64, fault: Fault, evidence: Vec<Signed<Entry>>) -> Validation {
        // Whatever was valid can be saved, even if it is not all that the host claimed.
        if let Some(log) = self.replica.log() {
            self.following = Following::CaughtUp(log.id());
        }
        (self.evidence, self.report_due) = (evidence, now);
        self.fail(GuestFailure::Cheated(fault));
        Validation::Bad
    }

    /// Another player's proposal is only checked and passed on: the host's entry is what counts.
    pub(super) fn judge_proposal(&mut self, signed: &Signed<Proposal>) -> Validation {
        let is_playing = self.room().is_some_and(|room| room.stage == Stage::Playing);
        match self.replica.log.as_mut().filter(|_| is_playing).map(|log| log.expect(signed)) {
            Some(Ok(())) => Validation::PassOn,
            None | Some(Err(Fault::Replayed)) => Validation::Noted,
            Some(Err(_)) => Validation::Bad,
        }
    }
}
