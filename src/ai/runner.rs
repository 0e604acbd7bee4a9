//! The runner: it follows its shortest route, and places a wall when that pays at once.

use rand::RngExt;

use super::{
    Level, Random,
    tactics::{advance, after, nearest_rival, steps},
};
use crate::rules::{Move, Position};

/// How often it looks for a wall at all, by level.
const ALERTNESS: [f64; 10] = [0.08, 0.15, 0.22, 0.3, 0.4, 0.5, 0.6, 0.72, 0.85, 1.0];
/// A rival this near the goal is worth a wall that gains a single step.
const URGENT_STEPS: i32 = 3;

pub(super) fn choose(position: &Position, level: Level, random: &mut Random) -> Move {
    let is_alert = random.random_bool(level.pick(ALERTNESS));
    let wall = if is_alert { paying_wall(position, random) } else { None };
    wall.unwrap_or_else(|| advance(position, random))
}

/// The wall that most improves a losing race, if it gains more than a step would.
fn paying_wall(position: &Position, random: &mut Random) -> Option<Move> {
    let own = position.turn();
    let lead = |position: &Position| nearest_rival(position, own) - steps(position, own);
    let before = lead(position);
    if before >= 0 {
        return None;
    }
    let needed = if nearest_rival(position, own) <= URGENT_STEPS { 1 } else { 2 };
    let walls = position.wall_moves().iter().map(Move::Wall);
    let gains = walls.map(|mv| (lead(&after(position, mv)) - before, mv));
    let paying = gains.filter(|&(gain, _)| gain >= needed);
    paying.max_by_key(|&(gain, _)| (gain, random.random::<u16>())).map(|(_, mv)| mv)
}
