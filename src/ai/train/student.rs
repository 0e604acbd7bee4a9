//! The search of self-play: a small tree that is kept from one turn to the next. Its visits teach
//! far more about the moves than the one choice of an alpha-beta search would.

use std::cmp::Reverse;

use rand::RngExt;

use super::games::Favourites;
use crate::{
    ai::{
        Random,
        analysis::{Chances, shared_out},
        neural::{Evaluator, Manners, NeuralNet, Ranked},
        node::Node,
        strategist::{Branch, Climber, select},
    },
    rules::{Move, Position, Vectors, with_wide_vectors},
};

/// The root tries unlikely moves more than the network would.
const ROOT_FLATNESS: f32 = 1.25;
const MAX_POLICY_COST: i32 = 900;
const MAX_ROOTS: usize = 32;
/// So many moves are drawn by lot and given a low policy cost, so that the network can find out
/// what it overlooks.
const LONG_SHOTS: usize = 2;
const LONG_SHOT_COST: i32 = 250;

pub(super) struct Student<'a> {
    pub(super) evaluator: Evaluator<'a>,
    /// What is known of the moves of the present position.
    roots: Box<[Branch]>,
}

impl<'a> Student<'a> {
    pub(super) fn new(net: &'a NeuralNet, position: &Position, manners: Manners) -> Self {
        Self { evaluator: Evaluator::among(net, position, manners), roots: Box::default() }
    }

    /// Keeps the part of the tree that follows a move.
    pub(super) fn play(&mut self, mv: Move) {
        let played = self.roots.iter_mut().find(|root| root.mv == mv);
        self.roots = played.and_then(|root| root.replies.take()).unwrap_or_default();
    }

    /// The network's chances, with no search.
    pub(super) fn glance(&mut self, node: &Node) -> Chances {
        with_wide_vectors(
            #[inline(always)]
            |v| {
                self.evaluator.look_at(v, node);
                self.evaluator.chances(v, node)
            },
        )
    }

    /// The most visited moves, and the chances after the first of them. Nobody can win at once.
    pub(super) fn search(
        &mut self,
        node: &Node,
        visits: u32,
        random: &mut Random,
    ) -> (Favourites, Chances) {
        with_wide_vectors(
            #[inline(always)]
            |v| {
                self.plant(v, node, random);
                self.climb(v, &node.position, visits)
            },
        )
    }

    /// Gives the root more moves than it had as a reply.
    #[inline(always)]
    fn plant(&mut self, v: Vectors, node: &Node, random: &mut Random) {
        let mut moves = Vec::new();
        self.evaluator.look_at(v, node);
        self.evaluator.rank(v, node, MAX_POLICY_COST, &mut moves);
        for _ in 0..LONG_SHOTS {
            let drawn = random.random_range(0..moves.len());
            moves[drawn].policy_cost = moves[drawn].policy_cost.min(LONG_SHOT_COST);
        }
        let mut known = std::mem::take(&mut self.roots);
        // Moves that have had a visit must come before those that have not.
        let is_new = |mv: Move| !known.iter().any(|old| old.mv == mv && old.visits() > 0);
        moves.sort_by_cached_key(|&Ranked { mv, policy_cost }| (is_new(mv), policy_cost));
        moves.truncate(MAX_ROOTS);
        self.roots = Branch::for_moves(&moves, ROOT_FLATNESS);
        for old in &mut known {
            if let Some(root) = self.roots.iter_mut().find(|root| root.mv == old.mv) {
                root.inherit(old);
            }
        }
    }

    #[inline(always)]
    fn climb(&mut self, v: Vectors, position: &Position, visits: u32) -> (Favourites, Chances) {
        let (roots, mut climber) = (&self.roots, Climber::new(&mut self.evaluator, position));
        let curiosity = climber.curiosity(position.turn());
        let inherited: u32 = roots.iter().map(Branch::visits).sum();
        let mut results = [[0.0; 4]; MAX_ROOTS];
        let mut order: Vec<usize> = (0..roots.len()).collect();
        for visit in 0..=visits {
            // The last visit makes sure that the favourite has a result from this search.
            let root = if visit == visits {
                order.sort_by_key(|&root| Reverse(roots[root].visits()));
                order[0]
            } else {
                select(roots, inherited + visit, curiosity)
            };
            let chances = climber.visit(v, position, &roots[root]);
            for (sum, chance) in results[root].iter_mut().zip(chances) {
                *sum += chance;
            }
        }
        let ranked = order.iter().map(|&root| &roots[root]);
        (favourites(ranked, inherited + visits), shared_out(results[order[0]]))
    }
}

/// Each move's share of all visits, the most visited first. A move has its first visits whatever
/// it is worth, so those do not count.
fn favourites<'a>(ranked: impl Iterator<Item = &'a Branch>, all_visits: u32) -> Favourites {
    let mut places = [(Move::Pass, 0); Favourites::MOST];
    for (place, branch) in places.iter_mut().zip(ranked) {
        let earned = branch.visits().saturating_sub(1) * 100 / all_visits.max(1);
        *place = (branch.mv, earned.min(100) as u8);
    }
    places[0].1 = places[0].1.max(1);
    Favourites(places)
}
