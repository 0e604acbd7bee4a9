//! Search for three or four players: a tree in which each player mostly tries what has gone best
//! for itself, with the network in place of playouts. Whom a rival will attack cannot be worked
//! out, so a move is worth the average of all that was tried after it.

use std::{
    cmp::Reverse,
    ops::Range,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use super::{
    score::score_of,
    task::{Report, Task},
    tree::{Branch, Tally, select},
};
use crate::{
    ai::{
        Analysis, Candidate,
        neural::{Evaluator, Ranked},
        node::Node,
        threads::with_helpers,
    },
    rules::{Position, Seat, Vectors, with_wide_vectors},
};

/// The search ends when the tree has this many branches, which take about 75 MB.
const MAX_BRANCHES: usize = 1_500_000;
/// It also ends after this many visits, which a tree with little left to grow can reach.
const MAX_VISITS: u64 = 10_000_000;
/// Below the root, a position keeps only this many moves, and none of a higher policy cost.
const MAX_REPLIES: usize = 12;
const MAX_POLICY_COST: i32 = 450;
/// The root tries unlikely moves more than the network would.
const ROOT_FLATNESS: f32 = 1.3;
/// What each turn takes off a chance, so that a quick win beats a slow one.
const PATIENCE: f32 = 0.998;
/// Visits between looks at the budget.
const BATCH: u64 = 16;
/// Reports begin after this many visits, and come whenever the visits have doubled.
const FIRST_REPORT: u64 = 512;
/// A root bonus of this size counts as much as e times the visits.
const BONUS_FOR_E: f32 = 50.0;

type Chances = [f32; 4];

/// What the threads of a search share.
struct Crowd<'a> {
    task: &'a Task<'a>,
    /// In the order of the task's roots.
    roots: Box<[Branch]>,
    /// For each root, every seat's wins.
    results: Vec<[Tally; 4]>,
    branches: AtomicUsize,
}

/// One thread's part in a search.
struct Climber<'a> {
    crowd: &'a Crowd<'a>,
    evaluator: Evaluator<'a>,
    /// The branches of the visit under way, each with its mover.
    path: Vec<(&'a Branch, Seat)>,
    moves: Vec<Ranked>,
}

impl<'a> Climber<'a> {
    fn new(crowd: &'a Crowd<'a>) -> Self {
        let evaluator = Evaluator::new(crowd.task.net, &crowd.task.node.position);
        Self { crowd, evaluator, path: Vec::new(), moves: Vec::new() }
    }

    /// Visits each of the likeliest moves once, so that there are enough to report.
    fn begin(&mut self) {
        let count = self.crowd.task.count.min(self.crowd.roots.len());
        self.visit_all(0..count as u64, &|visit| visit as usize);
        self.crowd.task.budget.spend(count as u64);
    }

    /// Makes a batch of visits, and says whether the search goes on.
    fn climb(&mut self) -> bool {
        let roots = &self.crowd.roots;
        self.climb_by(&|visit| select(roots, visit as u32))
    }

    /// The same, with each visit going to the root that `choose` gives for its number.
    fn climb_by(&mut self, choose: &dyn Fn(u64) -> usize) -> bool {
        let (crowd, budget) = (self.crowd, self.crowd.task.budget);
        let earlier = budget.nodes();
        self.visit_all(earlier..earlier + BATCH, choose);
        let is_full = crowd.branches.load(Relaxed) >= MAX_BRANCHES || earlier >= MAX_VISITS;
        !budget.spend(BATCH) && !is_full
    }

    /// Makes the visits with some numbers, each to the root that `choose` gives for its number.
    fn visit_all(&mut self, visits: Range<u64>, choose: &dyn Fn(u64) -> usize) {
        with_wide_vectors(
            #[inline(always)]
            |v| {
                for visit in visits {
                    self.visit(v, choose(visit));
                }
            },
        );
    }

    /// Goes down from a root to a position that is new, and tells every branch on the way of it.
    #[inline(always)]
    fn visit(&mut self, v: Vectors, root: usize) {
        let mut position = self.crowd.task.node.position;
        let mut branch = &self.crowd.roots[root];
        self.path.clear();
        let mut chances = loop {
            let earlier_visits = branch.enter();
            self.path.push((branch, position.turn()));
            position.apply(branch.mv);
            let replies = match branch.replies.get() {
                Some(replies) => replies,
                None if let Some(chances) = certain_chances(&position) => break chances,
                None if earlier_visits == 0 => break self.evaluate(v, &position),
                // Most positions are visited once, so their moves wait for a second visit.
                None => {
                    let replies = self.replies(v, &position);
                    branch.replies.get_or_init(|| replies)
                }
            };
            branch = &replies[select(replies, earlier_visits)];
        };
        let patience = PATIENCE.powi(self.path.len() as i32);
        for (chance, result) in chances.iter_mut().zip(&self.crowd.results[root]) {
            *chance *= patience;
            result.add(*chance);
        }
        for (branch, mover) in &self.path {
            branch.wins.add(chances[mover.index()]);
        }
    }

