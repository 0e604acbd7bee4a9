//! A puzzle, its id, and the line of text that holds one.

use std::{fmt, str::FromStr};

use super::Theme;
use crate::rules::{Game, Move, Passing, Position, RuleSet, Settings, excerpt};

/// A position for two that the player to move wins in only one way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub(crate) id: PuzzleId,
    pub(crate) start: Position,
    /// The player's moves, each the only one that wins, with the defence between them. After the
    /// last, walking wins.
    pub(crate) solution: Vec<Move>,
    /// An estimate of the difficulty, on a scale like the players'.
    pub(crate) rating: u16,
    pub(crate) themes: Vec<Theme>,
}

/// A puzzle's name. It depends on the position alone, and profiles store it, so the way in which it
/// is worked out must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct PuzzleId(u32);

/// A word that cannot be a puzzle's id.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a puzzle's id, which is eight hexadecimal digits")]
pub(crate) struct BadPuzzleId(String);

impl PuzzleId {
    /// The FNV-1a hash of the rule set, the size and the position text.
    pub(crate) fn of(position: &Position) -> Self {
        let text = format!("{} {} {position}", position.rules(), position.size());
        let mut hash: u32 = 0x811c_9dc5;
        for byte in text.bytes() {
            hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        }
        Self(hash)
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

impl FromStr for PuzzleId {
    type Err = BadPuzzleId;

    fn from_str(word: &str) -> Result<Self, BadPuzzleId> {
        match u32::from_str_radix(word, 16) {
            Ok(number) if word.len() == 8 && !word.starts_with('+') => Ok(Self(number)),
            _ => Err(BadPuzzleId(excerpt(word))),
        }
    }
}

impl Puzzle {
    /// A game that starts at the puzzle.
    pub(crate) fn game(&self) -> Game {
        game_at(&self.start)
    }

    /// The puzzle as a line of `assets/puzzles`, with tabs between its fields.
    pub(crate) fn to_line(&self) -> String {
        let fields = [
            self.id.to_string(),
            self.start.rules().to_string(),
            self.start.size().to_string(),
            self.start.to_string(),
            spaced(&self.solution),
            self.rating.to_string(),
            spaced(&self.themes),
        ];
        fields.join("\t")
    }

    /// Reads what [`Self::to_line`] wrote.
    pub(super) fn from_line(line: &str) -> Option<Self> {
        let fields: Vec<&str> = line.split('\t').collect();
        let [id, rules, size, position, solution, rating, themes] = fields[..] else {
            return None;
        };
        let settings = Settings::from_words(RuleSet::Edge, &[("rules", rules), ("size", size)]);
        Some(Self {
            id: id.parse().ok()?,
            start: Position::from_text(settings.ok()?, position).ok()?,
            solution: solution.split(' ').map(|word| word.parse().ok()).collect::<Option<_>>()?,
            rating: rating.parse().ok()?,
            themes: themes.split(' ').map(Theme::from_word).collect::<Option<_>>()?,
        })
    }
}

/// The settings under which a position for two is played.
fn settings_of(position: &Position) -> Settings {
    let passing = if position.may_pass(1) { Passing::Free } else { Passing::Stuck };
    let settings = Settings::new(position.rules()).with_passing(passing);
    settings.with_size(position.size().into()).expect("a position has a legal size")
}

/// A game that starts at a position for two that nobody has won.
pub(super) fn game_at(position: &Position) -> Game {
    Game::from_text(settings_of(position), &position.to_string())
        .expect("a position of a game in progress can be set up")
}

fn spaced(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
