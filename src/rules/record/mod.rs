//! Text records: optional tags, then moves.

mod notation;
mod read;
mod words;

use std::fmt;

pub use notation::Notation;

use super::{
    Game, IllegalMove, MAX_NAME_CHARS, NotationError, PositionError, Seat, SettingsError,
    clean_text,
};

/// A game with its players' names. `Display` writes it as a clean record.
///
/// ```
/// use quoridor::rules::{Notation, Record};
///
/// let record = Record::read("Friday's game\n1.E2, e8!? 2) he3 {early}", Notation::Standard)?;
/// assert!(record.to_string().ends_with("1. e2 e8 2. e3h\n"));
/// # Ok::<(), quoridor::rules::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    game: Game,
    names: [String; 4],
    /// Tags that mean nothing to the rules, kept so that they are written back.
    other_tags: Vec<(String, String)>,
}

/// Why a record was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordError {
    /// The line at fault, from 1.
    pub line: usize,
    /// What is wrong there.
    pub problem: RecordProblem,
    /// Another notation in which the whole record is legal.
    pub legal_as: Option<Notation>,
}

/// What is wrong with a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum RecordProblem {
    #[error("there are no moves or tags here")]
    Empty,
    #[error("the text is larger than 8 MiB")]
    TooLarge,
    #[error("a second game begins here: there are {0} in all")]
    SeveralGames(usize),
    #[error("a comment opens with {{ and never closes")]
    OpenComment,
    #[error("\"{0}\" is not a tag: write it like [Size \"9\"]")]
    BadTag(String),
    #[error("the tag {0} is given twice")]
    RepeatedTag(String),
    #[error("a record may have at most 64 tags")]
    TooManyTags,
    #[error("\"{0}\" comes after the result")]
    AfterResult(String),
    #[error(transparent)]
    Settings(#[from] SettingsError),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("turn {turn}, \"{word}\" by {seat}, is illegal: {reason}")]
    Illegal { turn: usize, seat: Seat, word: String, reason: IllegalMove },
}

impl RecordProblem {
    fn at(self, line: usize) -> RecordError {
        RecordError { line, problem: self, legal_as: None }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.problem)?;
        self.legal_as.map_or(Ok(()), |notation| {
            write!(f, ". The record is legal in the {notation} notation")
        })
    }
}

impl std::error::Error for RecordError {}

impl Record {
    /// Bytes in the largest text that is read.
    pub(crate) const MAX_BYTES: usize = 8 << 20;

    /// A record of a game whose players have no names yet.
    pub fn new(game: Game) -> Self {
        Self { game, names: Default::default(), other_tags: Vec::new() }
    }

    /// The game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// A player's name, if the record gives one.
    pub fn name(&self, seat: Seat) -> Option<&str> {
        Some(self.names[seat.index()].as_str()).filter(|name| !name.is_empty())
    }

    /// Names a player. Control characters are dropped, and 32 characters are kept.
    pub fn set_name(&mut self, seat: Seat, name: &str) {
        self.names[seat.index()] = clean_text(name, MAX_NAME_CHARS);
    }

    fn tags(&self) -> Vec<(String, String)> {
        let settings = self.game.settings();
        let resigned: Vec<&str> = self.game.unwritten_resignations().map(Seat::word).collect();
        let own = [
            ("Rules", Some(settings.rules().to_string())),
            ("Size", Some(settings.size().to_string())),
            ("Players", Some(settings.players().to_string())),
            ("Walls", Some(settings.walls().to_string())),
            ("First", Some(settings.first().word().to_owned())),
            ("Clock", settings.clock_seconds().map(|seconds| seconds.to_string())),
            ("Passing", Some(settings.passing().to_string())),
            ("Repetition", Some(if settings.repetition() { "on" } else { "off" }.to_owned())),
            ("Position", self.game.start_text()),
            ("Resigned", (!resigned.is_empty()).then(|| resigned.join(" "))),
        ];
        let own = own.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?)));
        let names = settings
            .seats()
            .filter_map(|seat| Some((seat.to_string(), self.name(seat)?.to_owned())));
        own.chain(names).chain(self.other_tags.iter().cloned()).collect()
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const WRAP_AFTER: usize = 64;
        for (name, value) in self.tags() {
            writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))?;
        }
        let first = self.game.settings().first().index();
        let place = |seat: Seat| (seat.index() + 4 - first) % 4;
        let mut line = String::new();
        writeln!(f)?;
        let rounds = self.game.turns().chunk_by(|a, b| place(a.seat) < place(b.seat));
        for (number, round) in (1..).zip(rounds) {
            if line.len() > WRAP_AFTER {
                writeln!(f, "{}", std::mem::take(&mut line).trim_end())?;
            }
            line += &format!("{number}. ");
            line.extend(round.iter().map(|turn| format!("{} ", turn.mv)));
        }
        if line.is_empty() { Ok(()) } else { writeln!(f, "{}", line.trim_end()) }
    }
}
