//! Which AI plays, and how well.

use std::{fmt, str::FromStr};

use crate::rules::excerpt;

/// One of the built-in AIs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Follows its shortest route, and places a wall when that pays at once.
    Runner,
    /// Monte Carlo tree search with playouts that follow routes.
    Explorer,
    /// Alpha-beta search with a learned evaluation: the strongest.
    Strategist,
}

/// A word that names none of the built-in AIs.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not an AI: choose runner, explorer or strategist")]
pub struct UnknownKind(String);

impl Kind {
    /// Every kind, weakest first.
    pub const ALL: &[Self] = &[Self::Runner, Self::Explorer, Self::Strategist];

    /// The name with a capital, as a player's name.
    pub fn title(self) -> &'static str {
        ["Runner", "Explorer", "Strategist"][self as usize]
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.title().to_ascii_lowercase())
    }
}

impl FromStr for Kind {
    type Err = UnknownKind;

    fn from_str(word: &str) -> Result<Self, UnknownKind> {
        let found = Self::ALL.iter().find(|kind| kind.title().eq_ignore_ascii_case(word));
        found.copied().ok_or_else(|| UnknownKind(excerpt(word)))
    }
}

/// How well an AI plays, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    /// The gentlest level.
    pub const MIN: Self = Self(1);
    /// Full strength.
    pub const MAX: Self = Self(10);

    /// The level with this number, if it is 1 to 10.
    pub const fn new(number: u8) -> Option<Self> {
        if number >= Self::MIN.0 && number <= Self::MAX.0 { Some(Self(number)) } else { None }
    }

    /// The number, 1 to 10.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// This level's entry in a table that starts at level 1.
    pub(super) fn pick<T: Copy>(self, table: [T; 10]) -> T {
        table[usize::from(self.0 - 1)]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Why a text such as `strategist:5` names no AI.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BadAi {
    #[error(transparent)]
    Kind(#[from] UnknownKind),
    #[error("\"{0}\" has no such level: write 1 to 10 after the colon, as in strategist:5")]
    Level(String),
}

/// Reads `strategist`, which is at full strength, or `strategist:5`.
pub(crate) fn read_ai(text: &str) -> Result<(Kind, Level), BadAi> {
    let Some((kind, level)) = text.split_once(':') else { return Ok((text.parse()?, Level::MAX)) };
    let (kind, level) = (kind.parse()?, level.parse().ok().and_then(Level::new));
    Ok((kind, level.ok_or_else(|| BadAi::Level(excerpt(text)))?))
}
