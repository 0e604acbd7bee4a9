//! What was played from a position.
//!
//! Games are replayed, so transpositions need no care. That is quick because a wall is never taken
//! away: only a game whose first walls are the position's is replayed, and only until its next.

use std::{cmp::Reverse, collections::HashMap, sync::Arc};

use super::{
    entry::{Entry, Origin},
    facts::Facts,
};
use crate::rules::{GameResult, Move, Position, WallSet};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Exploration {
    pub(crate) position: Position,
    /// The games that reached the position, also those that stopped there.
    pub(crate) total: Tally,
    /// The most played first. A game that came here twice counts once for each move that it tried.
    pub(crate) moves: Vec<(Move, Tally)>,
}

/// How some games ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    /// Unfinished ones included.
    pub(crate) games: usize,
    /// By seat.
    pub(crate) wins: [usize; 4],
    pub(crate) draws: usize,
}

impl Tally {
    pub(crate) fn add(&mut self, result: Option<GameResult>) {
        self.games += 1;
        match result {
            Some(GameResult::Won(seat)) => self.wins[seat.index()] += 1,
            Some(GameResult::Drawn) => self.draws += 1,
            None => {}
        }
    }

    pub(crate) fn finished(self) -> usize {
        self.wins.iter().sum::<usize>() + self.draws
    }
}

/// Studies are left out: their moves were not played, or were played in a game that is listed too.
pub(super) fn explore(entries: &[Arc<Entry>], position: &Position) -> Exploration {
    let mut total = Tally::default();
    let mut tallies: HashMap<Move, Tally> = HashMap::new();
    let mut played = Vec::new();
    for entry in entries.iter().filter(|entry| entry.origin != Origin::Study) {
        let Some(facts) = entry.facts() else { continue };
        played.clear();
        if find_moves(facts, position, &mut played) {
            total.add(facts.result);
            for &mv in &played {
                tallies.entry(mv).or_default().add(facts.result);
            }
        }
    }
    let mut moves: Vec<(Move, Tally)> = tallies.into_iter().collect();
    moves.sort_by_cached_key(|(mv, tally)| (Reverse(tally.games), mv.to_string()));
    Exploration { position: *position, total, moves }
}

/// Whether a game at some time has these walls and no others.
fn ever_has_just(facts: &Facts, walls: WallSet) -> bool {
    let mut placed = facts.start.board().placed();
    for &mv in &facts.moves {
        if let Move::Wall(wall) = mv {
            if !walls.contains(wall) {
                break;
            }
            placed = placed.or(WallSet::of(wall));
        }
    }
    placed == walls
}

/// Says whether a game reached a position, and gathers the moves that it made there.
pub(super) fn find_moves(facts: &Facts, wanted: &Position, played: &mut Vec<Move>) -> bool {
    let mut position = facts.start;
    if position.size() != wanted.size() || position.rules() != wanted.rules() {
        return false;
    }
    let (walls, mut is_reached) = (wanted.board().placed(), false);
    if !ever_has_just(facts, walls) {
        return false;
    }
    let is_wanted = |position: &Position| {
        let mover = wanted.turn();
        position.turn() == mover
            && position.token(mover) == wanted.token(mover)
            && position == wanted
    };
    for &mv in &facts.moves {
        if is_wanted(&position) {
            is_reached = true;
            if mv != Move::Resign && !played.contains(&mv) {
                played.push(mv);
            }
        }
        let can_go_on = match mv {
            Move::Wall(wall) => walls.contains(wall) && position.walls_left(position.turn()) > 0,
            _ => true,
        };
        if !can_go_on || position.winner().is_some() {
            return is_reached;
        }
        position.apply(mv);
    }
    is_reached || is_wanted(&position)
}
