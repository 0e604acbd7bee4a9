//! New Game opens as it was last left: what is remembered of it, and how it is set up again.

use super::words::{self, text};
use crate::{
    app::{
        Command, Lobby, SeatAssignment, Table,
        facts::{Kind, Level, Plan, Preferences, Stage},
        progress::ProfilesView,
    },
    rules::{Position, RuleSet, Seat, Settings},
};

/// Leaves room for the rest of a game's name.
const LONGEST_HOST_NAME: usize = 25;

pub(super) fn remembered_level(preferences: &Preferences, seat: Seat) -> Level {
    Level::new(preferences.seats[seat.index()].level).unwrap_or(Level::MIN)
}

/// Who played a seat last time.
pub(super) fn remembered_player(preferences: &Preferences, seat: Seat) -> SeatAssignment {
    let remembered = &preferences.seats[seat.index()];
    if remembered.player == "human" {
        return SeatAssignment::Human(remembered.name.clone());
    }
    match remembered.player.parse() {
        Ok(kind) => SeatAssignment::Builtin(kind, remembered_level(preferences, seat)),
        Err(_) => SeatAssignment::Vacant,
    }
}

/// The built-in AI that last played a seat, or else the usual one.
pub(super) fn last_ai(preferences: &Preferences, seat: Seat) -> SeatAssignment {
    let kind = preferences.seats[seat.index()].last_ai.parse().unwrap_or(Kind::Strategist);
    SeatAssignment::Builtin(kind, remembered_level(preferences, seat))
}

/// A table that is closed to the network is not left open at a relay.
pub(super) fn set_open(is_open: bool) -> Vec<Command> {
    if is_open {
        return vec![Command::SetOpen(true)];
    }
    vec![Command::SetRelay(None), Command::SetOpen(false)]
}

/// A built-in AI's seat is a Remote/AI seat too, so the lobby listens as it does for a vacant one.
pub(super) fn fill_seat(seat: Seat, player: SeatAssignment) -> Vec<Command> {
    match player {
        SeatAssignment::Builtin(..) => vec![Command::Listen, Command::SetSeat(seat, player)],
        _ => vec![Command::SetSeat(seat, player)],
    }
}

fn own_plan(own_name: &str, settings: Settings) -> Plan {
    let short_name: String = own_name.chars().take(LONGEST_HOST_NAME).collect();
    Plan::new(&text!("game-of", name = short_name), settings)
}

/// Starts a game against the strategist on the standard board, with no lobby in between.
pub(super) fn rated_game(preferences: &Preferences, rules: RuleSet, level: Level) -> Vec<Command> {
    let own_name = &preferences.seats[0].name;
    let person = SeatAssignment::Human(own_name.clone());
    let seats = vec![person, SeatAssignment::Builtin(Kind::Strategist, level)];
    let plan = own_plan(own_name, Settings::new(rules));
    vec![
        Command::Host(Plan { random_first: preferences.random_first, ..plan }, seats),
        Command::Start,
    ]
}

/// When another person is chosen, or the chosen one is renamed, games are played under that name.
pub(super) fn follow_profile(
    preferences: &mut Preferences,
    before: &ProfilesView,
    now: &ProfilesView,
) {
    if before.is_loaded && before.current().name != now.current().name {
        let name = words::profile_name(now.current());
        preferences.seats[0].name = String::from(&name);
        preferences.guest_name = String::from(&name);
    }
}

/// Opens a lobby as it was last left, or for playing a position against AIs.
pub(super) fn commands(
    preferences: &Preferences,
    start: Option<(Settings, Position)>,
) -> Vec<Command> {
    let own_name = &preferences.seats[0].name;
    let settings = start.map_or(preferences.settings, |(settings, _)| settings);
    let plan = Plan {
        random_first: preferences.random_first && start.is_none(),
        position: start.map(|(_, position)| position.to_string()),
        ..own_plan(own_name, settings)
    };
    let mover = start.map(|(_, position)| position.turn());
    let mut commands = vec![Command::Host(plan, Vec::new())];
    for seat in settings.seats() {
        let mut player = remembered_player(preferences, seat);
        if mover == Some(seat) {
            player = SeatAssignment::Human(own_name.clone());
        } else if mover.is_some() && !matches!(player, SeatAssignment::Builtin(..)) {
            player = last_ai(preferences, seat);
        }
        commands.extend(fill_seat(seat, player));
    }
    commands
}

/// Keeps the choices of a host's lobby, unless it is for a set position or a saved game.
pub(super) fn remember(preferences: &mut Preferences, table: &Table, lobby: &Lobby) {
    if !table.is_host || lobby.stage != Stage::Lobby || lobby.plan.position.is_some() {
        return;
    }
    preferences.settings = lobby.plan.settings;
    preferences.random_first = lobby.plan.random_first;
    for (seat, remembered) in lobby.seats.iter().zip(&mut preferences.seats) {
        match &seat.assignment {
            SeatAssignment::Human(name) => {
                remembered.name.clone_from(name);
                remembered.player = "human".to_owned();
            }
            SeatAssignment::Builtin(kind, level) => {
                remembered.level = level.get();
                remembered.player = kind.to_string();
                remembered.last_ai = kind.to_string();
            }
            SeatAssignment::Vacant
            | SeatAssignment::Returning
            | SeatAssignment::Member(_)
            | SeatAssignment::Engine(_) => {
                remembered.player = "remote".to_owned();
            }
        }
    }
}
