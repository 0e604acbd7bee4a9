//! Which games are rated, as far as the table itself shows.

use crate::{
    ai::{Kind, Level},
    app::{
        command::SeatAssignment,
        seating::builtin_of,
        view::{GameView, History, Lobby},
    },
    protocol::{Happening, Player, PlayerKind},
    rules::{Outcome, Seat, Settings},
    store::profiles::{Day, GameReport, Opponent, Profile, Unrated, fingerprint, written_moves},
};

/// The level of a strategist that plays one person, both at this machine.
fn strategist_among(players: &[&Player]) -> Option<Level> {
    let (person, ai) = match players {
        [first, second] if first.is_person() => (first, second),
        [first, second] if second.is_person() => (second, first),
        _ => return None,
    };
    match builtin_of(ai)? {
        SeatAssignment::Builtin(Kind::Strategist, level) if ai.key == person.key => Some(level),
        _ => None,
    }
}

/// The opponent's rating, if such a game is one of those in which it was measured.
fn terms_at_start(
    players: &[&Player],
    settings: Settings,
    is_set_up: bool,
) -> Result<u16, Unrated> {
    let level = strategist_among(players).ok_or(Unrated::Opponent)?;
    if settings.has_handicaps() {
        return Err(Unrated::Handicap);
    }
    if is_set_up {
        return Err(Unrated::Position);
    }
    let board = |settings: Settings| (settings.size(), settings.walls(), settings.passing());
    if board(settings) != board(Settings::new(settings.rules())) {
        return Err(Unrated::Settings);
    }
    Ok(level.rating(settings.rules()))
}

/// Why the game that a lobby would start is not rated, if it is not.
pub(super) fn obstacle_in_lobby(lobby: &Lobby) -> Option<Unrated> {
    let mut players = Vec::new();
    for seat in &lobby.seats {
        match &seat.player {
            Some(player) if seat.is_local => players.push(player),
            _ => return Some(Unrated::Opponent),
        }
    }
    terms_at_start(&players, lobby.plan.settings, lobby.plan.position.is_some()).err()
}

fn terms(history: &History) -> Result<u16, Unrated> {
    let (game, players) = (&history.game, Vec::from_iter(&history.players));
    let rating = terms_at_start(&players, game.settings(), game.start_text().is_some())?;
    if history.notes.iter().any(|note| matches!(note.what, Happening::Undone(_))) {
        return Err(Unrated::Undo);
    }
    if game.outcome() == Some(Outcome::Agreement) {
        return Err(Unrated::AgreedDraw);
    }
    Ok(rating)
}

/// At a shared board, a person's seat is the one with their name.
fn seat_of(profile: &Profile, game: &GameView) -> Option<Seat> {
    match (&game.own_seats[..], &profile.name) {
        ([only], _) => Some(*only),
        (own, None) => own.first().copied(),
        (own, Some(name)) => {
            own.iter().copied().find(|&seat| game.history.name(seat).is_like(name))
        }
    }
}

fn as_opponent(player: &Player) -> Opponent {
    match &player.kind {
        PlayerKind::Builtin { ai, level } => Opponent::Builtin { ai: ai.clone(), level: *level },
        PlayerKind::Person | PlayerKind::Program => Opponent::Named(player.name.clone()),
    }
}

/// What a profile is told of its game.
pub(super) fn report(profile: &Profile, view: &GameView) -> GameReport {
    let (history, game, seat) = (&view.history, &view.history.game, seat_of(profile, view));
    let mut opponents = Vec::new();
    for (other, player) in Seat::ALL.into_iter().zip(&history.players) {
        if Some(other) != seat {
            opponents.push(as_opponent(player));
        }
    }
    let mut latest_notes = history.notes.iter().filter(|note| note.turns == game.turns().len());
    GameReport {
        id: history.id.to_string(),
        rules: game.settings().rules(),
        seat,
        opponents,
        terms: terms(history),
        moves: written_moves(game),
        is_just_resumed: latest_notes.any(|note| note.what == Happening::Resumed),
        ending: game.outcome().map(|outcome| (fingerprint(game), outcome.winner())),
        day: Day::today(),
    }
}
