//! The puzzles that come with the program.

use std::sync::LazyLock;

use super::{Puzzle, PuzzleId};

const FILE: &str = include_str!("../../../assets/puzzles/built-in.tsv");

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let lines = FILE.lines();
    lines.map(|line| Puzzle::from_line(line).expect("the tests read every line")).collect()
});

/// Every built-in puzzle.
pub(crate) fn built_in() -> &'static [Puzzle] {
    &PUZZLES
}

/// The built-in puzzle with this id.
pub(crate) fn by_id(id: PuzzleId) -> Option<&'static Puzzle> {
    built_in().iter().find(|puzzle| puzzle.id == id)
}
