//! Search for three or four players: a tree in which each player mostly tries what has gone best
//! for itself, with the network in place of playouts. Whom a rival will attack cannot be worked
//! out, so a move is worth the average of all that was tried after it.

use std::{
    cmp::Reverse,
    ops::Range,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use super::{
    calibration::stated_chances,
    climber::Climber,
    score::score_of,
    task::{Report, Task},
    tree::{Branch, Tally, select},
};
use crate::{
    ai::{Analysis, Candidate, neural::Ranked, threads::with_helpers},
    rules::with_wide_vectors,
};

/// The search ends when the tree has this many branches, which take about 75 MB.
const MAX_BRANCHES: usize = 1_500_000;
/// It also ends after this many visits, which a tree with little left to grow can reach.
const MAX_VISITS: u64 = 10_000_000;
/// The root tries unlikely moves more than the network would.
const ROOT_FLATNESS: f32 = 1.3;
/// Visits between looks at the budget.
const BATCH: u64 = 16;
/// Reports begin after this many visits, and come whenever the visits have doubled.
const FIRST_REPORT: u64 = 512;
/// A root bonus of this size counts as much as e times the visits.
const BONUS_FOR_E: f32 = 50.0;

/// Gives the root that a visit goes to, from the visit's number.
type Choose<'a> = &'a dyn Fn(u64) -> usize;

/// What the threads of a search share.
struct Crowd<'a> {
    task: &'a Task<'a>,
    /// In the order of the task's roots.
    roots: Box<[Branch]>,
    /// For each root, every seat's wins.
    results: Vec<[Tally; 4]>,
    branches: AtomicUsize,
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

    /// Visits each of the likeliest moves once, so that there are enough to report.
    fn begin<'t>(&'t self, climber: &mut Climber<'t, '_>) {
        let count = self.task.count.min(self.roots.len());
        self.visit_all(climber, 0..count as u64, &|visit| visit as usize);
        self.task.budget.spend(count as u64);
    }

    /// Makes a batch of visits, and says whether the search goes on.
    fn climb<'t>(&'t self, climber: &mut Climber<'t, '_>) -> bool {
        let curiosity = climber.curiosity(self.task.node.position.turn());
        self.climb_by(climber, &|visit| select(&self.roots, visit as u32, curiosity))
    }

    /// The same, with each visit going to the root that `choose` gives for its number.
    fn climb_by<'t>(&'t self, climber: &mut Climber<'t, '_>, choose: Choose) -> bool {
        let earlier = self.task.budget.nodes();
        self.visit_all(climber, earlier..earlier + BATCH, choose);
        let branches = self.branches.fetch_add(std::mem::take(&mut climber.grown), Relaxed);
        let is_full = branches >= MAX_BRANCHES || earlier >= MAX_VISITS;
        !self.task.budget.spend(BATCH) && !is_full
    }

    fn visit_all<'t>(&'t self, climber: &mut Climber<'t, '_>, visits: Range<u64>, choose: Choose) {
        with_wide_vectors(
            #[inline(always)]
            |v| {
                for root in visits.map(choose) {
                    let chances = climber.visit(v, &self.task.node.position, &self.roots[root]);
                    for (result, chance) in self.results[root].iter().zip(chances) {
                        result.add(chance);
                    }
                }
            },
        );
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
        let mover = self.task.node.position.turn();
        let chances = stated_chances(wins, mover);
        Candidate {
            mv: branch.mv,
            line: branch.line(),
            chances,
            score: score_of(chances[mover.index()]),
            proof: None,
        }
    }
}

/// The first root and the most visited of the others. The first gets a third of all visits,
/// however badly it does.
pub(super) fn compare(task: &Task) -> Analysis {
    let crowd = Crowd::new(task);
    let mut evaluator = task.evaluator();
    let (mut climber, others) =
        (Climber::new(&mut evaluator, &task.node.position), &crowd.roots[1..]);
    let curiosity = climber.curiosity(task.node.position.turn());
    let choose = |visit: u64| {
        let is_for_first = visit.is_multiple_of(3) || others.is_empty();
        if is_for_first { 0 } else { 1 + select(others, visit as u32, curiosity) }
    };
    while crowd.climb_by(&mut climber, &choose) {}
    let other = (1..crowd.roots.len()).rev().max_by_key(|&root| crowd.roots[root].visits());
    let mut candidates = vec![crowd.candidate(0)];
    candidates.extend(other.map(|root| crowd.candidate(root)));
    let depth = u8::try_from(candidates[0].line.len()).unwrap_or(u8::MAX);
    task.budget.analysis(depth, candidates)
}

pub(super) fn search(task: &Task, report: Report) -> Analysis {
    let crowd = Crowd::new(task);
    let mut evaluator = task.evaluator();
    let mut climber = Climber::new(&mut evaluator, &task.node.position);
    crowd.begin(&mut climber);
    let help = |_| {
        let mut evaluator = task.evaluator();
        let mut climber = Climber::new(&mut evaluator, &task.node.position);
        while crowd.climb(&mut climber) {}
    };
    with_helpers("strategist", task.threads, help, || {
        let mut next_report = FIRST_REPORT;
        while crowd.climb(&mut climber) {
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
