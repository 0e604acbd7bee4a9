//! The explorer: Monte Carlo tree search. Playouts follow shortest routes and drop walls across
//! the leader's, and each player in the tree picks what wins most often for itself.

use rand::{RngExt, SeedableRng, seq::SliceRandom};

use super::{
    Analysis, Candidate, Random,
    budget::Budget,
    node::Node,
    strategist::{Report, score_of},
    tactics::after,
    threads::with_helpers,
};
use crate::rules::{Move, Position, Seat, Spaces, Token, WallSet, with_wide_vectors};

/// Branches in all threads' trees together, which then take 48 MB.
const MAX_BRANCHES: usize = 3_000_000;
/// Visits to a leaf before it grows branches.
const RIPE: u32 = 3;
const BATCH: u64 = 16;
/// How much a branch is favoured for having few visits.
const CURIOSITY: f32 = 0.35;
/// Longer playouts waste walls, and so teach the tree that walls are worth nothing.
const PLAYOUT_ROUNDS: usize = 4;
/// What a wall in hand is worth when a playout is cut off, and the logarithm of a step's odds.
const WALL_IN_STEPS: f32 = 1.8;
const ODDS_A_STEP: f32 = 0.4;
/// A playout always tries a wall against a leader this near the goal.
const URGENT_STEPS: i32 = 2;

/// A move in the tree, and how the games through it went for its mover.
#[derive(Clone, Copy)]
struct Branch {
    mv: Move,
    children: u8,
    first_child: u32,
    visits: u32,
    wins: f32,
}

impl Branch {
    /// A branch that starts with one imagined visit, won to the degree of `promise`.
    fn new(mv: Move, promise: f32) -> Self {
        Self { mv, children: 0, first_child: 0, visits: 1, wins: promise }
    }

    fn range(&self) -> std::ops::Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.children)
    }
}

struct Tree {
    root: Node,
    branches: Vec<Branch>,
    capacity: usize,
    random: Random,
    path: Vec<(usize, Seat)>,
}

impl Tree {
    #[inline(always)]
    fn explore(&mut self) -> usize {
        let (mut node, mut at) = (self.root, 0);
        self.path.clear();
        while node.position.winner().is_none() {
            let branch = self.branches[at];
            if branch.children == 0 {
                if at > 0 && (branch.visits < RIPE || self.branches.len() + 256 > self.capacity) {
                    break;
                }
                self.grow(at, &node);
            }
            at = self.select(at);
            self.path.push((at, node.position.turn()));
            node = node.after(self.branches[at].mv);
        }
        let shares = playout(node, &mut self.random);
        self.branches[0].visits = self.branches[0].visits.saturating_add(1);
        for &(at, mover) in &self.path {
            let branch = &mut self.branches[at];
            // Beyond this, a float no longer counts single wins.
            if branch.visits < 1 << 24 {
                branch.visits += 1;
                branch.wins += shares[mover.index()];
            }
        }
        self.path.len()
    }

    /// The child with the best upper confidence bound.
    #[inline(always)]
    fn select(&self, parent: usize) -> usize {
        let curiosity = CURIOSITY * (self.branches[parent].visits as f32).ln().sqrt();
        let mut best = (f32::MIN, 0);
        for at in self.branches[parent].range() {
            let share = 1.0 / self.branches[at].visits as f32;
            let bound = self.branches[at].wins * share + curiosity * share.sqrt();
            if bound > best.0 {
                best = (bound, at);
            }
        }
        best.1
    }

    /// Gives a leaf its token moves, and the walls that lie on a rival's route or touch a wall.
    fn grow(&mut self, parent: usize, node: &Node) {
        let (position, first) = (&node.position, self.branches.len());
        let (mover, board) = (position.turn(), position.board());
        let rivals = position.playing().filter(|&seat| seat != mover);
        let routes = rivals.map(|seat| board.open().within(node.corridors[seat.index()].spaces));
        let cutting = routes.fold(WallSet::default(), |set, route| set.or(route.cutting()));
        let near_own = WallSet::touching(position.origins(mover));
        let walls = cutting.or(near_own).or(WallSet::touching(board.points()));
        let can_finish = position.can_finish();
        for mv in position.token_moves().iter() {
            let next = after(position, mv);
            let gains = next.distance(mover) < position.distance(mover);
            // A token that is out of walls has nothing to wait for.
            let is_idle = !gains && position.walls_left(mover) == 0 && !forward(node).is_empty();
            if if can_finish { next.winner().is_some() } else { !is_idle } {
                self.branches.push(Branch::new(mv, if gains { 1.0 } else { 0.3 }));
            }
        }
        if !can_finish {
            for wall in position.wall_moves().and(walls).iter().take(200) {
                let promise = if cutting.contains(wall) { 0.6 } else { 0.3 };
                self.branches.push(Branch::new(Move::Wall(wall), promise));
            }
        }
        if self.branches.len() == first {
            self.branches.push(Branch::new(position.time_out_move(), 0.5));
        }
        self.branches[first..].shuffle(&mut self.random);
        let children = (self.branches.len() - first) as u8;
        self.branches[parent] =
            Branch { children, first_child: first as u32, ..self.branches[parent] };
    }
}

/// The legal token moves that follow one of the mover's shortest routes.
#[inline(always)]
fn forward(node: &Node) -> Spaces {
    node.position.token_moves().spaces & node.corridors[node.position.turn().index()].spaces
}

