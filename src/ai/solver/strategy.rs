//! Which moves of a position leave one player a forced win, and how it gets on with that win.

use super::{
    bits::{Bits, Wide},
    layouts::{Effort, Layout, Layouts},
    maze::{Maze, places},
};
use crate::{
    ai::tactics::after,
    rules::{Move, Position, Seat, Wall},
};

/// A move after which the attacker can force a win.
pub(super) struct Win {
    /// The move, and then best play for as long as no wall is needed.
    pub(super) line: Vec<Move>,
    /// In a race, the attacker's moves still to come after this one. With walls in hand, a number
    /// that keeps falling until the next wall if the attacker always chooses the lowest.
    pub(super) rank: usize,
}

/// The moves after which `attacker` can force a win, or `None` if the budget ran out.
pub(super) fn wins(position: &Position, attacker: Seat, effort: &mut Effort) -> Option<Vec<Win>> {
    wins_of_each(std::slice::from_ref(position), attacker, effort)?.pop()
}

/// [`wins`] for each of some positions that differ only in where the tokens are. It takes hardly
/// longer than for one.
pub(super) fn wins_of_each(
    positions: &[Position],
    attacker: Seat,
    effort: &mut Effort,
) -> Option<Vec<Vec<Win>>> {
    match places(positions.first()?) {
        ..=64 => wins_in::<u64>(positions, attacker, effort),
        65..=128 => wins_in::<u128>(positions, attacker, effort),
        _ => wins_in::<Wide>(positions, attacker, effort),
    }
}

pub(super) fn rival(seat: Seat) -> Seat {
    if seat == Seat::Blue { Seat::Red } else { Seat::Blue }
}

fn wins_in<B: Bits>(
    positions: &[Position],
    attacker: Seat,
    effort: &mut Effort,
) -> Option<Vec<Vec<Win>>> {
    let first = positions.first()?;
    let mut layouts = Layouts::<B>::new(first, attacker, rival(attacker), effort.memory_bytes);
    let (maze, is_own) = (layouts.maze, first.turn() == attacker);
    let (mut winning_walls, mut tried) = (vec![Vec::new(); positions.len()], 0);
    let mut judge_wall = |layouts: &Layouts<B>, wall: Wall, tables: &[B], is_image: bool| {
        tried += 1;
        (effort.progress)(tried);
        if first.walls_left(first.turn()) == 0 {
            return;
        }
        let [saving, winning] = layouts.tables(tables, 1, usize::from(is_own));
        for (position, walls) in positions.iter().zip(&mut winning_walls) {
            let tokens = [attacker, rival(attacker)].map(|seat| maze.place(position.token(seat)));
            let [row, place] =
                if is_image { tokens.map(|at| maze.mirrored_place(at)) } else { tokens };
            let attacker_wins =
                if is_own { winning[row].has(place) } else { !saving[row].has(place) };
            if attacker_wins {
                walls.push(wall);
            }
        }
    };
    let next = layouts.join_next(Layout::NONE, 0, effort.budget, &mut judge_wall)?;
    let ranks = Ranks::new(&layouts, &next, attacker);
    let each = positions.iter().zip(winning_walls);
    Some(each.map(|(position, walls)| ranks.wins(position, walls)).collect())
}

/// The legal moves that are not walls.
fn quiet_moves(position: &Position) -> impl Iterator<Item = Move> {
    let pass = position.check(Move::Pass).is_ok().then_some(Move::Pass);
    position.token_moves().iter().chain(pass)
}

/// The first layer, solved one move at a time so as to know which wins are nearer.
struct Ranks<B> {
    maze: Maze<B>,
    attacker: Seat,
    /// After each round, the wins known with the attacker to move and with the defender to move.
    rounds: Vec<[Vec<B>; 2]>,
}

impl<B: Bits> Ranks<B> {
    fn new(layouts: &Layouts<B>, next: &[B], attacker: Seat) -> Self {
        let mut tables = vec![B::NONE; 2 * layouts.maze.places()];
        let (mut layer, mut winning_walls) = layouts.layer(Layout::NONE, 0, 0, next, &mut tables);
        let mut rounds = Vec::new();
        while layer.changed != B::NONE {
            let rows = std::mem::replace(&mut layer.changed, B::NONE);
            let losses: Vec<_> = rows.iter().map(|row| (row, layer.new_losses(row))).collect();
            rounds.push([layer.attacker_to_move.to_vec(), layer.defender_to_move.to_vec()]);
            for (row, losses) in losses {
                layer.spread(row, losses);
            }
            // The attacker's walls come last, so that it places none that it can do without.
            if layer.changed == B::NONE && !winning_walls.is_empty() {
                layer.add_winning_walls(std::mem::take(&mut winning_walls));
            }
        }
        Self { maze: layouts.maze, attacker, rounds }
    }

    /// The wins of a position, given the walls that win if they are legal.
    fn wins(&self, position: &Position, winning_walls: Vec<Wall>) -> Vec<Win> {
        let mut wins = Vec::new();
        for mv in quiet_moves(position) {
            let next = after(position, mv);
            if let Some(rank) = self.rank(&next) {
                wins.push(Win { line: self.line(mv, next), rank });
            }
        }
        // A wall comes after every token move that gets on as fast as can be.
        let (rank, legal_walls) = (self.rank(position).unwrap_or_default(), position.wall_moves());
        for wall in winning_walls.into_iter().filter(|&wall| legal_walls.contains(wall)) {
            wins.push(Win { line: vec![Move::Wall(wall)], rank });
        }
        wins
    }

    /// As in [`Win`], for a position with the first one's walls; `None` if it is not a forced win.
    fn rank(&self, position: &Position) -> Option<usize> {
        if let Some(winner) = position.winner() {
            return (winner == self.attacker).then_some(0);
        }
        let row = self.maze.place(position.token(self.attacker));
        let place = self.maze.place(position.token(rival(self.attacker)));
        let table = usize::from(position.turn() != self.attacker);
        let earlier = self.rounds.partition_point(|round| !round[table][row].has(place));
        (earlier < self.rounds.len()).then_some(earlier + 1)
    }

    /// A move that led to a won position, then the attacker's quickest and the defender's slowest.
    fn line(&self, first: Move, mut position: Position) -> Vec<Move> {
        let mut line = vec![first];
        while position.winner().is_none() {
            let rank = self.rank(&position);
            let ranked = quiet_moves(&position)
                .filter_map(|mv| Some((self.rank(&after(&position, mv))?, mv)));
            let choice = if position.turn() == self.attacker {
                ranked.min_by_key(|&(next, _)| next).filter(|&(next, _)| Some(next) < rank)
            } else {
                let steps = |mv| after(&position, mv).distance(position.turn());
                ranked.max_by_key(|&(next, mv)| (next, std::cmp::Reverse(steps(mv))))
            };
            let Some((_, mv)) = choice else { break };
            line.push(mv);
            position.apply(mv);
        }
        line
    }
}
