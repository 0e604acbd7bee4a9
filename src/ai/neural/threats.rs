//! What one more wall could do to each player's route. A network cannot follow a route round a
//! maze, so it is told.

use crate::{
    ai::node::Node,
    rules::{
        Direction::{East, North, South, West},
        Links, Seat, Spaces, Wall, WallSet,
    },
};

/// The least detour of each size of threat, in steps.
const SIZES: [u8; 3] = [1, 3, 6];
/// More than the steps of any route.
const MOST_STEPS: usize = 144;

/// The walls that would make one player's route longer. There are none if no rival has a wall.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::ai) struct Threats {
    /// By the detour that they force, the shortest first.
    pub(super) by_size: [WallSet; SIZES.len()],
    /// Those that would leave no route at all, and so are not allowed.
    pub(super) sealing: WallSet,
    pub(super) longest_detour: u8,
    /// A wall that forces that one.
    pub(super) worst: Option<Wall>,
}

/// All that is worked out about a position before a network reads it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::ai) struct Survey {
    /// The walls that may close a loop, if anyone has a wall.
    pub(super) gaps: WallSet,
    /// By seat.
    pub(super) threats: [Threats; 4],
}

/// Room for the work of a survey.
pub(in crate::ai) struct Surveyor {
    /// For each number of steps, the spaces that are at most that far from the goal.
    near_goal: Box<[Spaces; MOST_STEPS]>,
}

impl Surveyor {
    pub(in crate::ai) fn new() -> Self {
        Self { near_goal: Box::new([Spaces::EMPTY; MOST_STEPS]) }
    }

    #[inline(always)]
    pub(in crate::ai) fn survey(&mut self, node: &Node, survey: &mut Survey) {
        let board = node.position.board();
        let (fitting, all_walls) = (board.fitting(), node.walls_in_hand());
        survey.gaps = if all_walls > 0 { board.closing(fitting) } else { WallSet::default() };
        for seat in node.position.seats() {
            let threats = &mut survey.threats[seat.index()];
            *threats = Threats::default();
            if all_walls > node.position.walls_left(seat) {
                self.measure(node, seat, node.route(seat).choking().and(fitting), threats);
            }
        }
    }

    /// Finds the detour of each wall. A wall changes no distance from the token, or to the goal,
    /// that is less than its own. So only the stretch between those two needs a new search.
    #[inline(always)]
    fn measure(&mut self, node: &Node, seat: Seat, mut walls: WallSet, threats: &mut Threats) {
        if walls.is_empty() {
            return;
        }
        let (open, mut near_token) = (node.position.board().open(), node.position.origins(seat));
        let steps = self.flood(open, node.position.goal_spaces(seat), near_token);
        for from_token in 0..steps {
            let reached = walls.and(beside(near_token));
            if !reached.is_empty() {
                walls = walls.minus(reached);
                for wall in reached.iter() {
                    let (set, corner) = (WallSet::of(wall), around(wall));
                    let mut to_goal = steps - from_token - 1;
                    while to_goal > 0 && self.near_goal[to_goal - 1].meets(corner) {
                        to_goal -= 1;
                    }
                    let stretch = (steps - from_token - to_goal) as u8;
                    match open.without(set).distance(near_token, self.near_goal[to_goal]) {
                        Some(new_stretch) => threats.add(wall, new_stretch - stretch),
                        None => threats.sealing = threats.sealing.or(set),
                    }
                }
            }
            near_token = open.spread(near_token);
        }
    }

    /// Fills `near_goal` as far as a token, and gives its distance.
    #[inline(always)]
    fn flood(&mut self, open: Links, mut reached: Spaces, token: Spaces) -> usize {
        let mut steps = 0;
        while !reached.meets(token) && steps < MOST_STEPS {
            self.near_goal[steps] = reached;
            reached = open.spread(reached);
            steps += 1;
        }
        steps
    }
}

impl Threats {
    #[inline(always)]
    fn add(&mut self, wall: Wall, detour: u8) {
        if detour < SIZES[0] {
            return;
        }
        let size = usize::from(detour >= SIZES[1]) + usize::from(detour >= SIZES[2]);
        self.by_size[size] = self.by_size[size].or(WallSet::of(wall));
        if detour > self.longest_detour {
            (self.longest_detour, self.worst) = (detour, Some(wall));
        }
    }

    /// The walls that force any detour.
    #[inline(always)]
    pub(super) fn all(&self) -> WallSet {
        self.by_size[0].or(self.serious())
    }

    /// The walls that force more than the smallest size of detour.
    #[inline(always)]
    pub(super) fn serious(&self) -> WallSet {
        self.by_size[1].or(self.by_size[2])
    }
}

/// The walls that would lie along a side of one of some spaces.
#[inline(always)]
fn beside(spaces: Spaces) -> WallSet {
    let row = spaces | spaces.shifted(West);
    let midpoints = row | row.shifted(South);
    WallSet { horizontal: midpoints, vertical: midpoints }
}

/// The four spaces that a wall lies between.
#[inline(always)]
fn around(wall: Wall) -> Spaces {
    let south_west = Spaces::of(wall.space());
    let row = south_west | south_west.shifted(East);
    row | row.shifted(North)
}

#[cfg(test)]
mod tests {
    use super::{super::samples::for_each_node, *};

    #[test]
    fn detours_agree_with_a_search_of_the_whole_board() {
        let (mut surveyor, mut survey) = (Surveyor::new(), Survey::default());
        let mut counts = [0; 4];
        for_each_node(|_, node| {
            surveyor.survey(node, &mut survey);
            let (position, board) = (&node.position, node.position.board());
            for seat in position.seats() {
                let distance =
                    |open: Links| open.distance(position.origins(seat), position.goal_spaces(seat));
                let mut plain = Threats::default();
                let has_rival_walls = node.walls_in_hand() > position.walls_left(seat);
                let chokes = node.route(seat).choking().and(board.fitting());
                for wall in chokes.iter().filter(|_| has_rival_walls) {
                    match distance(board.open().without(WallSet::of(wall))) {
                        Some(steps) => plain.add(wall, steps - distance(board.open()).unwrap()),
                        None => plain.sealing = plain.sealing.or(WallSet::of(wall)),
                    }
                }
                let found = survey.threats[seat.index()];
                assert_eq!(found, Threats { worst: found.worst, ..plain }, "{position}");
                for (count, walls) in counts.iter_mut().zip(found.by_size) {
                    *count += walls.len();
                }
                counts[3] += found.sealing.len();
            }
        });
        assert!(counts.iter().all(|&count| count > 50), "{counts:?}");
    }
}
