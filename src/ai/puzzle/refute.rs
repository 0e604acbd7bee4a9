//! Why a wrong move fails.

use std::sync::atomic::AtomicBool;

use super::{
    exact::{best_move, winning_moves},
    plain::{lead_after, walking_wins},
};
use crate::{
    ai::{Proof, tactics::after},
    rules::{Move, Position},
};

/// A longer line would explain nothing.
const MAX_LINE: usize = 9;
/// How many of the winner's moves are tried for one that makes the win plain.
const MOVES_TRIED: usize = 8;

/// What follows a move that does not win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refutation {
    /// The rival's answer, and then both sides' moves until the rival's win is plain or the line
    /// is long. Each of the rival's moves keeps its result.
    pub(crate) line: Vec<Move>,
    /// Whether the rival can only hold, in endless play. The line is then its answer alone.
    pub(crate) is_draw: bool,
}

/// Why `wrong` does not win. It is `None` if the move does win, if it is illegal, or if
/// [`winning_moves`] has no answer.
pub(crate) fn refute(position: &Position, wrong: Move, stop: &AtomicBool) -> Option<Refutation> {
    let mut next = *position;
    next.play(wrong).ok()?;
    let best = best_move(&next, stop)?;
    match best.proof {
        Proof::Loss { .. } => None,
        Proof::Draw => Some(Refutation { line: vec![best.line[0]], is_draw: true }),
        Proof::Win { .. } => Some(Refutation { line: winning_line(next, stop)?, is_draw: false }),
    }
}

/// How the mover wins against a rival who always does the most for its race.
fn winning_line(mut position: Position, stop: &AtomicBool) -> Option<Vec<Move>> {
    let (winner, mut line) = (position.turn(), Vec::new());
    loop {
        let mut wins = winning_moves(&position, stop)?;
        let surest = *wins.first()?;
        wins.sort_by_cached_key(|&mv| -lead_after(&position, mv));
        wins.truncate(MOVES_TRIED);
        let plain = wins.into_iter().find(|&mv| walking_wins(&after(&position, mv), winner));
        line.push(plain.unwrap_or(surest));
        if plain.is_some() || line.len() >= MAX_LINE {
            return Some(line);
        }
        position.apply(surest);
        let defences = position.legal_moves();
        let Some(defence) = defences.into_iter().max_by_key(|&mv| lead_after(&position, mv)) else {
            return Some(line);
        };
        line.push(defence);
        position.apply(defence);
    }
}
