//! Finding puzzles in games, and playing games to find them in.

use std::{cmp::Reverse, collections::HashSet, ops::RangeInclusive, sync::atomic::AtomicBool};

use rand::{RngExt, SeedableRng};

use super::{
    Puzzle, compose,
    difficulty::rating,
    exact::{only_moves, walls_in_hand},
    likeness::Mazes,
    plain::is_advance,
};
use crate::{
    ai::{Ai, Kind, Level, Limits, Random, opening, tactics::after},
    rules::{Game, Position, Settings},
};

/// How many token moves, both players' together, a puzzle may lie off the game's own line.
const SIDE_LINE_TURNS: usize = 8;
/// Of the positions with an only move, so many are rated by that move, and so many of the hardest
/// are then followed to the end.
const POSITIONS_RATED: usize = 40;
const POSITIONS_FOLLOWED: usize = 4;
/// About the most that the rest of a solution adds to the rating of its first move.
const RATING_OF_THE_REST: u16 = 300;

/// One puzzle in so many begins a move before its idea, if it can.
const ADVANCE_FIRST_ONE_IN: usize = 3;

const OPENING_TURNS: usize = 4;
/// The levels that play. Higher ones would take longer than the mining.
const LEVELS: RangeInclusive<u8> = 3..=6;
const MAX_TURNS: usize = 160;

/// The game between two strategists that a seed decides, their levels included.
pub(crate) fn seeded_game(settings: Settings, seed: u64) -> Game {
    let mut random = Random::seed_from_u64(seed);
    let mut game = opening(&Game::new(settings), OPENING_TURNS, seed);
    let mut players = Vec::new();
    for _ in settings.seats() {
        let level = Level::new(random.random_range(LEVELS)).expect("those are levels");
        players.push(Ai::new(Kind::Strategist, level, random.random()));
    }
    let never = AtomicBool::new(false);
    while game.turns().len() < MAX_TURNS {
        let player = &mut players[game.position().turn().index()];
        let Some(mv) = player.choose(&game, &Limits::infinite(), &never) else { break };
        game.play(mv).expect("an AI's move is legal");
    }
    game
}

/// Takes at most one puzzle from each game, and never one like an earlier one.
pub(crate) struct Miner {
    /// The walls that both hands together may hold at a puzzle's start.
    in_hand: RangeInclusive<u32>,
    ratings: RangeInclusive<u16>,
    mazes: Mazes,
    taken: usize,
}

impl Miner {
    /// A miner of puzzles with these walls in hand and these ratings.
    pub(crate) fn new(in_hand: RangeInclusive<u32>, ratings: RangeInclusive<u16>) -> Self {
        Self { in_hand, ratings, mazes: Mazes::default(), taken: 0 }
    }

    /// Whether such games can give puzzles: they are for two, who pass as their rule set usually has it.
    pub(crate) fn can_mine(settings: Settings) -> bool {
        settings.players() == 2 && settings.passing() == Settings::new(settings.rules()).passing()
    }

    /// From now on, takes nothing like this puzzle.
    pub(crate) fn avoid(&mut self, puzzle: &Puzzle) {
        self.mazes.add(&puzzle.start);
    }

    /// A new puzzle from a game, or from a side line in which only the tokens moved.
    pub(crate) fn mine(&mut self, game: &Game, stop: &AtomicBool) -> Option<Puzzle> {
        if !Self::can_mine(game.settings()) {
            return None;
        }
        let positions: Vec<Position> = game.positions().collect();
        for stretch in positions.chunk_by(|one, next| one.board() == next.board()) {
            let first = &stretch[0];
            if !self.in_hand.contains(&walls_in_hand(first)) || self.mazes.has_like(first) {
                continue;
            }
            if let Some(puzzle) = self.hardest_puzzle(&with_side_lines(stretch), stop) {
                self.avoid(&puzzle);
                self.taken += 1;
                return Some(puzzle);
            }
        }
        None
    }

    fn hardest_puzzle(&self, positions: &[Position], stop: &AtomicBool) -> Option<Puzzle> {
        let lowest = self.ratings.start().saturating_sub(RATING_OF_THE_REST);
        let mut rated = Vec::new();
        for seat in positions.first()?.seats() {
            let own: Vec<_> = positions.iter().copied().filter(|at| at.turn() == seat).collect();
            let mut turns = only_moves(&own, stop);
            turns.retain(|turn| !is_advance(&turn.position, turn.mv));
            for turn in turns.into_iter().take(POSITIONS_RATED) {
                let rating = rating(&turn.position, &[turn.mv], stop);
                if (lowest..=*self.ratings.end()).contains(&rating) {
                    rated.push((rating, turn.position));
                }
            }
        }
        rated.sort_by_key(|&(rating, _)| Reverse(rating));
        for (_, position) in rated.into_iter().take(POSITIONS_FOLLOWED) {
            let Some(puzzle) = self.wanted_puzzle(&position, stop) else { continue };
            if !self.taken.is_multiple_of(ADVANCE_FIRST_ONE_IN) {
                return Some(puzzle);
            }
            return Some(self.begun_earlier(&puzzle, positions, stop).unwrap_or(puzzle));
        }
        None
    }

    fn wanted_puzzle(&self, position: &Position, stop: &AtomicBool) -> Option<Puzzle> {
        compose(position, stop).filter(|puzzle| self.ratings.contains(&puzzle.rating))
    }

    /// The same idea with an advance before it, so that a first move is not always a surprise.
    fn begun_earlier(
        &self,
        puzzle: &Puzzle,
        positions: &[Position],
        stop: &AtomicBool,
    ) -> Option<Puzzle> {
        let leads_to_start = |position: &Position| {
            let mut between = token_successors(position);
            between.any(|next| token_successors(&next).any(|last| last == puzzle.start))
        };
        let earlier: Vec<Position> = positions.iter().copied().filter(leads_to_start).collect();
        let mut turns = only_moves(&earlier, stop).into_iter();
        let turn = turns.find(|turn| is_advance(&turn.position, turn.mv))?;
        self.wanted_puzzle(&turn.position, stop)
    }
}

/// Some positions of a game, and then all that a few token moves lead to, the nearest first.
fn with_side_lines(played: &[Position]) -> Vec<Position> {
    let mut seen = HashSet::new();
    let mut all = Vec::new();
    let mut newest = played.to_vec();
    for _ in 0..=SIDE_LINE_TURNS {
        newest.retain(|position| position.winner().is_none() && seen.insert(*position));
        all.extend(&newest);
        newest = newest.iter().flat_map(token_successors).collect();
    }
    all
}

fn token_successors(position: &Position) -> impl Iterator<Item = Position> + use<> {
    let position = *position;
    position.token_moves().iter().map(move |mv| after(&position, mv))
}
