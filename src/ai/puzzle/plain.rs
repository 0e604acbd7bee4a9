//! What a person sees without searching: who leads the race, and whether walking wins it.

use std::collections::HashMap;

use crate::{
    ai::{
        node::Node,
        race,
        tactics::{after, nearest_rival, steps},
    },
    rules::{Move, Position, Seat},
};

/// Nobody checks every pair of walls at a glance.
const MOST_WALLS_SEEN_THROUGH: u8 = 1;

/// By how many steps the mover's route is shorter than the rival's after a move.
pub(super) fn lead_after(position: &Position, mv: Move) -> i32 {
    let (mover, next) = (position.turn(), after(position, mv));
    nearest_rival(&next, mover) - steps(&next, mover)
}

/// Whether a move takes the token nearer its goal.
pub(super) fn is_advance(position: &Position, mv: Move) -> bool {
    let mover = position.turn();
    steps(&after(position, mv), mover) < steps(position, mover)
}

/// Whether `walker` wins against every defence by only ever moving as near its goal as it can,
/// whoever is to move.
pub(super) fn walking_wins(position: &Position, walker: Seat) -> bool {
    Walk { walker, seen: HashMap::new() }.wins(position)
}

struct Walk {
    walker: Seat,
    /// A position counts as not won while it is being tried, since coming back is endless play.
    seen: HashMap<Position, bool>,
}

impl Walk {
    fn wins(&mut self, position: &Position) -> bool {
        if let Some(winner) = position.winner() {
            return winner == self.walker;
        }
        if let Some(&is_won) = self.seen.get(position) {
            return is_won;
        }
        self.seen.insert(*position, false);
        let is_won = self.has_safe_shortest_route(position) || self.wins_every_way(position);
        self.seen.insert(*position, is_won);
        is_won
    }

    fn has_safe_shortest_route(&self, position: &Position) -> bool {
        let Some(turns) = race::proof(&Node::new(position)) else { return false };
        let is_walkers = (turns > 0) == (position.turn() == self.walker);
        is_walkers && turns.abs() <= 2 * steps(position, self.walker)
    }

    fn wins_every_way(&mut self, position: &Position) -> bool {
        let mover = position.turn();
        let mut moves = Vec::new();
        if mover == self.walker {
            let steps_after = |mv| steps(&after(position, mv), mover);
            let fewest = position.token_moves().iter().map(steps_after).min();
            moves.extend(
                position.token_moves().iter().filter(|&mv| Some(steps_after(mv)) == fewest),
            );
        } else if position.walls_left(mover) <= MOST_WALLS_SEEN_THROUGH {
            position.for_each_move(|mv| moves.push(mv));
            // The likeliest defences come first, since one that holds settles the matter.
            moves.sort_by_cached_key(|&mv| -lead_after(position, mv));
        }
        !moves.is_empty() && moves.into_iter().all(|mv| self.wins(&after(position, mv)))
    }
}
