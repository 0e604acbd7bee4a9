//! Races between two tokens, decided exactly.

use std::collections::VecDeque;

use super::{node::Node, tactics::after};
use crate::rules::{Move, Position, RuleSet, Seat, Space, Spaces, Token};

/// In a game for two: the turns within which the mover surely wins, or minus those within which
/// it surely loses. It is `None` unless the leader has a route that nothing can disturb.
#[inline(always)]
pub(super) fn proof(node: &Node) -> Option<i32> {
    let (mover, other) = (node.position.turn(), node.seat_after(1));
    if node.steps(mover) <= node.steps(other) {
        safe_walk(node, mover, other, node.steps(other)).map(|moves| 2 * moves - 1)
    } else {
        safe_walk(node, other, mover, node.steps(mover) - 1).map(|moves| -2 * moves)
    }
}

/// The moves, at most `allowed`, in which the leader can finish on steps that no wall can close,
/// never standing where its rival could block it or jump it.
#[inline(always)]
fn safe_walk(node: &Node, leader: Seat, rival: Seat, allowed: i32) -> Option<i32> {
    let (position, open) = (&node.position, node.position.board().open());
    let Token::On(start) = position.token(leader) else { return None };
    let has_walls = position.walls_left(rival) > 0;
    let safe = if has_walls { open.without(position.board().fitting()) } else { open };
    let (goal, leaving) = (position.goal_spaces(leader), position.rules() == RuleSet::Edge);
    let (mut front, mut danger) = (Spaces::of(start), position.origins(rival));
    let mut seen = front;
    if position.turn() == rival {
        danger = open.spread(danger);
        if danger.meets(front) {
            return None;
        }
    }
    if front.meets(goal) {
        return Some(1);
    }
    for moves in 1..=allowed - i32::from(leaving) {
        front = safe.spread(front) & !seen & !danger;
        if !leaving && front.meets(goal) {
            return Some(moves);
        }
        danger = open.spread(danger);
        front = front & !danger;
        if front.meets(goal) {
            return Some(moves + 1);
        }
        if front.is_empty() {
            break;
        }
        seen = seen | front;
    }
    None
}

/// Every position that two tokens can reach with no walls left to place, solved backwards.
struct Solution {
    /// The positions, and for each the turns to the end: odd if its mover wins, even if it loses.
    states: Vec<(Position, Option<u16>)>,
    numbers: Vec<u32>,
}

const PLACES: usize = 193;

impl Solution {
    fn slot(position: &Position) -> usize {
        let place = |seat| match position.token(seat) {
            Token::On(space) => Space::index(space),
            _ => PLACES - 1,
        };
        (place(Seat::Blue) * PLACES + place(Seat::Red)) * 2 + position.turn().index()
    }

    fn new(root: &Position) -> Self {
        let mut all = Self { states: vec![(*root, None)], numbers: vec![0; PLACES * PLACES * 2] };
        all.numbers[Self::slot(root)] = 1;
        // The moves into each state form a chain through `arrows`.
        let (mut arrows, mut last_arrow) = (Vec::<(u32, Option<u32>)>::new(), vec![None]);
        let (mut escapes, mut decided) = (Vec::<u8>::new(), VecDeque::new());
        while let Some(&(position, _)) = all.states.get(escapes.len()) {
            let (from, mut moves) = (escapes.len(), 0);
            position.for_each_move(|mv| {
                let next = after(&position, mv);
                if next.winner().is_some() {
                    if all.states[from].1.replace(1).is_none() {
                        decided.push_back((from, 1));
                    }
                    return;
                }
                let number = &mut all.numbers[Self::slot(&next)];
                if *number == 0 {
                    all.states.push((next, None));
                    last_arrow.push(None);
                    *number = all.states.len() as u32;
                }
                let earlier = last_arrow[*number as usize - 1].replace(arrows.len() as u32);
                arrows.push((from as u32, earlier));
                moves += 1;
            });
            escapes.push(moves);
        }
        while let Some((state, turns)) = decided.pop_front() {
            let mut arrow = last_arrow[state];
            while let Some((from, earlier)) = arrow.map(|at| arrows[at as usize]) {
                let from = from as usize;
                escapes[from] -= 1;
                if all.states[from].1.is_none() && (turns % 2 == 0 || escapes[from] == 0) {
                    all.states[from].1 = Some(turns + 1);
                    decided.push_back((from, turns + 1));
                }
                arrow = earlier;
            }
        }
        all
    }

    fn turns_left(&self, position: &Position) -> Option<u16> {
        match position.winner() {
            Some(_) => Some(0),
            None => self.states[self.numbers[Self::slot(position)] as usize - 1].1,
        }
    }
}

/// In a game for two with no walls left: the best move, and the turns in which the mover wins,
/// minus those in which it loses, or 0 if best play never ends. Jumps and blocks all count.
pub(super) fn solve(position: &Position) -> Option<(Move, i32)> {
    if position.players() > 2 || position.seats().any(|seat| position.walls_left(seat) > 0) {
        return None;
    }
    let solution = Solution::new(position);
    let result = |mv| match solution.turns_left(&after(position, mv)).map(i32::from) {
        Some(turns) if turns % 2 == 0 => (mv, turns + 1),
        Some(turns) => (mv, -turns - 1),
        None => (mv, 0),
    };
    position.legal_moves().into_iter().map(result).max_by_key(|&(mv, turns)| {
        let steps = after(position, mv).distance(position.turn());
        (turns.signum(), -turns, std::cmp::Reverse(steps))
    })
}