#[inline(always)]
fn pick(spaces: Spaces, random: &mut Random) -> Option<Move> {
    spaces.iter().nth(random.random_range(0..spaces.len().max(1)) as usize).map(Move::Token)
}

/// A legal wall across the leading rival's routes that costs the rival more than the mover.
#[inline(always)]
fn obstruct(node: &Node, random: &mut Random) -> Option<Node> {
    let (position, rival) = (&node.position, node.leading_rival());
    let (mover, board) = (position.turn(), position.board());
    let route = board.open().within(node.corridors[rival.index()].spaces);
    let walls = route.choking().and(board.fitting());
    let wall = walls.iter().nth(random.random_range(0..walls.len().max(1)) as usize);
    let next = node.after(Move::Wall(wall.filter(|&wall| position.allows_wall(wall))?));
    let delay = |seat| next.steps(seat) - node.steps(seat);
    (delay(rival) > delay(mover)).then_some(next)
}

/// Each seat's share of a quick game, which is judged by steps and walls if it has not ended.
#[inline(always)]
fn playout(mut node: Node, random: &mut Random) -> [f32; 4] {
    for _ in 0..PLAYOUT_ROUNDS * node.position.players() {
        let (position, mover) = (&node.position, node.position.turn());
        if let Some(winner) = position.winner().or(position.can_finish().then_some(mover)) {
            return Seat::ALL.map(|seat| f32::from(seat == winner));
        }
        if position.seats().all(|seat| position.walls_left(seat) == 0 || seat == leader(&node)) {
            break;
        }
        let is_urgent = node.steps(node.leading_rival()) <= URGENT_STEPS;
        let is_behind = leader(&node) != mover;
        let percent = if !is_behind {
            10
        } else if is_urgent {
            100
        } else {
            50
        };
        let tries = position.walls_left(mover) > 0 && random.random_range(0..100) < percent;
        node = if tries && let Some(next) = obstruct(&node, random) {
            next
        } else {
            let step = pick(forward(&node), random);
            node.after(
                step.or_else(|| pick(position.token_moves().spaces, random)).unwrap_or(Move::Pass),
            )
        };
    }
    standing(&node)
}

/// Each seat's share of the game as it stands. Having the turn is worth part of a step.
#[inline(always)]
fn standing(node: &Node) -> [f32; 4] {
    let (position, mut odds) = (&node.position, [0.0; 4]);
    let nearest = node.steps(leader(node));
    // Near the end there is no time left to use many walls.
    let wall_worth = WALL_IN_STEPS * nearest.min(6) as f32 / 6.0;
    for turns in 0..position.players() {
        let seat = node.seat_after(turns);
        if position.token(seat) != Token::Gone {
            let walls = f32::from(position.walls_left(seat).min(12)) * wall_worth;
            let lag =
                (node.steps(seat) - nearest) as f32 + turns as f32 / position.players() as f32;
            odds[seat.index()] = ((walls - lag) * ODDS_A_STEP).exp();
        }
    }
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}

/// Who would finish first if everyone ran.
#[inline(always)]
fn leader(node: &Node) -> Seat {
    let (mover, rival) = (node.position.turn(), node.leading_rival());
    if node.steps(mover) <= node.steps(rival) { mover } else { rival }
}

/// Grows a tree on each thread, and gives the `count` moves that were visited most in all of them.
pub(super) fn search(
    position: &Position,
    budget: &Budget,
    threads: usize,
    count: usize,
    random: &mut Random,
    report: Report,
) -> Analysis {
    let grow = |seed| {
        let (root, random) = (Node::new(position), Random::seed_from_u64(seed));
        let (branches, capacity) = (vec![Branch::new(Move::Pass, 0.0)], MAX_BRANCHES / threads);
        let (mut tree, mut depth) =
            (Tree { root, branches, capacity, random, path: Vec::new() }, 0);
        with_wide_vectors(
            #[inline(always)]
            |_| loop {
                for _ in 0..BATCH {
                    depth = depth.max(tree.explore());
                }
                let is_forced = tree.branches[0].children == 1;
                if budget.spend(BATCH) || is_forced || depth >= usize::from(budget.max_depth) {
                    break;
                }
            },
        );
        (tree.branches[tree.branches[0].range()].to_vec(), depth as u8)
    };
    let seeds: Vec<u64> = (0..threads).map(|_| random.random()).collect();
    let ((mut moves, depth), helped) =
        with_helpers("explorer", threads, |number| grow(seeds[number]), || grow(seeds[0]));
    for other in helped.into_iter().flat_map(|(branches, _)| branches) {
        if let Some(own) = moves.iter_mut().find(|own| own.mv == other.mv) {
            own.visits += other.visits;
            own.wins += other.wins;
        }
    }
    moves.sort_by_key(|branch| std::cmp::Reverse(branch.visits));
    let candidates = moves.iter().take(count).map(|branch| candidate(position, branch));
    let analysis = budget.analysis(depth, candidates.collect());
    report(&analysis);
    analysis
}

/// A branch counts only its mover's wins, so the rivals are given even shares of the rest.
fn candidate(position: &Position, branch: &Branch) -> Candidate {
    let own = branch.wins / branch.visits as f32;
    let rivals = position.playing().count() - 1;
    let mut chances = [0.0; 4];
    for seat in position.playing() {
        chances[seat.index()] =
            if seat == position.turn() { own } else { (1.0 - own) / rivals as f32 };
    }
    let (mv, score) = (branch.mv, score_of(own));
    Candidate { mv, line: vec![mv], chances, score, proof: None }
}