    #[inline(always)]
    fn evaluate(&mut self, v: Vectors, position: &Position) -> Chances {
        let node = Node::new(position);
        let units = self.evaluator.units(&node);
        self.evaluator.chances(v, &node, &units)
    }

    #[inline(always)]
    fn replies(&mut self, v: Vectors, position: &Position) -> Box<[Branch]> {
        let node = Node::new(position);
        let units = self.evaluator.units(&node);
        self.moves.clear();
        self.evaluator.rank(v, &node, &units, MAX_POLICY_COST, &mut self.moves);
        self.moves.truncate(MAX_REPLIES);
        self.crowd.branches.fetch_add(self.moves.len(), Relaxed);
        Branch::for_moves(&self.moves, 1.0)
    }
}

/// The chances where someone has won, or wins with this move.
#[inline(always)]
fn certain_chances(position: &Position) -> Option<Chances> {
    let winner = position.winner().or(position.can_finish().then_some(position.turn()))?;
    Some(Seat::ALL.map(|seat| f32::from(seat == winner)))
}

impl<'a> Crowd<'a> {
    fn new(task: &'a Task<'a>) -> Self {
        let moves: Vec<Ranked> = task.roots.iter().map(|root| root.ranked).collect();
        Self {
            task,
            roots: Branch::for_moves(&moves, ROOT_FLATNESS),
            results: moves.iter().map(|_| Default::default()).collect(),
            branches: AtomicUsize::new(0),
        }
    }

    /// The most visited moves, with the root bonuses counted in.
    fn analysis(&self) -> Analysis {
        let mut order: Vec<usize> = (0..self.roots.len()).collect();
        order.retain(|&root| self.results[root].iter().any(|wins| wins.sum() > 0.0));
        order.sort_by_cached_key(|&root| {
            let merit = (self.roots[root].visits() as f32).ln() * BONUS_FOR_E;
            Reverse(merit as i32 + self.task.roots[root].bonus)
        });
        order.truncate(self.task.count);
        let candidates: Vec<_> = order.into_iter().map(|root| self.candidate(root)).collect();
        let depth = u8::try_from(candidates[0].line.len()).unwrap_or(u8::MAX);
        self.task.budget.analysis(depth, candidates)
    }

    fn candidate(&self, root: usize) -> Candidate {
        let branch = &self.roots[root];
        let wins = self.results[root].each_ref().map(Tally::sum);
        let total: f32 = wins.iter().sum();
        let chances = wins.map(|wins| wins / total);
        Candidate {
            mv: branch.mv,
            line: branch.line(),
            chances,
            score: score_of(chances[self.task.node.position.turn().index()]),
            proof: None,
            attention: branch.visits() as f32 / self.task.budget.nodes() as f32,
        }
    }
}

/// The first root and the most visited of the others. The first gets a third of all visits,
/// however badly it does.
pub(super) fn compare(task: &Task) -> Analysis {
    let crowd = Crowd::new(task);
    let (mut climber, others) = (Climber::new(&crowd), &crowd.roots[1..]);
    let choose = |visit: u64| {
        let is_for_first = visit.is_multiple_of(3) || others.is_empty();
        if is_for_first { 0 } else { 1 + select(others, visit as u32) }
    };
    while climber.climb_by(&choose) {}
    let other = (1..crowd.roots.len()).rev().max_by_key(|&root| crowd.roots[root].visits());
    let mut candidates = vec![crowd.candidate(0)];
    candidates.extend(other.map(|root| crowd.candidate(root)));
    let depth = u8::try_from(candidates[0].line.len()).unwrap_or(u8::MAX);
    task.budget.analysis(depth, candidates)
}

pub(super) fn search(task: &Task, report: Report) -> Analysis {
    let crowd = Crowd::new(task);
    let mut climber = Climber::new(&crowd);
    climber.begin();
    let help = |_| {
        let mut climber = Climber::new(&crowd);
        while climber.climb() {}
    };
    with_helpers("strategist", task.threads, help, || {
        let mut next_report = FIRST_REPORT;
        while climber.climb() {
            if task.budget.nodes() >= next_report {
                next_report *= 2;
                let analysis = crowd.analysis();
                if analysis.depth >= task.budget.max_depth {
                    break;
                }
                report(&analysis);
            }
        }
        task.budget.end();
    });
    let analysis = crowd.analysis();
    report(&analysis);
    analysis
}
