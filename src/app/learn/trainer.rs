//! Which puzzle comes next.

use super::own_mistake::OwnMistake;
use crate::{
    ai::puzzle::{Puzzle, built_in, by_id},
    store::profiles::{Day, Learning, PuzzleRecord},
};

/// The days after which a missed puzzle comes back, by how often it has been solved since.
const DAYS_TO_RETURN: [i32; 3] = [1, 3, 10];
/// A new puzzle is one of so many that lie nearest the player's rating.
const NEAREST: usize = 12;
/// The daily puzzle is for everyone, so it is neither of the easiest nor of the hardest.
const DAILY_RATINGS: std::ops::RangeInclusive<u16> = 800..=1700;
/// A prime, so that the days go through all those puzzles before one comes again.
const DAILY_STRIDE: i64 = 1_000_003;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    New,
    /// It has been tried before.
    Again,
    Daily(Day),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Pick {
    BuiltIn(&'static Puzzle, Occasion),
    Own { id: String, mistake: Box<OwnMistake> },
}

impl Pick {
    /// What a profile remembers it by.
    pub(super) fn id(&self) -> String {
        match self {
            Self::BuiltIn(puzzle, _) => puzzle.id.to_string(),
            Self::Own { id, .. } => id.clone(),
        }
    }
}

/// It depends on the date and the built-in set alone.
pub(super) fn daily(day: Day) -> Option<Pick> {
    let mut puzzles = Vec::from_iter(built_in());
    puzzles.retain(|puzzle| DAILY_RATINGS.contains(&puzzle.rating));
    let place = (i64::from(day.0) * DAILY_STRIDE).checked_rem_euclid(puzzles.len() as i64)?;
    Some(Pick::BuiltIn(puzzles[place as usize], Occasion::Daily(day)))
}

/// The puzzle after `last`. What waits to be practised takes turns with new puzzles, so that a
/// pile of misses never becomes a chore. `luck` is any random number.
pub(super) fn next(
    learning: &Learning,
    today: Day,
    last: Option<&Pick>,
    luck: usize,
) -> Option<Pick> {
    let last_id = last.map(Pick::id);
    let was_practice = matches!(last, Some(Pick::Own { .. } | Pick::BuiltIn(_, Occasion::Again)));
    if !was_practice && let Some(pick) = waiting(learning, today, last_id.as_deref()) {
        return Some(pick);
    }
    let mut puzzles = Vec::from_iter(built_in());
    puzzles.retain(|puzzle| Some(puzzle.id.to_string()) != last_id);
    let is_new = |puzzle: &Puzzle| !learning.puzzles.contains_key(&puzzle.id.to_string());
    let has_new = puzzles.iter().any(|puzzle| is_new(puzzle));
    if has_new {
        puzzles.retain(|puzzle| is_new(puzzle));
    }
    let rating = learning.puzzle_rating.rounded();
    puzzles.sort_by_key(|puzzle| i32::from(puzzle.rating).abs_diff(rating));
    puzzles.truncate(NEAREST);
    let puzzle = puzzles[luck.checked_rem(puzzles.len())?];
    Some(Pick::BuiltIn(puzzle, if has_new { Occasion::New } else { Occasion::Again }))
}

/// The missed puzzle that has been due for longest, or else the latest untried mistake.
fn waiting(learning: &Learning, today: Day, but_for: Option<&str>) -> Option<Pick> {
    let mut due = Vec::new();
    for (id, record) in &learning.puzzles {
        if let Some(day) = due_day(record).filter(|&day| day <= today) {
            due.push((day, id));
        }
    }
    due.sort();
    let mut ids: Vec<&String> = due.into_iter().map(|(_, id)| id).collect();
    for own in learning.own_puzzles.iter().rev() {
        if !learning.puzzles.contains_key(&own.id) {
            ids.push(&own.id);
        }
    }
    ids.retain(|id| Some(id.as_str()) != but_for);
    ids.into_iter().find_map(|id| find(learning, id))
}

/// When a puzzle comes back: never if it was not missed, or has been solved often enough since.
fn due_day(record: &PuzzleRecord) -> Option<Day> {
    let days = DAYS_TO_RETURN.get(record.solved_in_a_row as usize)?;
    (record.misses > 0).then_some(Day(record.last_day.0.saturating_add(*days)))
}

fn find(learning: &Learning, id: &str) -> Option<Pick> {
    if let Some(own) = learning.own_puzzles.iter().find(|own| own.id == id) {
        return Some(Pick::Own { id: own.id.clone(), mistake: OwnMistake::read(own)?.into() });
    }
    Some(Pick::BuiltIn(by_id(id.parse().ok()?)?, Occasion::Again))
}
