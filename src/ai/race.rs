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

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::{
        ai::{
            Random,
            tactics::{advance, random_move},
        },
        rules::Settings,
    };

    /// Whether a seat can force a win within some turns, by trying everything.
    fn wins(
        position: &Position,
        seat: Seat,
        turns: i32,
        known: &mut HashMap<(Position, i32), bool>,
    ) -> bool {
        if position.winner().is_some() || turns <= 0 {
            return position.winner() == Some(seat);
        }
        if let Some(&answer) = known.get(&(*position, turns)) {
            return answer;
        }
        let (is_own, mut moves) = (position.turn() == seat, Vec::new());
        position.for_each_move(|mv| moves.push(mv));
        let decides = |mv| wins(&after(position, mv), seat, turns - 1, known) == is_own;
        let answer = moves.into_iter().any(decides) == is_own;
        known.insert((*position, turns), answer);
        answer
    }

    /// The positions of some careless games on a small board.
    fn positions(games: u64) -> Vec<Position> {
        let mut all = Vec::new();
        for seed in 0..games {
            let random = &mut Random::seed_from_u64(seed);
            let rules = [RuleSet::Edge, RuleSet::Classic][seed as usize % 2];
            let settings = Settings::new(rules).with_size(6).unwrap().with_walls(4).unwrap();
            let mut position = Position::start(settings);
            while position.winner().is_none() {
                all.push(position);
                let source = if random.random_bool(0.55) { random_move } else { advance };
                position.apply(source(&position, random));
            }
        }
        all
    }

    fn winner(position: &Position, turns: i32) -> Seat {
        Node::new(position).seat_after(usize::from(turns < 0))
    }

    #[test]
    fn solved_races_agree_with_trying_everything() {
        let (mut solved, mut upsets) = (0, 0);
        for position in positions(24) {
            let Some((best, turns)) = solve(&position) else { continue };
            let (seat, known) = (winner(&position, turns), &mut HashMap::new());
            if turns == 0 {
                assert!(position.seats().all(|seat| !wins(
                    &position,
                    seat,
                    30,
                    &mut HashMap::new()
                )));
                continue;
            }
            assert!(wins(&after(&position, best), seat, turns.abs() - 1, known), "{position}");
            assert!(!wins(&position, seat, turns.abs() - 1, known), "{position}");
            let walk =
                position.distance(seat).map(|steps| 2 * i32::from(steps) - i32::from(turns > 0));
            (solved, upsets) = (solved + 1, upsets + u32::from(walk != Some(turns.abs())));
        }
        assert!(solved > 100 && upsets > 5, "{solved} races, {upsets} changed by jumps or blocks");
    }

    #[test]
    fn proofs_hold_against_every_defence() {
        let (mut proofs, mut with_walls) = (0, 0);
        for position in positions(150) {
            let Some(turns) = proof(&Node::new(&position)) else { continue };
            let walls: u8 = position.seats().map(|seat| position.walls_left(seat)).sum();
            if walls == 0 || walls == 1 && turns.abs() <= 7 || turns.abs() <= 3 {
                let seat = winner(&position, turns);
                assert!(wins(&position, seat, turns.abs(), &mut HashMap::new()), "{position}");
                (proofs, with_walls) = (proofs + 1, with_walls + u32::from(walls > 0));
            }
        }
        assert!(proofs > 500 && with_walls > 30, "{proofs} proofs, {with_walls} with walls left");
    }
}
