//! Proving a win by looking ahead, where there are too many walls in hand to solve every layout.
//! The attacker tries only its likelier moves, and the defender tries all. So a proof always
//! holds, and finding none says nothing; a draw is never found.

use crate::{
    ai::{
        budget::{Budget, Meter},
        neural::{Evaluator, NeuralNet, Ranked},
        node::Node,
        race,
        tactics::winning_move,
    },
    rules::{Move, Position, Seat, with_wide_vectors},
};

/// The attacker tries moves up to this policy cost, and this much more for each turn that is left.
const POLICY_COST_LIMIT: i32 = 100;
const POLICY_COST_A_TURN: i32 = 30;
/// It gives up where the network scores it below this, less so much for each turn that is left.
const PROMISING: i32 = 200;
const PROMISE_A_TURN: i32 = 25;

/// What is known of a position, for one attacker.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    is_won: bool,
    /// Otherwise, the most turns within which no win was found.
    tried_turns: u8,
}

pub(super) struct Prover<'a> {
    attacker: Seat,
    evaluator: Evaluator<'a>,
    meter: Meter<'a>,
    entries: Vec<Entry>,
    /// The move lists of every node on the line, end to end.
    moves: Vec<Ranked>,
}

impl<'a> Prover<'a> {
    pub(super) fn new(
        net: &'a NeuralNet,
        position: &Position,
        attacker: Seat,
        budget: &'a Budget<'a>,
        memory_bytes: usize,
    ) -> Self {
        let room = (memory_bytes / size_of::<Entry>()) as u64;
        Self {
            attacker,
            evaluator: Evaluator::new(net, position),
            meter: Meter::new(budget),
            entries: vec![Entry::default(); room.min(budget.likely_nodes()).max(1) as usize],
            moves: Vec::new(),
        }
    }

    /// If the attacker is shown to win by looking so many turns ahead: its winning move, or the
    /// defender's likeliest if it is the defender's turn.
    pub(super) fn prove(&mut self, position: &Position, turns: u8) -> Option<Move> {
        let is_own = position.turn() == self.attacker;
        if let Some(mv) = winning_move(position) {
            return is_own.then_some(mv);
        }
        let node = Node::new(position);
        let moves = self.evaluator.all_ranked(&node);
        let mut moves = moves.iter().map(|ranked| ranked.mv);
        let likeliest = moves.clone().next();
        if is_own {
            return moves.find(|&mv| self.wins(&node.after(mv), turns - 1));
        }
        likeliest.filter(|_| moves.all(|mv| self.wins(&node.after(mv), turns - 1)))
    }

    fn wins(&mut self, node: &Node, turns: u8) -> bool {
        self.meter.count();
        let is_own = node.position.turn() == self.attacker;
        if let Some(winner) = node.position.winner() {
            return winner == self.attacker;
        }
        if node.position.can_finish() {
            return is_own;
        }
        if let Some(turns) = race::proof(node) {
            return (turns > 0) == is_own;
        }
        let index = (node.key % self.entries.len() as u64) as usize;
        let known = self.entries[index];
        if known.key == node.key && (known.is_won || known.tried_turns >= turns) {
            return known.is_won;
        }
        if turns == 0 || self.meter.is_over {
            return false;
        }
        let is_won = self.try_moves(node, turns);
        self.entries[index] = Entry { key: node.key, is_won, tried_turns: turns };
        is_won
    }

    fn try_moves(&mut self, node: &Node, turns: u8) -> bool {
        let is_own = node.position.turn() == self.attacker;
        let first = self.moves.len();
        let is_promising = with_wide_vectors(
            #[inline(always)]
            |v| {
                self.evaluator.look_at(v, node);
                let score = self.evaluator.score(v, node) * if is_own { 1 } else { -1 };
                if score < PROMISING - PROMISE_A_TURN * i32::from(turns) {
                    return false;
                }
                let limit = POLICY_COST_LIMIT + POLICY_COST_A_TURN * i32::from(turns);
                let limit = if is_own { limit } else { i32::MAX };
                self.evaluator.rank(v, node, limit, &mut self.moves);
                true
            },
        );
        if !is_promising {
            return false;
        }
        let mut indices = first..self.moves.len();
        let wins_after = |at: usize| self.wins(&node.after(self.moves[at].mv), turns - 1);
        let is_won = if is_own { indices.any(wins_after) } else { indices.all(wins_after) };
        self.moves.truncate(first);
        is_won
    }
}
