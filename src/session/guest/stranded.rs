//! A guest that holds a game and has no host: after a restart, a takeover or a loss.

use super::{Guest, HostGone, connection::Following};
use crate::{
    protocol::{Features, Log, Member, PeerKey, Pictures, Plan, Room, SecretKey, Stage, Standing},
    session::Replica,
};

impl Guest {
    /// A guest that comes back to a saved game, and waits for its host.
    pub(crate) fn returning(
        secret: SecretKey,
        peer: PeerKey,
        member: Member,
        password: Option<String>,
        log: Log,
        pictures: Pictures,
    ) -> Self {
        let mut replica = Replica::new(secret, peer);
        replica.restore(log, pictures);
        Self::stranded(replica, member, password)
    }

    /// A guest as it would be had it just lost the host of the game in its replica.
    pub(in crate::session) fn stranded(
        replica: Replica,
        member: Member,
        password: Option<String>,
    ) -> Self {
        let mut guest = Self::with_replica(replica, member, password);
        if let Some(log) = guest.replica.log() {
            guest.following = Following::CaughtUp(log.id());
            guest.room = Some(last_room(log));
            guest.host_gone = Some(HostGone::Lost);
        }
        guest
    }

    /// Whether it holds an unfinished game, and could go on with it if it had a host.
    pub(in crate::session) fn is_stranded(&self) -> bool {
        let is_unfinished = self.replica.log().is_some_and(|log| log.game().outcome().is_none());
        let has_no_host = self.host_gone.is_some() && self.host().is_none();
        has_no_host && is_unfinished && self.has_caught_up() && self.failure.is_none()
    }

    pub(crate) fn member(&self) -> &Member {
        &self.member
    }

    pub(crate) fn password(&self) -> Option<&str> {
        self.password.as_deref()
    }

    /// Takes a peer as host for as long as its log extends this one.
    pub(in crate::session) fn follow_unasked(&mut self, now: u64, peer: PeerKey) {
        self.connect(now, peer);
        if let Some(connection) = &mut self.connection {
            connection.is_unasked = true;
        }
    }

    /// Leaves a host that was followed unasked, and says whether the present one was such a host.
    pub(super) fn leave_unasked_host(&mut self, now: u64) -> bool {
        let unasked = self.connection.as_ref().filter(|connection| connection.is_unasked);
        let Some(peer) = unasked.map(|connection| connection.peer) else { return false };
        tracing::info!(%peer, "leaving a new host whose game does not extend this one");
        self.replica.scout.declined = Some(peer);
        self.leave_host(now, peer);
        true
    }

    /// Leaves a host that has missed a change of host, and says whether this room is of one.
    pub(super) fn leave_superseded_host(&mut self, now: u64, room: &Room) -> bool {
        let (Some(log), Some(head), Some(peer)) = (self.replica.log(), room.head, self.host())
        else {
            return false;
        };
        if room.stage != Stage::Playing || !log.contains(head) || head.epoch == log.last().epoch {
            return false;
        }
        tracing::info!(%peer, "leaving a host whose game has gone on without it");
        self.superseded = Some(peer);
        self.following = Following::CaughtUp(head.game);
        self.leave_host(now, peer);
        true
    }

    /// Whether a peer is a host that was left for that reason, and has not moved on since.
    pub(in crate::session) fn has_left_behind(&self, peer: PeerKey, standing: Standing) -> bool {
        let (Standing::Playing { epoch }, Some(log)) = (standing, self.replica.log()) else {
            return false;
        };
        let is_past = epoch != log.last().epoch && log.links().iter().any(|it| it.epoch == epoch);
        self.superseded == Some(peer) && is_past
    }

    fn leave_host(&mut self, now: u64, peer: PeerKey) {
        self.room = self.replica.log().map(last_room);
        self.replica.close(peer);
        self.lose(now, peer, now);
    }

    /// Once a host that was followed unasked plays on from this log, it is the host like any other.
    pub(super) fn settle_with_new_host(&mut self) {
        let is_live = self.host().is_some() && self.live_room().is_some();
        if let Some(connection) = self.connection.as_mut().filter(|it| it.is_unasked && is_live) {
            connection.is_unasked = false;
            self.replica.seek(connection.peer);
        }
    }
}

/// The room in which a log was being played, as far as the log tells.
fn last_room(log: &Log) -> Room {
    Room {
        stage: Stage::Playing,
        plan: Plan::of_start(log.start()),
        seats: log.players().map(|(_, player)| Some(player.clone())).collect(),
        members: Vec::new(),
        head: Some(log.head()),
        absent: Vec::new(),
        undo: None,
        witnesses: Vec::new(),
        addresses: Vec::new(),
        features: Features::default(),
        votes: Vec::new(),
        pause: None,
        outdated: Vec::new(),
    }
}
