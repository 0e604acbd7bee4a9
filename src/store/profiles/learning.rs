//! What a person has done in the lessons and the puzzles.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;

use super::{day::Day, rating::Rating};

const FIRST_PUZZLE_RATING: u16 = 800;
/// A puzzle's difficulty is only an estimate.
const PUZZLE_DEVIATION: f64 = 150.0;
const MAX_OWN_PUZZLES: usize = 500;
const MAX_OWN_PUZZLE_BYTES: usize = 4096;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Learning {
    /// The ids of the finished lessons.
    pub(crate) lessons: BTreeSet<String>,
    pub(crate) puzzle_rating: Rating,
    /// Every puzzle that was ever attempted, by its id.
    pub(crate) puzzles: BTreeMap<String, PuzzleRecord>,
    /// The days whose daily puzzle was solved.
    pub(crate) daily_solved: BTreeSet<Day>,
    /// Oldest first.
    pub(crate) own_puzzles: Vec<OwnPuzzle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PuzzleRecord {
    pub(crate) misses: u32,
    /// It is 0 if the last attempt missed.
    pub(crate) solved_in_a_row: u32,
    pub(crate) last_day: Day,
}

/// A puzzle made from the player's own mistake.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct OwnPuzzle {
    pub(crate) id: String,
    /// What the trainer rebuilds it from.
    pub(crate) text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleAttempt {
    pub(crate) id: String,
    /// On the rating's scale. Without one, the attempt does not move the rating.
    pub(crate) difficulty: Option<u16>,
    pub(crate) is_solved: bool,
    pub(crate) day: Day,
}

impl Default for Learning {
    fn default() -> Self {
        Self {
            lessons: BTreeSet::new(),
            puzzle_rating: Rating::unknown(FIRST_PUZZLE_RATING),
            puzzles: BTreeMap::new(),
            daily_solved: BTreeSet::new(),
            own_puzzles: Vec::new(),
        }
    }
}

impl Learning {
    /// Only the first attempt at a puzzle is rated: after that, its answer has been seen.
    pub(crate) fn record_attempt(&mut self, attempt: &PuzzleAttempt) {
        if let Some(difficulty) = attempt.difficulty
            && !self.puzzles.contains_key(&attempt.id)
        {
            let result = if attempt.is_solved { Outcomes::WIN } else { Outcomes::LOSS };
            let puzzle = Rating::known(difficulty, PUZZLE_DEVIATION);
            self.puzzle_rating = self.puzzle_rating.after(&[(puzzle, result)]);
        }
        let untried = PuzzleRecord { misses: 0, solved_in_a_row: 0, last_day: attempt.day };
        let record = self.puzzles.entry(attempt.id.clone()).or_insert(untried);
        record.last_day = attempt.day;
        if attempt.is_solved {
            record.solved_in_a_row = record.solved_in_a_row.saturating_add(1);
        } else {
            record.solved_in_a_row = 0;
            record.misses = record.misses.saturating_add(1);
        }
    }

    /// The oldest puzzle makes room for a new one, once there are many.
    pub(super) fn add_own_puzzle(&mut self, puzzle: &OwnPuzzle) {
        if puzzle.text.len() > MAX_OWN_PUZZLE_BYTES {
            return tracing::warn!(puzzle.id, "a puzzle is too long to be kept");
        }
        if self.own_puzzles.iter().any(|kept| kept.id == puzzle.id) {
            return;
        }
        if self.own_puzzles.len() >= MAX_OWN_PUZZLES {
            let oldest = self.own_puzzles.remove(0);
            self.puzzles.remove(&oldest.id);
        }
        self.own_puzzles.push(puzzle.clone());
    }
}
