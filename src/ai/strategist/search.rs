//! Starting a search: which moves it chooses from, and which method suits the position.

use rand::{RngExt, SeedableRng};

use super::{
    compare, crowd, deepen, endgame, rivals,
    score::{WIN, duel_candidate, score_of},
    situation::Situation,
    table::TranspositionTable,
    task::{Report, Root, Task},
};
use crate::{
    ai::{
        Analysis, Candidate, Proof, Random,
        budget::Budget,
        neural::{Evaluator, NeuralNet, Ranked},
        tactics::winning_move,
    },
    rules::{Game, Move, Seat, Vectors},
};

/// A player may mark time this often between two walls. Each further time makes the next cost
/// `RESTLESSNESS` more, so that it gets on against a rival who only waits.
const FREE_IDLE_TURNS: i32 = 2;
const RESTLESSNESS: i32 = 40;
/// No bonus outweighs a proof.
const MAX_IMPATIENCE: i32 = 2_000;

/// How a search departs from simply looking for the best move.
#[derive(Clone, Copy)]
pub(in crate::ai) struct Style {
    /// The spread of the random bonuses: a move that scores this much less than another is
    /// chosen 1/e times as often.
    pub(in crate::ai) root_noise: f32,
    /// Moves that the network doubts more than this are not considered.
    pub(in crate::ai) max_policy_cost: i32,
}

impl Style {
    pub(in crate::ai) const BEST: Self = Self { root_noise: 0.0, max_policy_cost: i32::MAX };
}

/// How to search.
#[derive(Clone, Copy)]
pub(in crate::ai) struct Search<'a> {
    pub(in crate::ai) net: &'a NeuralNet,
    pub(in crate::ai) budget: &'a Budget<'a>,
    pub(in crate::ai) threads: usize,
    /// How many of the best moves to find, at least one.
    pub(in crate::ai) count: usize,
    pub(in crate::ai) style: Style,
    /// Whether [`Self::run`] tells the rivals' manners from the game. [`Self::compare`] never does.
    pub(in crate::ai) reads_manners: bool,
}

impl<'a> Search<'a> {
    /// A search for the one best move, on one thread.
    pub(in crate::ai) fn new(net: &'a NeuralNet, budget: &'a Budget<'a>) -> Self {
        Self { net, budget, threads: 1, count: 1, style: Style::BEST, reads_manners: true }
    }

    /// Searches a game that is not over. The result is also the last thing reported.
    pub(in crate::ai) fn run(
        &self,
        game: &Game,
        table: &mut TranspositionTable,
        random: &mut Random,
        report: Report,
    ) -> Analysis {
        let mut situation = Situation::new(game);
        if self.reads_manners {
            situation.manners = rivals::manners(self.net, game);
        }
        if !situation.is_mirrored {
            return self.search(situation, table, random, report);
        }
        let size = game.settings().size();
        let report_image: Report = &mut |analysis| report(&analysis.mirrored(size));
        self.search(situation, table, random, report_image).mirrored(size)
    }

    /// Searches one legal move and the best of the others equally far. They are the candidates, in
    /// that order; there is no second if the move is the only one.
    pub(in crate::ai) fn compare(&self, game: &Game, mv: Move, report: Report) -> Analysis {
        let (situation, size) = (Situation::new(game), game.settings().size());
        let position = game.position();
        // Where the position is its own image, the move decides which of the two is searched.
        let is_symmetric = position.players() == 2 && position.mirrored() == *position;
        let is_eastern = mv.mirrored(size).to_string() < mv.to_string();
        let is_mirrored = situation.is_mirrored || is_symmetric && is_eastern;
        if !is_mirrored {
            return self.compare_in(situation, mv, report);
        }
        let report_image: Report = &mut |analysis| report(&analysis.mirrored(size));
        self.compare_in(situation, mv.mirrored(size), report_image).mirrored(size)
    }

    fn compare_in(&self, situation: Situation, mv: Move, report: Report) -> Analysis {
        let position = situation.node.position;
        let (mut task, favourite) = self.task(situation, &mut Random::seed_from_u64(0));
        let is_symmetric = position.players() == 2 && position.mirrored() == position;
        let twin = if is_symmetric { mv.mirrored(position.size()) } else { mv };
        task.roots.retain(|root| root.ranked.mv != mv && root.ranked.mv != twin);
        task.roots.insert(0, Root { ranked: Ranked { mv, policy_cost: 0 }, bonus: 0 });
        if position.players() > 2 {
            return crowd::compare(&task);
        }
        compare::search(task, favourite, report)
    }

