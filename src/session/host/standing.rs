//! A host of a game that began elsewhere, and what it tells players who look for that game.

use super::{Host, phase::Phase};
use crate::{
    protocol::{
        Claim, Log, Member, Name, PeerKey, Pictures, Plan, Player, PlayerKind, SecretKey, Signed,
        Stage, Standing,
    },
    session::Replica,
};

impl Host {
    /// A lobby for a saved game, with each seat kept for its player.
    pub(crate) fn resuming(
        secret: SecretKey,
        peer: PeerKey,
        log: Log,
        pictures: Pictures,
        seed: [u8; 32],
    ) -> Self {
        let mut host = Self::new(secret, peer, Plan::of_start(log.start()), seed);
        let seats = log.players().map(|(_, player)| Some(player.clone())).collect();
        host.phase =
            Phase::Resuming { seats, standing: Standing::Reopened, starts_when_ready: false };
        host.replica.restore(log, pictures);
        host
    }

    /// A lobby for the game that a guest was playing. The lost host's built-in AIs move here, and
    /// its engines' seats are left vacant.
    pub(in crate::session) fn taking_over(
        replica: Replica,
        password: Option<String>,
        seed: [u8; 32],
    ) -> Option<Self> {
        let log = replica.log()?;
        let keep = |player: &Player| match player.kind {
            PlayerKind::Builtin { .. } => Some(Player { key: replica.key(), ..player.clone() }),
            PlayerKind::Program if player.key == log.last().host => None,
            _ => Some(player.clone()),
        };
        let seats = log.players().map(|(_, player)| keep(player)).collect();
        let mut host =
            Self::new(replica.secret.clone(), replica.peer, Plan::of_start(log.start()), seed);
        host.phase =
            Phase::Resuming { seats, standing: Standing::TookOver, starts_when_ready: true };
        host.rules.access.password = password;
        host.rules.needs_no_password = log.players().map(|(_, player)| player.key).collect();
        host.replica = replica;
        Some(host)
    }

    /// Lets a saved game resume by itself, as soon as everyone is back.
    pub(crate) fn start_when_ready(&mut self) {
        if let Phase::Resuming { starts_when_ready, .. } = &mut self.phase {
            *starts_when_ready = true;
        }
    }

    /// Says that this saved game's table can be reached from other homes.
    pub(crate) fn stand_as_inviting(&mut self) {
        if let Phase::Resuming { standing, .. } = &mut self.phase {
            *standing = Standing::Inviting;
        }
    }

    pub(crate) fn starts_when_ready(&self) -> bool {
        matches!(self.phase, Phase::Resuming { starts_when_ready: true, .. })
    }

    pub(in crate::session) fn standing(&self) -> Option<Standing> {
        match self.phase {
            Phase::Lobby(_) => None,
            Phase::Resuming { standing, .. } => Some(standing),
            Phase::Playing => Some(Standing::Playing { epoch: self.replica.log()?.last().epoch }),
        }
    }

    pub(super) fn claim(&self) -> Option<Signed<Claim>> {
        let (standing, log) = (self.standing()?, self.replica.log()?);
        let base = match standing {
            Standing::Playing { .. } => log.head_before_resumption(),
            _ => log.head(),
        };
        let claim = Claim { key: self.replica.key(), peer: self.replica.peer, standing, base };
        Some(Signed::new(&claim, &self.replica.secret))
    }

    /// Whether its game waits for a player from another machine, who may be at another table.
    pub(in crate::session) fn is_stranded(&self) -> bool {
        let Some(log) = self.replica.log().filter(|_| self.stage() != Stage::Lobby) else {
            return false;
        };
        let is_missed = |(seat, player): (_, &Player)| {
            player.key != self.replica.key() && self.is_absent(seat) && log.game().is_playing(seat)
        };
        log.game().outcome().is_none() && self.seated().any(is_missed)
    }

    pub(in crate::session) fn has_let_in(&self, peer: PeerKey) -> bool {
        self.visitors.contains_key(&peer)
    }

    pub(in crate::session) fn has_seated_guests(&self) -> bool {
        self.visitors.values().any(|visitor| self.is_seated(visitor.member.player.key))
    }

    /// The person at this machine, as another table would list them.
    pub(in crate::session) fn as_member(&self) -> Member {
        let key = self.replica.key();
        let own = self.seated().find(|(_, player)| player.key == key && player.is_person());
        let name = own.map_or(Name::new("Host"), |(_, player)| player.name.clone());
        Member { player: Player { key, name, kind: PlayerKind::Person }, spectator: own.is_none() }
    }

    /// Cuts every guest off without a goodbye, so that each looks for the new table.
    pub(in crate::session) fn drop_visitors(&mut self) {
        for peer in std::mem::take(&mut self.visitors).into_keys() {
            self.replica.close(peer);
        }
    }
}
