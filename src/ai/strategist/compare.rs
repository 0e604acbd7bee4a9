//! One move against the best of the others, in one search of a game for two.

use super::{
    deepen::{MAX_DEPTH, Scored, find_best},
    duel::Duel,
    endgame,
    score::{PROVEN, TURN},
    table::TranspositionTable,
    task::{Report, Task},
};
use crate::{
    ai::{Analysis, Candidate, budget::Meter},
    rules::Seat,
};

/// The candidates are the task's first root and the best of the others. Only whole rounds are
/// reported, so both have always been searched equally far.
pub(super) fn search(mut task: Task, favourite: Seat, report: Report) -> Analysis {
    task.count = usize::MAX;
    if let Some(solved) = endgame::solve(&task, favourite)
        && let Some(candidates) = pick(&task, &solved)
    {
        return task.budget.analysis(1, candidates);
    }
    let (node, budget) = (&task.node, task.budget);
    let mut table = TranspositionTable::default();
    table.prepare(budget.likely_nodes());
    let evaluator = task.evaluator();
    let mut duel = Duel::new(evaluator, Meter::new(budget), &table, node.key, &task.draws);
    let mut moves: Vec<Scored> = task.roots.iter().map(|&root| Scored { root, score: 0 }).collect();
    let mut last = budget.analysis(0, Vec::new());
    for depth in 1..=MAX_DEPTH {
        let reach = i32::from(depth) * TURN;
        let (first, others) = moves.split_at_mut(1);
        find_best(&mut duel, &task, first, reach);
        if !others.is_empty() {
            find_best(&mut duel, &task, others, reach);
        }
        if duel.meter.is_over && depth > 1 {
            break;
        }
        duel.meter.settle();
        let pair = &moves[..moves.len().min(2)];
        let candidate = |scored: &Scored| scored.candidate(&duel, &task, depth);
        last = budget.analysis(depth, pair.iter().map(candidate).collect());
        report(&last);
        if duel.meter.is_over || pair.iter().all(|scored| scored.score.abs() >= PROVEN) {
            break;
        }
    }
    last
}

/// The two candidates, from all moves with their exact results, the best first.
fn pick(task: &Task, solved: &[Candidate]) -> Option<Vec<Candidate>> {
    let (first, others) = task.roots.split_first()?;
    let own = solved.iter().position(|it| it.mv == first.ranked.mv)?;
    let other = solved.iter().position(|it| others.iter().any(|root| root.ranked.mv == it.mv));
    let mut candidates = vec![solved[own].clone()];
    if let Some(place) = other {
        let mut other = solved[place].clone();
        // Where the results are alike, the solver's order still says which gets there sooner.
        if place < own && other.score == solved[own].score {
            other.score += 1;
        }
        candidates.push(other);
    }
    Some(candidates)
}
