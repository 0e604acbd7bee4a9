//! From the host's assignment for a seat to the player in it, and back.

use super::{Problem, SeatAssignment};
use crate::{
    ai::{Kind, Level},
    protocol::{Log, Name, Player, PlayerKind, PublicKey},
    rules::Seat,
    session::Host,
    store::{Home, Identity},
};

/// What an engine is called until it has said its name.
pub(crate) const UNNAMED_ENGINE: &str = "Engine";

/// What a built-in AI is called at the table. It goes into logs and records, so it is not translated.
pub(crate) fn ai_name(kind: Kind, level: Level) -> String {
    match level {
        Level::MAX => kind.title().to_owned(),
        _ => format!("{} (level {level})", kind.title()),
    }
}

/// The built-in AI that a player is, if this version has it.
pub(super) fn builtin_of(player: &Player) -> Option<SeatAssignment> {
    let PlayerKind::Builtin { ai, level } = &player.kind else { return None };
    Some(SeatAssignment::Builtin(ai.as_str().parse().ok()?, Level::new(*level)?))
}

/// The player that an assignment puts in a seat, for a host whose key is `own`.
pub(super) fn player_for(
    host: &Host,
    own: PublicKey,
    seat: Seat,
    assignment: &SeatAssignment,
) -> Result<Option<Player>, Problem> {
    let local = |name: &str, kind| Some(Player { key: own, name: Name::new(name), kind });
    let former = host.former_player(seat);
    Ok(match assignment {
        SeatAssignment::Vacant => None,
        SeatAssignment::Member(key) => {
            Some(host.known_player(seat, *key).ok_or(Problem::PlayerGone)?)
        }
        SeatAssignment::Returning => {
            former.filter(|player| player.key != own && !player.is_builtin()).cloned()
        }
        SeatAssignment::Human(name) if name.trim().is_empty() => {
            match former.filter(|player| player.is_person()) {
                Some(person) => local(person.name.as_str(), PlayerKind::Person),
                None => local(&format!("Player {}", seat.index() + 1), PlayerKind::Person),
            }
        }
        SeatAssignment::Human(name) => local(name, PlayerKind::Person),
        SeatAssignment::Builtin(kind, level) => {
            let ai = Name::new(&kind.to_string());
            local(&ai_name(*kind, *level), PlayerKind::Builtin { ai, level: level.get() })
        }
        SeatAssignment::Engine(_) => local(UNNAMED_ENGINE, PlayerKind::Program),
    })
}

/// Who plays each seat of a saved game when nobody says otherwise.
pub(super) fn usual_assignments(
    home: &Home,
    log: &Log,
    owner: PublicKey,
    own: PublicKey,
) -> Vec<SeatAssignment> {
    // Someone else's save brings back this player's own seat, if there is one. But if the
    // owner's key is only in use by another copy here, the two copies trade keys.
    let has_seat = log.players().any(|(_, player)| player.key == own);
    let played_here = if has_seat && !Identity::is_stored(home, owner) { own } else { owner };
    let assign = |player: &Player| match player.kind {
        PlayerKind::Builtin { .. } => builtin_of(player).unwrap_or(SeatAssignment::Vacant),
        PlayerKind::Person if player.key == played_here => SeatAssignment::Human(String::new()),
        PlayerKind::Program if player.key == played_here => SeatAssignment::Vacant,
        _ => SeatAssignment::Returning,
    };
    log.players().map(|(_, player)| assign(player)).collect()
}
