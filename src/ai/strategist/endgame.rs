//! Endgames for two with so few walls in hand that the exact solver fits the search's budget.

use super::{
    score::{SOLVED, WIN, duel_candidate},
    task::Task,
};
use crate::{
    ai::{
        Analysis, Candidate, Proof,
        solver::{Effort, Solved, likely_nodes, solve_moves},
        tactics::is_race,
    },
    rules::{Move, Seat},
};

/// The solver begins if one pass is likely to take no more than this share of the budget.
const LIKELY_SHARE: f64 = 0.75;
/// It may take this share, since a wrong favourite costs it a second pass. The rest is for a
/// search, should it not finish.
const SHARE: f64 = 0.92;
/// Nothing is reported while the solver works, so it is given only what takes a second or so.
const MAX_NODES: u64 = 1_500_000;
/// The same, where a limit on depth asks for a quick answer.
const MAX_NODES_WITH_DEPTH_LIMIT: u64 = 30_000;
const MEMORY_BYTES: usize = 32 << 20;

/// The best moves with their exact results, if there is time to find those.
pub(super) fn solve(task: &Task, favourite: Seat) -> Option<Vec<Candidate>> {
    let position = &task.node.position;
    // The solver knows nothing of the game's past.
    if !task.draws.is_empty() && !is_race(position) {
        return None;
    }
    let budget = task.budget.part(SHARE);
    let most = if budget.max_depth < u8::MAX { MAX_NODES_WITH_DEPTH_LIMIT } else { MAX_NODES };
    if likely_nodes(position) > (task.budget.usual_nodes() as f64 * LIKELY_SHARE).min(most as f64) {
        return None;
    }
    let effort = &mut Effort { budget: &budget, memory_bytes: MEMORY_BYTES, progress: &mut |_| {} };
    let count = if task.draws.is_empty() { task.count } else { usize::MAX };
    let moves = solve_moves(position, favourite, count, effort);
    task.budget.spend(budget.nodes().max(1));
    let mut candidates: Vec<_> = moves?.into_iter().map(|solved| candidate(task, solved)).collect();
    candidates.sort_by_key(|candidate| -candidate.score.signum());
    candidates.truncate(task.count);
    Some(candidates)
}

fn candidate(task: &Task, Solved { line, proof }: Solved) -> Candidate {
    let proof = match proof {
        Proof::Loss { .. } if repeats(task, line[0]) => Proof::Draw,
        Proof::Win { .. } if repeats(task, line[0]) || allows_repeat(task, line[0]) => Proof::Draw,
        _ => proof,
    };
    let size = |turns: Option<u16>| turns.map_or(SOLVED, |turns| WIN - i32::from(turns));
    let (score, line) = match proof {
        Proof::Win { turns } => (size(turns), line),
        Proof::Draw => (0, vec![line[0]]),
        Proof::Loss { turns } => (-size(turns), line),
    };
    Candidate { proof: Some(proof), ..duel_candidate(line, score, task.node.position.turn()) }
}

/// Whether a move ends the game by repetition.
fn repeats(task: &Task, mv: Move) -> bool {
    task.draws.contains(&task.node.after(mv).key)
}

/// Whether the rival can answer a move by ending the game so.
fn allows_repeat(task: &Task, mv: Move) -> bool {
    if task.draws.is_empty() {
        return false;
    }
    let next = task.node.after(mv);
    next.position.legal_moves().into_iter().any(|reply| task.draws.contains(&next.after(reply).key))
}

/// A search's findings, in a position where every move is known to lose.
pub(super) fn as_lost(analysis: &Analysis, mover: Seat) -> Analysis {
    let mut lost = analysis.clone();
    for candidate in lost.candidates.iter_mut().filter(|candidate| candidate.proof.is_none()) {
        let line = std::mem::take(&mut candidate.line);
        let proof = Some(Proof::Loss { turns: None });
        *candidate = Candidate { proof, ..duel_candidate(line, -SOLVED, mover) };
    }
    lost
}
