//! Alpha-beta search for two players. Depth is counted in hundredths of a turn, and a move costs
//! more of it the more the network doubts that move.

use super::{
    notebook::Notebook,
    score::{PROVEN, TURN, WIN},
    table::{Entry, TranspositionTable},
};
use crate::{
    ai::{
        budget::Meter,
        neural::{Evaluator, Ranked},
        node::Node,
        race,
    },
    rules::{Move, Vectors, with_wide_vectors},
};

const MAX_PLY: usize = 100;
/// No evaluation reaches a proven score.
const MAX_EVALUATION: i32 = 3_000;
/// The depth that a token move takes. A wall takes a whole turn.
const STEP: i32 = 70;
/// A move after the first loses this much depth, and this percentage of its policy cost.
const REDUCTION: i32 = 30;
const REDUCTION_BY_POLICY_COST: i32 = 90;
/// Moves are left out beyond this policy cost, plus this percentage of the depth.
const POLICY_COST_LIMIT: i32 = 250;
const POLICY_COST_BY_DEPTH: i32 = 70;
/// A node that has never had a best move is searched this much less deep, if it has more than that.
const UNKNOWN_REDUCTION: i32 = 70;
const LEAST_UNKNOWN_DEPTH: i32 = 3 * TURN;
/// A node ends at once if its evaluation is this far above the window, plus this much a turn.
const SAFE_MARGIN: i32 = 40;
const SAFE_BY_DEPTH: i32 = 30;
/// The same, for an evaluation below the window.
const FUTILE_MARGIN: i32 = 60;
const FUTILE_BY_DEPTH: i32 = 40;

/// The scores between which a search must be exact.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

impl Window {
    fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

/// One thread's search.
pub(super) struct Duel<'a> {
    notebook: Notebook<'a>,
    pub(super) meter: Meter<'a>,
    table: &'a TranspositionTable,
    /// The keys of the line being searched, from the root's on.
    path: Vec<u64>,
    /// The keys of the positions that the rules call a draw if they come up once more.
    draws: &'a [u64],
    /// The move lists of every node on the line, end to end.
    moves: Vec<Ranked>,
}

impl<'a> Duel<'a> {
    pub(super) fn new(
        evaluator: Evaluator<'a>,
        meter: Meter<'a>,
        table: &'a TranspositionTable,
        root: u64,
        draws: &'a [u64],
    ) -> Self {
        let notebook = Notebook::new(evaluator, meter.likely_nodes());
        Self { notebook, meter, table, path: vec![root], draws, moves: Vec::new() }
    }

    /// Whether a position is a draw by the rules, or closes a circle in the line being searched.
    /// A circle that neither player leaves is endless play, which is a draw too.
    #[inline(always)]
    fn is_draw(&self, key: u64) -> bool {
        let mut same_mover = self.path.iter().rev().skip(1).step_by(2).take(8);
        same_mover.any(|&earlier| earlier == key) || self.draws.contains(&key)
    }

    /// The score of a move from a node searched to `depth`. Any move but the first is tried
    /// shallowly and with no window, and in full only if it then looks better than the rest.
    #[inline(always)]
    pub(super) fn try_move(
        &mut self,
        node: &Node,
        ranked: Ranked,
        is_first: bool,
        depth: i32,
        window: Window,
    ) -> i32 {
        let (child, can_repeat) = (node.after(ranked.mv), !matches!(ranked.mv, Move::Wall(_)));
        let full = depth - if can_repeat { STEP } else { TURN };
        if can_repeat && self.is_draw(child.key) {
            self.meter.count();
            return 0;
        }
        if !is_first {
            let probe = Window { beta: window.alpha + 1, ..window }.flipped();
            let reduction = REDUCTION + ranked.policy_cost * REDUCTION_BY_POLICY_COST / 100;
            let mut score = -self.search(&child, full - reduction, probe);
            if score > window.alpha && full > 0 {
                score = -self.search(&child, full, probe);
            }
            if score <= window.alpha || score >= window.beta {
                return score;
            }
        }
        -self.search(&child, full, window.flipped())
    }

    fn search(&mut self, node: &Node, depth: i32, window: Window) -> i32 {
        with_wide_vectors(
            #[inline(always)]
            |v| self.visit(v, node, depth, window),
        )
    }

