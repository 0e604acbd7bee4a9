//! Moves and how they are written.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Orientation, Space, Wall, excerpt};

/// What a player does with a turn.
///
/// ```
/// use quoridor::rules::Move;
///
/// assert_eq!("HE3".parse::<Move>()?.to_string(), "e3h");
/// # Ok::<(), quoridor::rules::NotationError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// The token enters, steps or jumps to this space.
    Token(Space),
    /// A wall is placed.
    Wall(Wall),
    /// The token leaves the board over its goal edge, in Edge games.
    Out,
    /// Nothing changes but the turn.
    Pass,
    /// The player gives up. It is always allowed, and never listed among the legal moves.
    Resign,
}

/// A word that is not a move on any board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the variants")]
pub enum NotationError {
    #[error("\"{0}\" is not a move: write a space (e2), a wall (e3h or e3v), out or pass")]
    NotAMove(String),
    #[error("\"{0}\" lies outside the board")]
    OutOfRange(String),
}

/// A space or wall as it was written, before any notation gives its row a meaning.
#[derive(Clone, Copy)]
pub(super) struct Coordinates {
    column: u8,
    /// As written, so counted from 1.
    pub(super) row: i32,
    pub(super) orientation: Option<Orientation>,
}

impl Coordinates {
    /// Reads `e3`, `e3h` or `he3`, in any letter case.
    pub(super) fn read(word: &str) -> Option<Self> {
        let lie = |letter: &u8| match letter.to_ascii_lowercase() {
            b'h' => Some(Orientation::Horizontal),
            b'v' => Some(Orientation::Vertical),
            _ => None,
        };
        let (column, digits, orientation) = match word.as_bytes() {
            [way, column, digits @ ..] if column.is_ascii_alphabetic() => {
                (column, digits, Some(lie(way)?))
            }
            [column, digits @ .., way] if way.is_ascii_alphabetic() => {
                (column, digits, Some(lie(way)?))
            }
            [column, digits @ ..] => (column, digits, None),
            [] => return None,
        };
        let is_number = matches!(digits.len(), 1..=3) && digits.iter().all(u8::is_ascii_digit);
        (column.is_ascii_alphabetic() && is_number).then(|| Self {
            column: column.to_ascii_lowercase() - b'a',
            row: digits.iter().fold(0, |row, digit| row * 10 + i32::from(digit - b'0')),
            orientation,
        })
    }

    /// The move that these coordinates name, quoting `word` if there is none.
    pub(super) fn to_move(self, word: &str) -> Result<Move, NotationError> {
        let found = u8::try_from(self.row - 1).ok().and_then(|row| match self.orientation {
            Some(orientation) => Wall::new(self.column, row, orientation).map(Move::Wall),
            None => Space::new(self.column, row).map(Move::Token),
        });
        found.ok_or_else(|| NotationError::OutOfRange(excerpt(word)))
    }
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(word: &str) -> Result<Self, NotationError> {
        if let Some(coordinates) = Coordinates::read(word) {
            return coordinates.to_move(word);
        }
        [Self::Out, Self::Pass, Self::Resign]
            .into_iter()
            .find(|named| named.to_string().eq_ignore_ascii_case(word))
            .ok_or_else(|| NotationError::NotAMove(excerpt(word)))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Token(space) => space.fmt(f),
            Self::Wall(wall) => wall.fmt(f),
            Self::Out => f.write_str("out"),
            Self::Pass => f.write_str("pass"),
            Self::Resign => f.write_str("resign"),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
