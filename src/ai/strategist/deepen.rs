//! Iterative deepening for two players, on any number of threads that share one table.

use std::cmp::Reverse;

use super::{
    calibration::stated_score,
    duel::{Duel, Window},
    score::{PROVEN, TURN, WIN, duel_candidate},
    table::TranspositionTable,
    task::{Report, Root, Task},
};
use crate::ai::{Analysis, Candidate, budget::Meter, threads::with_helpers};

pub(super) const MAX_DEPTH: u8 = 48;
/// How far from the last score the first window of a round reaches.
const ASPIRATION: i32 = 30;

/// A root move, and its score when it was last the best of those searched.
#[derive(Clone, Copy)]
pub(super) struct Scored {
    pub(super) root: Root,
    pub(super) score: i32,
}

impl Scored {
    /// What is reported of the move, after a round of some depth.
    pub(super) fn candidate(&self, duel: &Duel, task: &Task, depth: u8) -> Candidate {
        let line = duel.line(&task.node, self.root.ranked.mv, depth.into());
        duel_candidate(line, stated_score(self.score), task.node.position.turn())
    }
}

pub(super) fn search(task: &Task, table: &TranspositionTable, report: Report) -> Analysis {
    let helper = |number: usize| {
        // Threads out of step fill the table for each other.
        let lead = (number as i32 * 37) % TURN + TURN / 2;
        deepen(task, table, lead, &mut |_| {});
    };
    let (analysis, _) = with_helpers("strategist", task.threads, helper, || {
        let analysis = deepen(task, table, 0, report);
        task.budget.end();
        analysis
    });
    analysis
}

fn deepen(task: &Task, table: &TranspositionTable, lead: i32, report: Report) -> Analysis {
    let (node, budget) = (&task.node, task.budget);
    let mut duel = Duel::new(task.evaluator(), Meter::new(budget), table, node.key, &task.draws);
    let mut moves: Vec<Scored> = task.roots.iter().map(|&root| Scored { root, score: 0 }).collect();
    let count = task.count.min(moves.len());
    let (mut depth, mut proven_rounds) = (0, 0);
    loop {
        let reach = i32::from(depth + 1) * TURN + lead;
        let before = (count > 1 && depth > 0).then(|| moves.clone());
        for place in 0..count {
            find_best(&mut duel, task, &mut moves[place..], reach);
        }
        if !duel.meter.is_over || depth == 0 {
            depth += 1;
        } else if let Some(before) = before {
            // Scores from different depths compare badly, so half a round is given up.
            moves = before;
        }
        duel.meter.settle();
        let best = &mut moves[..count];
        best.sort_by_key(|scored| Reverse(scored.score + scored.root.bonus));
        let candidate = |scored: &Scored| scored.candidate(&duel, task, depth);
        let analysis = budget.analysis(depth, best.iter().map(candidate).collect());
        report(&analysis);
        // One more round after a proof usually finds the shortest win.
        let is_proven = best.iter().all(|scored| scored.score.abs() >= PROVEN);
        proven_rounds = if is_proven { proven_rounds + 1 } else { 0 };
        if duel.meter.is_over || proven_rounds == 2 || depth >= budget.max_depth.min(MAX_DEPTH) {
            return analysis;
        }
        // Among proven results, the shortest win must count for more than any bonus.
        if moves[0].score.abs() >= PROVEN {
            for scored in &mut moves {
                scored.root.bonus = 0;
            }
        }
    }
}

/// Brings the best of some moves to the front, with its score. It tries a narrow window around the
/// first move's last score, and widens that until the result falls inside.
pub(super) fn find_best(duel: &mut Duel, task: &Task, moves: &mut [Scored], depth: i32) {
    let is_settled = depth >= 4 * TURN && moves[0].score.abs() < PROVEN;
    let mut margin = if is_settled { ASPIRATION } else { 2 * WIN };
    loop {
        let aim = moves[0].score + moves[0].root.bonus;
        let window = Window { alpha: (aim - margin).max(-2 * WIN), beta: aim + margin };
        let Some(found) = search_root(duel, task, moves, depth, window) else { return };
        moves[0].score = found - moves[0].root.bonus;
        if duel.meter.is_over || window.alpha < found && found < window.beta {
            return;
        }
        margin = if moves[0].score.abs() < PROVEN { margin * 3 } else { 4 * WIN };
    }
}

/// Searches every move, and brings each new best to the front. The result includes that move's
/// bonus, and is `None` if the search ended before the first move was done.
fn search_root(
    duel: &mut Duel,
    task: &Task,
    moves: &mut [Scored],
    depth: i32,
    mut window: Window,
) -> Option<i32> {
    let mut best = None;
    for at in 0..moves.len() {
        let Root { ranked, bonus } = moves[at].root;
        let own = Window { alpha: window.alpha - bonus, beta: window.beta - bonus };
        let score = duel.try_move(&task.node, ranked, at == 0, depth, own) + bonus;
        // The first round is always finished, so that there is a move.
        if duel.meter.is_over && depth > TURN {
            break;
        }
        best = best.max(Some(score));
        if score > window.alpha {
            window.alpha = score;
            moves[..=at].rotate_right(1);
            moves[0].root.ranked.policy_cost /= 2;
            if score >= window.beta {
                break;
            }
        }
    }
    best
}
