//! An estimate of how hard a puzzle is. No person's results went into it.

use std::sync::atomic::AtomicBool;

use super::{
    exact::PlayerTurn,
    model::game_at,
    plain::{is_advance, lead_after},
    solution::player_turns,
};
use crate::{
    ai::{Ai, Kind, Level, Limits, tactics::steps},
    rules::{Move, Position},
};

/// The searches that are tried on each move, in positions.
const SEARCHES: [u64; 8] = [1, 50, 200, 1_000, 2_500, 6_000, 15_000, 40_000];

const EASIEST: u32 = 500;
/// For each of the searches that the hardest move defeats.
const A_SEARCH: u32 = 170;
/// For each move after the first: one that advances, and any other.
const AN_ADVANCE: u32 = 40;
const A_FURTHER_IDEA: u32 = 130;
/// If counting steps points to another move than the right one.
const MISLEADING_COUNT: u32 = 200;
/// For each doubling of the moves that look as good as the right one by that count.
const TWICE_THE_CHOICE: u32 = 30;
const A_RIVAL_WALL: u32 = 100;
/// For each step of the two routes that have to be counted.
const A_STEP: u32 = 5;

/// The rating of a puzzle with this solution.
pub(super) fn rating(start: &Position, solution: &[Move], stop: &AtomicBool) -> u16 {
    let turns = player_turns(start, solution);
    let ideas: Vec<_> = turns.iter().filter(|turn| !is_advance(&turn.position, turn.mv)).collect();
    let searches = turns.iter().map(|turn| searches_defeated(turn, stop)).max().unwrap_or(0);
    let choice = ideas.iter().map(|turn| moves_leading_by(turn, 0)).max().unwrap_or(1);

    let mut rating = EASIEST + A_SEARCH * searches + TWICE_THE_CHOICE * choice.ilog2();
    rating += A_FURTHER_IDEA * ideas.len().saturating_sub(1) as u32;
    rating += AN_ADVANCE * (turns.len() - ideas.len()) as u32;
    if ideas.iter().any(|turn| moves_leading_by(turn, 1) > 0) {
        rating += MISLEADING_COUNT;
    }
    for seat in start.seats() {
        rating += A_STEP * steps(start, seat).unsigned_abs();
        if seat != start.turn() {
            rating += A_RIVAL_WALL * u32::from(start.walls_left(seat));
        }
    }
    (rating / 10 * 10) as u16
}

/// How many moves leave a lead that is at least `margin` more than the right move's.
fn moves_leading_by(turn: &PlayerTurn, margin: i32) -> u32 {
    let (lead, mut count) = (lead_after(&turn.position, turn.mv) + margin, 0);
    turn.position.for_each_move(|mv| count += u32::from(lead_after(&turn.position, mv) >= lead));
    count
}

/// How many of the searches come before the first two in a row that find the move. One alone may
/// be luck.
fn searches_defeated(turn: &PlayerTurn, stop: &AtomicBool) -> u32 {
    let game = game_at(&turn.position);
    let mut defeated = 0;
    for (tried, nodes) in (1..).zip(SEARCHES) {
        let mut ai = Ai::new(Kind::Strategist, Level::MAX, 0);
        ai.set_threads(1);
        if ai.choose(&game, &Limits::nodes(nodes), stop) != Some(turn.mv) {
            defeated = tried;
        } else if tried == defeated + 2 {
            break;
        }
    }
    defeated
}