    #[inline(always)]
    fn visit(&mut self, v: Vectors, node: &Node, depth: i32, window: Window) -> i32 {
        self.meter.count();
        let ply = self.path.len() as i32;
        if let Some(score) = decided(node) {
            return score - score.signum() * ply;
        }
        let (known, is_exact) = (self.table.get(node.key), window.beta - window.alpha > 1);
        if let Some(entry) = known {
            let score = shifted(entry.score, -ply);
            let is_deep = entry.depth >= depth || score.abs() >= PROVEN;
            let settles = entry.is_floor && (score >= window.beta || entry.is_ceiling && !is_exact)
                || entry.is_ceiling && score <= window.alpha;
            if is_deep && settles {
                return score;
            }
        }
        let guess = self.notebook.score(v, node).clamp(-MAX_EVALUATION, MAX_EVALUATION);
        if depth <= 0 || ply as usize >= MAX_PLY {
            if known.is_none() {
                let leaf =
                    Entry { best: None, score: guess, depth: 0, is_floor: true, is_ceiling: true };
                self.table.put(node.key, leaf);
            }
            return guess;
        }
        if !is_exact && window.beta.abs() < PROVEN {
            if guess - SAFE_MARGIN - depth * SAFE_BY_DEPTH / TURN >= window.beta {
                return guess;
            }
            if guess + FUTILE_MARGIN + depth * FUTILE_BY_DEPTH / TURN <= window.alpha {
                return guess;
            }
        }
        let hint = known.and_then(|entry| entry.best).filter(|&mv| is_legal(node, mv));
        let is_unknown = hint.is_none() && !is_exact && depth > LEAST_UNKNOWN_DEPTH;
        let reach = if is_unknown { depth - UNKNOWN_REDUCTION } else { depth };
        self.path.push(node.key);
        let (score, best) = self.expand(v, node, hint, reach, window);
        self.path.pop();
        // A loss is not proven while moves have been left out.
        let score = if score <= -PROVEN && best.is_none() { -MAX_EVALUATION } else { score };
        if !self.meter.is_over {
            let (is_floor, is_ceiling) = (score > window.alpha, score < window.beta);
            let best = if is_floor { best } else { hint };
            let score = shifted(score, ply);
            self.table.put(node.key, Entry { best, score, depth, is_floor, is_ceiling });
        }
        score
    }

    /// The best score among a node's moves and the move that has it, which is left out if every
    /// move tried loses and some were not tried.
    #[inline(always)]
    fn expand(
        &mut self,
        v: Vectors,
        node: &Node,
        hint: Option<Move>,
        depth: i32,
        mut window: Window,
    ) -> (i32, Option<Move>) {
        let first = self.moves.len();
        self.moves.extend(hint.map(|mv| Ranked { mv, policy_cost: 0 }));
        let (mut best, mut next, mut is_ranked) = ((-WIN, None), first, false);
        while window.alpha < window.beta && (!self.meter.is_over || next == first) {
            if next == self.moves.len() {
                if is_ranked {
                    break;
                }
                let max_policy_cost = POLICY_COST_LIMIT + depth * POLICY_COST_BY_DEPTH / 100;
                self.notebook.rank(v, node, max_policy_cost, &mut self.moves);
                is_ranked = true;
                continue;
            }
            let (ranked, is_first) = (self.moves[next], next == first);
            next += 1;
            if !is_first && Some(ranked.mv) == hint {
                continue;
            }
            let score = self.try_move(node, ranked, is_first, depth, window);
            if score > best.0 {
                best = (score, Some(ranked.mv));
                window.alpha = window.alpha.max(score);
            }
        }
        let listed = self.moves.len() - first - usize::from(hint.is_some());
        if best.0 <= -PROVEN && listed < node.position.count_moves() as usize {
            best.1 = None;
        }
        self.moves.truncate(first);
        best
    }

    /// The moves that the table expects after the root's best one.
    pub(super) fn line(&self, root: &Node, first: Move, turns: usize) -> Vec<Move> {
        let (mut line, mut node) = (vec![first], root.after(first));
        while line.len() < turns
            && let Some(mv) = self.table.get(node.key).and_then(|entry| entry.best)
            && node.position.check(mv).is_ok()
        {
            line.push(mv);
            node = node.after(mv);
        }
        line
    }
}

#[inline(always)]
fn is_legal(node: &Node, mv: Move) -> bool {
    match mv {
        Move::Token(space) => node.position.token_moves().spaces.contains(space),
        Move::Wall(wall) => node.position.allows_wall(wall),
        _ => false,
    }
}

/// The score of a position that needs no search, for its mover.
#[inline(always)]
pub(in crate::ai) fn decided(node: &Node) -> Option<i32> {
    let position = &node.position;
    if position.winner().is_some() {
        return Some(-WIN);
    }
    if node.steps(position.turn()) <= 2 && position.can_finish() {
        return Some(WIN - 1);
    }
    race::proof(node).map(|turns| turns.signum() * WIN - turns)
}

/// The table counts the turns to a proven end from its own position, not from the root.
#[inline(always)]
fn shifted(score: i32, ply: i32) -> i32 {
    if score.abs() >= PROVEN { score + score.signum() * ply } else { score }
}
