//! Telling a search when to end.

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::{Duration, Instant},
};

use super::{Analysis, Candidate, Limits};

/// The limits of one search, and what its threads have spent of them.
pub(super) struct Budget<'a> {
    started: Instant,
    time: Option<Duration>,
    max_nodes: u64,
    pub(super) max_depth: u8,
    stop: &'a AtomicBool,
    is_over: AtomicBool,
    nodes: AtomicU64,
}

impl<'a> Budget<'a> {
    pub(super) fn new(limits: &Limits, stop: &'a AtomicBool) -> Self {
        // The margin is for winding up and sending the move.
        let time = limits.movetime.map(|time| time - time / 50);
        Self {
            started: Instant::now(),
            time,
            max_nodes: limits.nodes.unwrap_or(u64::MAX),
            max_depth: limits.depth.unwrap_or(u8::MAX).max(1),
            stop,
            is_over: AtomicBool::new(false),
            nodes: AtomicU64::new(0),
        }
    }

    /// The same budget with at most this many nodes.
    pub(super) fn capped(self, nodes: u64) -> Self {
        Self { max_nodes: self.max_nodes.min(nodes), ..self }
    }

    /// A budget of its own for the first part of this one. What it spends is not counted here.
    pub(super) fn part(&self, share: f64) -> Self {
        Self {
            time: self.time.map(|time| time.mul_f64(share)),
            max_nodes: (self.max_nodes as f64 * share) as u64,
            is_over: AtomicBool::new(false),
            nodes: AtomicU64::new(0),
            ..*self
        }
    }

    /// Counts nodes, and says whether the search must end.
    pub(super) fn spend(&self, nodes: u64) -> bool {
        let spent = self.nodes.fetch_add(nodes, Relaxed) + nodes;
        let is_late = self.time.is_some_and(|time| self.elapsed() >= time);
        if is_late || spent >= self.max_nodes || self.stop.load(Relaxed) {
            self.end();
        }
        self.is_over.load(Relaxed)
    }

    /// Ends the search on every thread.
    pub(super) fn end(&self) {
        self.is_over.store(true, Relaxed);
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// Some findings, with what has been spent on them.
    pub(super) fn analysis(&self, depth: u8, candidates: Vec<Candidate>) -> Analysis {
        Analysis { depth, nodes: self.nodes(), elapsed: self.elapsed(), candidates }
    }

    /// About the most nodes that one thread can search.
    pub(super) fn likely_nodes(&self) -> u64 {
        self.nodes_at(3)
    }

    /// About the nodes that one thread searches on a usual machine.
    pub(super) fn usual_nodes(&self) -> u64 {
        self.nodes_at(1)
    }

    fn nodes_at(&self, nodes_a_microsecond: u64) -> u64 {
        let micros = self.time.and_then(|time| u64::try_from(time.as_micros()).ok());
        micros.unwrap_or(u64::MAX).saturating_mul(nodes_a_microsecond).min(self.max_nodes)
    }
}

/// One thread's count of nodes, which it passes on to the budget in batches.
pub(super) struct Meter<'a> {
    budget: &'a Budget<'a>,
    unreported: u64,
    pub(super) is_over: bool,
}

impl<'a> Meter<'a> {
    const BATCH: u64 = 128;

    pub(super) fn new(budget: &'a Budget<'a>) -> Self {
        Self { budget, unreported: 0, is_over: false }
    }

    pub(super) fn likely_nodes(&self) -> u64 {
        self.budget.likely_nodes()
    }

    #[inline(always)]
    pub(super) fn count(&mut self) {
        self.unreported += 1;
        if self.unreported >= Self::BATCH {
            self.settle();
        }
    }

    /// Reports the nodes counted so far.
    pub(super) fn settle(&mut self) {
        self.is_over = self.budget.spend(std::mem::take(&mut self.unreported));
    }
}
