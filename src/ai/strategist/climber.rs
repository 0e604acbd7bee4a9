//! One thread's visits to a tree: down by the most promising moves, and back with the chances.

use super::{
    curiosity::Curiosity,
    duel::decided,
    tree::{Branch, select},
};
use crate::{
    ai::{
        analysis::Chances,
        neural::{Evaluator, Ranked},
        node::Node,
    },
    rules::{Position, Seat, Vectors},
};

/// Below the root, a position keeps only this many moves, and none of a higher policy cost.
const MAX_REPLIES: usize = 12;
const MAX_POLICY_COST: i32 = 450;
/// What each turn takes off a chance, so that a quick win beats a slow one.
const PATIENCE: f32 = 0.998;

pub(in crate::ai) struct Climber<'a, 'net> {
    evaluator: &'a mut Evaluator<'net>,
    /// By seat.
    curiosities: [Curiosity; 4],
    /// The branches of the visit under way, each with its mover.
    path: Vec<(&'a Branch, Seat)>,
    moves: Vec<Ranked>,
    /// How many branches it has added to the tree.
    pub(super) grown: usize,
}

impl<'a, 'net> Climber<'a, 'net> {
    /// A climber that seeks the best move in a position.
    pub(in crate::ai) fn new(evaluator: &'a mut Evaluator<'net>, start: &Position) -> Self {
        let curiosities = Seat::ALL.map(|seat| {
            if seat == start.turn() || start.players() == 2 {
                Curiosity::own(start.players())
            } else {
                Curiosity::of_rival(evaluator.manners[seat.index()])
            }
        });
        Self { evaluator, curiosities, path: Vec::new(), moves: Vec::new(), grown: 0 }
    }

    /// The curiosity with which a seat's moves are chosen.
    #[inline(always)]
    pub(in crate::ai) fn curiosity(&self, seat: Seat) -> Curiosity {
        self.curiosities[seat.index()]
    }

    /// Goes down from a move of a position to a position that is new, and tells every branch on
    /// the way of the chances there.
    #[inline(always)]
    pub(in crate::ai) fn visit(
        &mut self,
        v: Vectors,
        start: &Position,
        root: &'a Branch,
    ) -> Chances {
        let (mut position, mut branch) = (*start, root);
        self.path.clear();
        let chances = loop {
            let earlier_visits = branch.enter();
            self.path.push((branch, position.turn()));
            position.apply(branch.mv);
            let replies = match branch.replies.get() {
                Some(replies) => replies,
                None => {
                    if let Some(winner) = finisher(&position) {
                        break won_by(winner);
                    }
                    let node = Node::without_key(&position);
                    if let Some(winner) = winner_of_race(&node) {
                        break won_by(winner);
                    }
                    self.evaluator.look_at(v, &node);
                    // Most positions are visited once, so their moves wait for a second visit.
                    if earlier_visits == 0 {
                        break self.evaluator.chances(v, &node);
                    }
                    self.moves.clear();
                    self.evaluator.rank(v, &node, MAX_POLICY_COST, &mut self.moves);
                    self.moves.truncate(MAX_REPLIES);
                    self.grown += self.moves.len();
                    branch.replies.get_or_init(|| Branch::for_moves(&self.moves, 1.0))
                }
            };
            let curiosity = self.curiosity(position.turn());
            branch = &replies[select(replies, earlier_visits, curiosity)];
        };
        let patience = PATIENCE.powi(self.path.len() as i32);
        let chances = chances.map(|chance| chance * patience);
        for (branch, mover) in &self.path {
            branch.wins.add(chances[mover.index()]);
        }
        chances
    }
}

/// Who has won, or wins with this move.
#[inline(always)]
fn finisher(position: &Position) -> Option<Seat> {
    position.winner().or(position.can_finish().then_some(position.turn()))
}

/// Who is sure to win a race between two.
#[inline(always)]
fn winner_of_race(node: &Node) -> Option<Seat> {
    if node.position.players() > 2 {
        return None;
    }
    decided(node).map(|score| node.seat_after(usize::from(score < 0)))
}

#[inline(always)]
fn won_by(winner: Seat) -> Chances {
    Seat::ALL.map(|seat| f32::from(seat == winner))
}