    fn search(
        &self,
        situation: Situation,
        table: &mut TranspositionTable,
        random: &mut Random,
        report: Report,
    ) -> Analysis {
        let position = situation.node.position;
        if let Some(mv) = winning_move(&position) {
            let chances = Seat::ALL.map(|seat| f32::from(seat == position.turn()));
            let win = Candidate { chances, ..duel_candidate(vec![mv], WIN - 1, position.turn()) };
            let analysis = self.budget.analysis(1, vec![win]);
            report(&analysis);
            return analysis;
        }
        let (task, favourite) = self.task(situation, random);
        if position.players() > 2 {
            return crowd::search(&task, report);
        }
        search_for_two(&task, favourite, table, report)
    }

    /// What the search starts from, and which of the first two seats the network favours.
    fn task(&self, situation: Situation, random: &mut Random) -> (Task<'a>, Seat) {
        let Self { net, budget, threads, count, .. } = *self;
        let mut evaluator = Evaluator::among(net, &situation.node.position, situation.manners);
        let moves = evaluator.all_ranked(&situation.node);
        let chances = evaluator.chances(Vectors::PLAIN, &situation.node);
        let roots =
            self.roots(&situation, moves, impatience(chances, situation.idle_turns), random);
        let Situation { node, draws, manners, .. } = situation;
        let favourite = if chances[0] >= chances[1] { Seat::Blue } else { Seat::Red };
        (Task { net, budget, threads, count, node, manners, draws, roots }, favourite)
    }

    /// The moves to choose from, the likeliest first. A pass is among them only if it must be.
    fn roots(
        &self,
        situation: &Situation,
        mut moves: Vec<Ranked>,
        impatience: i32,
        random: &mut Random,
    ) -> Vec<Root> {
        let node = &situation.node;
        let mover = node.position.turn();
        if moves.len() > 1 {
            moves.retain(|ranked| ranked.mv != Move::Pass);
        }
        // The search for a crowd knows nothing of repetition, so it is kept from it here.
        let plays_on = |ranked: &Ranked| !situation.draws.contains(&node.after(ranked.mv).key);
        if node.position.players() > 2 && !situation.draws.is_empty() && moves.iter().any(plays_on)
        {
            moves.retain(plays_on);
        }
        let least = moves[0].policy_cost;
        let mut roots = Vec::new();
        for Ranked { mv, policy_cost } in moves {
            let policy_cost = policy_cost - least;
            if policy_cost > self.style.max_policy_cost {
                break;
            }
            let is_idle =
                !matches!(mv, Move::Wall(_)) && node.after(mv).steps(mover) >= node.steps(mover);
            let gumbel = -(-random.random_range(0.01..0.99_f32).ln()).ln();
            let luck = (gumbel * self.style.root_noise) as i32;
            let bonus = if is_idle { luck - impatience } else { luck };
            roots.push(Root { ranked: Ranked { mv, policy_cost }, bonus });
        }
        roots
    }
}

/// Solves a position if there is time for that, and else searches it.
fn search_for_two(
    task: &Task,
    favourite: Seat,
    table: &mut TranspositionTable,
    report: Report,
) -> Analysis {
    let solved = endgame::solve(task, favourite);
    // The solver finds all ways of losing alike, where a search finds the hardest to refute.
    let is_lost =
        |candidates: &[Candidate]| candidates[0].proof == Some(Proof::Loss { turns: None });
    if let Some(candidates) = &solved
        && !is_lost(candidates)
    {
        let depth = u8::try_from(candidates[0].line.len()).unwrap_or(u8::MAX);
        let analysis = task.budget.analysis(depth, candidates.clone());
        report(&analysis);
        return analysis;
    }
    table.prepare(task.budget.likely_nodes().saturating_mul(task.threads as u64));
    if solved.is_none() {
        return deepen::search(task, table, report);
    }
    let mover = task.node.position.turn();
    let report_lost: Report = &mut |analysis| report(&endgame::as_lost(analysis, mover));
    endgame::as_lost(&deepen::search(task, table, report_lost), mover)
}

/// What a token move loses in score if it gains no ground.
fn impatience(chances: [f32; 4], idle_turns: i32) -> i32 {
    // In a lopsided game all moves score much alike, and the token should not wander.
    let favourite = chances.into_iter().fold(0.0, f32::max);
    let usual = ((score_of(favourite) - 150) / 4).clamp(3, 100);
    let restless = (idle_turns - FREE_IDLE_TURNS).max(0) * RESTLESSNESS;
    (usual + restless).min(MAX_IMPATIENCE)
}
