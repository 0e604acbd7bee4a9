//! The lines that tell an engine about a game, written and read.

use std::time::Duration;

use super::lines::split_word;
use crate::{
    ai::Limits,
    rules::{
        Banks, Game, IllegalMove, Move, NotationError, PositionError, RuleSet, Settings,
        SettingsError, excerpt,
    },
};

/// Why an engine refuses a line.
#[derive(Debug, thiserror::Error)]
pub(super) enum BadRequest {
    #[error("the line is longer than 64 KiB")]
    TooLong,
    #[error("\"{0}\" needs a value after it")]
    NoValue(String),
    #[error("\"{0}\" is not a whole number in range")]
    NotANumber(String),
    #[error("\"{0}\" is not a limit: use movetime, nodes, depth, infinite or multipv")]
    NotALimit(String),
    #[error("write \"position startpos\" or \"position text POSITION\", then \"moves\" if any")]
    NoStart,
    #[error("move {number}, {mv}, is illegal: {reason}")]
    Illegal { number: usize, mv: Move, reason: IllegalMove },
    #[error("multipv must be 1 or more")]
    NoMovesWanted,
    #[error("the game is over")]
    GameOver,
    #[error(transparent)]
    Settings(#[from] SettingsError),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Notation(#[from] NotationError),
}

pub(super) fn new_game(settings: Settings) -> String {
    format!(
        "newgame rules {} size {} players {} walls {} first {} passing {} repetition {}",
        settings.rules(),
        settings.size(),
        settings.players(),
        settings.walls(),
        settings.first().word(),
        settings.passing(),
        if settings.repetition() { "on" } else { "off" },
    )
}

pub(super) fn read_new_game(text: &str) -> Result<Settings, BadRequest> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let (pairs, odd) = words.as_chunks();
    if let [name] = odd {
        return Err(BadRequest::NoValue(excerpt(name)));
    }
    let pairs: Vec<_> = pairs.iter().map(|&[name, value]| (name, value)).collect();
    Ok(Settings::from_words(RuleSet::Classic, &pairs)?)
}

pub(super) fn position(game: &Game) -> String {
    let start = game.start_text().map_or("startpos".to_owned(), |text| format!("text {text}"));
    match game.turns() {
        [] => format!("position {start}"),
        turns => with_moves(format!("position {start} moves"), turns.iter().map(|turn| turn.mv)),
    }
}

pub(super) fn read_position(settings: Settings, text: &str) -> Result<Game, BadRequest> {
    let (start, moves) = text.split_once("moves").unwrap_or((text, ""));
    let mut game = match split_word(start.trim()) {
        ("startpos", "") => Game::new(settings),
        ("text", position) => Game::from_text(settings, position)?,
        _ => return Err(BadRequest::NoStart),
    };
    for (number, word) in (1..).zip(moves.split_whitespace()) {
        let mv = word.parse()?;
        game.play(mv).map_err(|reason| BadRequest::Illegal { number, mv, reason })?;
    }
    Ok(game)
}

pub(super) fn legal_moves(game: &Game) -> String {
    let moves = game.position().legal_moves().into_iter().filter(|_| game.outcome().is_none());
    with_moves("legalmoves".to_owned(), moves)
}

/// Each seat's time left, and what the mover's move will add.
pub(super) fn clock(game: &Game, banks: &Banks) -> String {
    let mut line = "clock".to_owned();
    for seat in game.settings().seats() {
        line += &format!(" {}", banks.left_ms(seat));
    }
    format!("{line} increment {}", banks.next_increment_ms(game.position().turn()))
}

pub(super) fn with_moves(start: String, moves: impl Iterator<Item = Move>) -> String {
    moves.fold(start, |line, mv| line + " " + &mv.to_string())
}

/// What follows `go`.
pub(super) struct Go {
    pub(super) limits: Limits,
    /// How many of the best moves to report, if that was said.
    pub(super) multipv: Option<usize>,
}

pub(super) fn read_go(text: &str) -> Result<Go, BadRequest> {
    let (mut limits, mut multipv, mut is_infinite) = (Limits::infinite(), None, false);
    let mut words = text.split_whitespace();
    while let Some(name) = words.next() {
        let mut number = || {
            let word = words.next().ok_or_else(|| BadRequest::NoValue(excerpt(name)))?;
            word.parse::<u64>().map_err(|_| BadRequest::NotANumber(excerpt(word)))
        };
        match name {
            "movetime" => limits.movetime = Some(Duration::from_millis(number()?)),
            "nodes" => limits.nodes = Some(number()?),
            "depth" => limits.depth = Some(u8::try_from(number()?).unwrap_or(u8::MAX)),
            "infinite" => is_infinite = true,
            "multipv" => multipv = Some(usize::try_from(number()?).unwrap_or(usize::MAX)),
            _ => return Err(BadRequest::NotALimit(excerpt(name))),
        }
    }
    if multipv == Some(0) {
        return Err(BadRequest::NoMovesWanted);
    }
    if limits == Limits::infinite() && !is_infinite {
        limits = Limits::default();
    }
    Ok(Go { limits, multipv })
}
