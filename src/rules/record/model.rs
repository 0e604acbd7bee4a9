//! A game, and all that is said about it.

use super::{
    EditError, GameResult, MoveTree, NodeId, RecordDoubt, RecordWarning, ending,
    tags::{self, MAX_TAG_CHARS},
};
use crate::rules::{Game, MAX_NAME_CHARS, Seat, clean_text, excerpt};

/// Release 1 reads 64 tags, and a game may need 14 of its own.
const MAX_ADDED_TAGS: usize = 50;
const MAX_WARNINGS: usize = 10;

/// A game with its players' names, its tags, its variations and what is said about each move.
/// `Display` writes it as a clean record.
///
/// ```
/// use quoridor::rules::{Notation, Record};
///
/// let record = Record::read("Friday's game\n1.E2, e8!? 2) he3 {early}", Notation::Standard)?;
/// assert!(record.to_string().ends_with("1. e2 e8!? 2. e3h {early}\n"));
/// # Ok::<(), quoridor::rules::RecordError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    /// The tree's main line, played out.
    pub(super) game: Game,
    pub(super) tree: MoveTree,
    names: [String; 4],
    /// Tags that mean nothing to the rules, kept so that they are written back.
    pub(super) other_tags: Vec<(String, String)>,
    warnings: Vec<RecordWarning>,
}

/// Warnings are about the text that was read, and no part of the record.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game
            && self.tree == other.tree
            && self.names == other.names
            && self.other_tags == other.other_tags
    }
}

impl Eq for Record {}

impl Record {
    /// Bytes in the largest text that is read.
    pub(crate) const MAX_BYTES: usize = 8 << 20;

    /// A record of a game whose players have no names yet.
    pub fn new(game: Game) -> Self {
        let mut tree = MoveTree::new();
        let mut node = NodeId::START;
        for turn in game.turns() {
            node = tree.push(node, turn.seat, turn.mv);
        }
        let (other_tags, warnings) = (Vec::new(), Vec::new());
        let mut record = Self { game, tree, names: Default::default(), other_tags, warnings };
        record.tag_clock_and_ending();
        record
    }

    /// The game: the main line, without its variations.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Every move, with its variations and annotations.
    pub fn tree(&self) -> &MoveTree {
        &self.tree
    }

    /// Where the text that this record was read from may have meant something else. Show these to
    /// the user.
    pub fn warnings(&self) -> &[RecordWarning] {
        &self.warnings
    }

    pub(super) fn warn(&mut self, line: usize, doubt: RecordDoubt) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(RecordWarning { line, doubt });
        } else if self.warnings.len() == MAX_WARNINGS {
            self.warnings.push(RecordWarning { line, doubt: RecordDoubt::More });
        }
    }

    /// A player's name, if the record gives one.
    pub fn name(&self, seat: Seat) -> Option<&str> {
        Some(self.names[seat.index()].as_str()).filter(|name| !name.is_empty())
    }

    /// Names a player. Control characters are dropped, and 32 characters are kept.
    pub fn set_name(&mut self, seat: Seat, name: &str) {
        self.names[seat.index()] = clean_text(name, MAX_NAME_CHARS);
    }

    /// How the game ended: by its moves, or else by its `Result` tag.
    pub fn result(&self) -> Option<GameResult> {
        match self.game.outcome() {
            Some(outcome) => Some(outcome.into()),
            None => self.result_in(self.tag("Result")?),
        }
    }

    /// The result that words such as `1-0` or `Ann resigns` give this game.
    pub(super) fn result_in(&self, text: &str) -> Option<GameResult> {
        ending::result(text, &self.names[..usize::from(self.game.settings().players())])
    }

    /// The value of a tag that is neither a setting nor a player's name, such as `Event`. The
    /// name may be in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(value)
    }

    /// The names and values of all such tags, in the order in which they are written.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.other_tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Adds or replaces such a tag. Control characters are dropped, and 500 characters are kept.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), EditError> {
        if name.is_empty() || !name.chars().all(tags::fits_name) {
            return Err(EditError::TagName(excerpt(name)));
        }
        if tags::is_for_the_rules(name) || name.parse::<Seat>().is_ok() {
            return Err(EditError::ReservedTag(name.to_owned()));
        }
        let value = clean_text(value, MAX_TAG_CHARS);
        let place = self.tags().position(|(known, _)| known.eq_ignore_ascii_case(name));
        match place {
            Some(place) => self.other_tags[place].1 = value,
            None if self.other_tags.len() >= MAX_ADDED_TAGS => return Err(EditError::TooManyTags),
            None => self.other_tags.push((name.to_owned(), value)),
        }
        Ok(())
    }
}
