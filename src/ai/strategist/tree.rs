//! The tree of the search for three or four players and of self-play, which all threads grow together.

use std::sync::{
    OnceLock,
    atomic::{AtomicU32, AtomicU64, Ordering::Relaxed},
};

use super::curiosity::Curiosity;
use crate::{ai::neural::Ranked, rules::Move};

/// A move that has not been tried is taken to be this much worse than those that have.
const DOUBT: f32 = 0.03;
/// A whole win, in the fixed-point numbers that threads can add to.
const WHOLE: f32 = 65_536.0;

/// A sum of chances.
#[derive(Default)]
pub(super) struct Tally(AtomicU64);

impl Tally {
    #[inline(always)]
    pub(super) fn add(&self, chance: f32) {
        self.0.fetch_add(u64::from((chance * WHOLE) as u32), Relaxed);
    }

    #[inline(always)]
    pub(super) fn sum(&self) -> f32 {
        self.0.load(Relaxed) as i64 as f32 / WHOLE
    }
}

/// A move in the tree, and how the visits to it went for its mover.
pub(in crate::ai) struct Branch {
    pub(in crate::ai) mv: Move,
    /// How likely the network finds the move.
    prior: f32,
    /// Counted on the way down, so that a visit under way looks lost and other threads go elsewhere.
    visits: AtomicU32,
    pub(super) wins: Tally,
    /// The answers to the move, the likeliest first.
    pub(in crate::ai) replies: OnceLock<Box<[Branch]>>,
}

impl Branch {
    /// A branch for each move. A `flatness` above 1 evens out their priors.
    #[inline(always)]
    pub(in crate::ai) fn for_moves(moves: &[Ranked], flatness: f32) -> Box<[Self]> {
        let branch = |ranked: &Ranked| Self {
            mv: ranked.mv,
            prior: ranked.odds(flatness),
            visits: AtomicU32::new(0),
            wins: Tally::default(),
            replies: OnceLock::new(),
        };
        let mut branches: Box<[Self]> = moves.iter().map(branch).collect();
        let total: f32 = branches.iter().map(|branch| branch.prior).sum();
        for branch in &mut branches {
            branch.prior /= total;
        }
        branches
    }

    #[inline(always)]
    pub(in crate::ai) fn visits(&self) -> u32 {
        self.visits.load(Relaxed)
    }

    /// Takes over all that another branch for the same move has found out.
    pub(in crate::ai) fn inherit(&mut self, other: &mut Self) {
        let prior = self.prior;
        std::mem::swap(self, other);
        self.prior = prior;
    }

    /// Counts a visit, and gives the number of earlier ones.
    #[inline(always)]
    pub(super) fn enter(&self) -> u32 {
        self.visits.fetch_add(1, Relaxed)
    }

    /// The move, and the most visited reply to each move in turn.
    pub(super) fn line(&self) -> Vec<Move> {
        let mut line = vec![self.mv];
        let mut last = self;
        while let Some(replies) = last.replies.get()
            && let Some(reply) = replies.iter().rev().max_by_key(|reply| reply.visits())
        {
            line.push(reply.mv);
            last = reply;
        }
        line
    }
}

/// The index of the branch to visit next, by the rule known as PUCT, after so many visits to all.
#[inline(always)]
pub(in crate::ai) fn select(
    branches: &[Branch],
    earlier_visits: u32,
    curiosity: Curiosity,
) -> usize {
    let curiosity = curiosity.after(earlier_visits);
    let (mut best, mut best_bound) = (0, f32::MIN);
    let (mut all_wins, mut all_visits) = (0.0, 0.0);
    for (index, branch) in branches.iter().enumerate() {
        let visits = branch.visits() as f32;
        if visits == 0.0 {
            // Moves are first tried in order, so the rest are untried too, and less likely.
            let guess = all_wins / f32::max(all_visits, 1.0) - DOUBT;
            return if guess + curiosity * branch.prior > best_bound { index } else { best };
        }
        let wins = branch.wins.sum();
        let bound = wins / visits + curiosity * branch.prior / (1.0 + visits);
        if bound > best_bound {
            (best, best_bound) = (index, bound);
        }
        all_wins += wins;
        all_visits += visits;
    }
    best
}
