//! The line of a puzzle: only moves, against the most testing defence, until walking wins.

use std::sync::atomic::AtomicBool;

use super::{
    exact::{PlayerTurn, only_moves},
    plain::{is_advance, lead_after, walking_wins},
};
use crate::{
    ai::tactics::after,
    rules::{Move, Position},
};

/// The most moves that a puzzle asks of the player.
const MAX_MOVES: usize = 7;
/// How many of the defences that leave a single answer are followed further.
const DEFENCES_FOLLOWED: usize = 2;

/// The solution, if the position makes a puzzle.
pub(super) fn solution(position: &Position, stop: &AtomicBool) -> Option<Vec<Move>> {
    line_from(only_moves(&[*position], stop).pop()?, 1, stop)
}

/// The player's turns in a solution.
pub(super) fn player_turns(start: &Position, solution: &[Move]) -> Vec<PlayerTurn> {
    let (mut position, mut turns) = (*start, Vec::new());
    for &mv in solution {
        if position.turn() == start.turn() {
            turns.push(PlayerTurn { position, mv });
        }
        position.apply(mv);
    }
    turns
}

/// The longest line that goes on with the player's move of this number, and ends in a plain win.
fn line_from(turn: PlayerTurn, number: usize, stop: &AtomicBool) -> Option<Vec<Move>> {
    let next = after(&turn.position, turn.mv);
    // Something other than walking must be found, by the second move at the latest.
    let needs_an_idea = number == 1 && is_advance(&turn.position, turn.mv);
    if walking_wins(&next, turn.position.turn()) {
        return (!needs_an_idea).then(|| vec![turn.mv]);
    }
    if number == MAX_MOVES {
        return None;
    }
    let mut longest: Option<Vec<Move>> = None;
    for Defence { mv, answer } in testing_defences(&next, stop) {
        if needs_an_idea && is_advance(&answer.position, answer.mv) {
            continue;
        }
        let Some(rest) = line_from(answer, number + 1, stop) else { continue };
        let line = [vec![turn.mv, mv], rest].concat();
        if longest.as_ref().is_none_or(|longest| line.len() > longest.len()) {
            longest = Some(line);
        }
    }
    longest
}

struct Defence {
    mv: Move,
    answer: PlayerTurn,
}

/// The defences that walking does not beat and only one move does. Of those, the few that do most
/// for the defender's race.
fn testing_defences(position: &Position, stop: &AtomicBool) -> Vec<Defence> {
    let mut moves = position.legal_moves();
    moves.sort_by_cached_key(|&mv| -lead_after(position, mv));
    let not_walls = moves.iter().filter(|mv| !matches!(mv, Move::Wall(_)));
    let same_walls: Vec<Position> = not_walls.map(|&mv| after(position, mv)).collect();
    let answers_among_same_walls = only_moves(&same_walls, stop);
    let mut found = Vec::new();
    for mv in moves {
        let next = after(position, mv);
        let answer = match mv {
            Move::Wall(_) => only_moves(&[next], stop).pop(),
            _ => answers_among_same_walls.iter().find(|turn| turn.position == next).copied(),
        };
        if let Some(answer) = answer
            && !walking_wins(&next, next.turn())
        {
            found.push(Defence { mv, answer });
        }
        if found.len() == DEFENCES_FOLLOWED {
            break;
        }
    }
    found
}
