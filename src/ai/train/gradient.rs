//! How each weight would have to change for a network to say what an example says, by
//! back-propagation.

use super::{
    block::Block,
    games::{Example, Favourites},
};
use crate::{
    ai::{
        neural::{
            BLOCK, Manners, ROW, UNITS,
            choices::{Choice, for_each_choice},
            inputs::{BIAS, Change, Inputs},
            layers::{
                self, BLOCKS, BY_NEARNESS, HIGHEST_LEVEL, INPUT_ROWS, LAYER, LAYER_BIAS, POLICY,
                blocks_of,
            },
            manners::row_of,
            threats::{Survey, Surveyor},
            view::View,
        },
        node::Node,
    },
    rules::{Direction, Position, Seat, Settings, Vectors},
};

/// So many blocks fit the processor's registers together.
const PART: usize = 3;
const _: () = assert!((ROW / 2).is_multiple_of(PART));
/// How much the moves count beside the chances.
const POLICY_WEIGHT: f32 = 0.25;
/// An unwanted move that is rated this far below the best teaches too little to be worth the time.
const MAX_SHORTFALL: f32 = 7.5;

/// Summed cross-entropies, less what a perfect network would have.
#[derive(Clone, Copy, Default)]
pub(super) struct Losses {
    pub(super) value: f64,
    pub(super) values: u32,
    pub(super) policy: f64,
    pub(super) policies: u32,
}

/// One player's part of the first layer.
#[derive(Clone)]
struct Tower {
    /// The first block of each input's row.
    rows: Vec<usize>,
    sums: [Block; ROW],
}

/// The slopes of the losses, summed over the examples that have been studied.
pub(super) struct Gradient {
    pub(super) slopes: Vec<Block>,
    pub(super) losses: Losses,
    /// By size, goal and reflection.
    views: Vec<View>,
    surveyor: Surveyor,
    survey: Survey,
    changes: Vec<Change>,
    /// In turn order from the mover, as are the units and their slopes.
    towers: Vec<Tower>,
    units: [f32; 4 * UNITS],
    unit_slopes: [f32; 4 * UNITS],
    /// The units that are not zero. The others pass nothing on and learn nothing.
    active: Vec<usize>,
    choices: Vec<(Choice, f32)>,
}

/// Which of a gradient's views a player has.
fn view_number(position: &Position, seat: Seat, is_mirrored: bool) -> usize {
    let goal = position.goal(seat) as usize;
    (usize::from(position.size() - 6) * 4 + goal) * 2 + usize::from(is_mirrored)
}

impl Gradient {
    pub(super) fn new() -> Self {
        let goals = Settings::SIZES.flat_map(|size| Direction::ALL.map(|goal| (size, goal)));
        let views =
            goals.flat_map(|(size, goal)| [false, true].map(|is| View::new(size, goal, is)));
        Self {
            slopes: vec![Block::ZERO; BLOCKS],
            losses: Losses::default(),
            views: views.collect(),
            surveyor: Surveyor::new(),
            survey: Survey::default(),
            changes: Vec::new(),
            towers: vec![Tower { rows: Vec::new(), sums: [Block::ZERO; ROW] }; 4],
            units: [0.0; 4 * UNITS],
            unit_slopes: [0.0; 4 * UNITS],
            active: Vec::new(),
            choices: Vec::new(),
        }
    }

    /// Adds an example, or its mirror image. With three or four players the turn goes round the
    /// other way there, which changes nothing for a network that counts players in turn order.
    #[inline(always)]
    pub(super) fn study(
        &mut self,
        v: Vectors,
        weights: &[Block],
        example: &Example,
        is_mirrored: bool,
    ) {
        let (position, node) = (&example.position, Node::without_key(&example.position));
        self.look_at(v, weights, &node, example.manners, is_mirrored);
        self.unit_slopes.fill(0.0);
        self.study_chances(v, weights, &node, example);
        if let Some(favourites) = &example.favourites {
            let view = view_number(position, position.turn(), is_mirrored);
            self.study_moves(v, weights, &node, view, favourites);
        }
        for turns in 0..position.players() {
            self.study_tower(v, turns);
        }
    }

    #[inline(always)]
    fn look_at(
        &mut self,
        v: Vectors,
        weights: &[Block],
        node: &Node,
        manners: Manners,
        is_mirrored: bool,
    ) {
        self.surveyor.survey(node, &mut self.survey);
        let players = node.position.players();
        for turns in 0..players {
            let (seat, tower) = (node.seat_after(turns), &mut self.towers[turns]);
            let view = &self.views[view_number(&node.position, seat, is_mirrored)];
            let inputs = Inputs::new(node, &self.survey, seat, view);
            inputs.changes_since(&Inputs::NONE, view, &mut self.changes);
            let rows = self.changes.iter().filter(|change| change.sign > 0);
            tower.rows.clear();
            tower.rows.push(INPUT_ROWS + BIAS * ROW);
            tower.rows.extend(row_of(manners[seat.index()]).map(|row| INPUT_ROWS + row * ROW));
            tower.rows.extend(rows.map(|change| INPUT_ROWS + usize::from(change.row) * ROW));
            for first in (0..ROW).step_by(PART) {
                let mut sums = [Block::ZERO; PART];
                for &row in &tower.rows {
                    for (sum, weights) in sums.iter_mut().zip(&weights[row + first..][..PART]) {
                        sum.add(v, weights);
                    }
                }
                tower.sums[first..][..PART].copy_from_slice(&sums);
            }
            let (units, _) = self.units[turns * UNITS..][..UNITS].as_chunks_mut::<BLOCK>();
            for (at, units) in units.iter_mut().enumerate() {
                *units = tower.sums[at]
                    .clipped(v, 1.0)
                    .times(v, tower.sums[ROW / 2 + at].clipped(v, 1.0))
                    .0;
            }
        }
        self.active.resize(players * UNITS, 0);
        let mut count = 0;
        for unit in 0..players * UNITS {
            self.active[count] = unit;
            count += usize::from(self.units[unit] > 0.0);
        }
        self.active.truncate(count);
    }

    /// The second layer that begins at block `first`.
    #[inline(always)]
    fn layer(&self, v: Vectors, weights: &[Block], first: usize) -> Block {
        let mut sums = weights[first + LAYER_BIAS];
        for &unit in &self.active {
            sums.add_scaled(v, &weights[first + unit], self.units[unit]);
        }
        sums.clipped(v, HIGHEST_LEVEL.into())
    }

    #[inline(always)]
    fn study_chances(&mut self, v: Vectors, weights: &[Block], node: &Node, example: &Example) {
        let head = layers::head(node);
        let (hidden, mut outputs) = (self.layer(v, weights, head), [0.0; 4]);
        for (output, weights) in outputs.iter_mut().zip(&weights[head + LAYER..]) {
            *output = weights.dot(v, &hidden);
        }
        let (chances, mut back) = (layers::chances(node, outputs), Block::ZERO);
        for (turns, chance) in chances.into_iter().enumerate().filter(|&(_, chance)| chance > 0.0) {
            let target = example.chances[node.seat_after(turns).index()].max(1e-6);
            self.losses.value += f64::from(target * (target / chance).ln());
            back.add_scaled(v, &weights[head + LAYER + turns], chance - target);
            self.slopes[head + LAYER + turns].add_scaled(v, &hidden, chance - target);
        }
        self.losses.values += 1;
        self.study_layer(v, weights, head, &hidden, back);
    }

    #[inline(always)]
    fn study_moves(
        &mut self,
        v: Vectors,
        weights: &[Block],
        node: &Node,
        view: usize,
        favourites: &Favourites,
    ) {
        let (hidden, choices) = (self.layer(v, weights, POLICY), &mut self.choices);
        choices.clear();
        for_each_choice(
            v,
            node,
            &self.survey,
            &self.views[view],
            #[inline(always)]
            |choice| choices.push((choice, rating(v, weights, &hidden, &choice))),
        );
        // The unlikely moves are left out before the chances are shared out, so that the errors add
        // up to zero. Otherwise all ratings would drift, until whole numbers could not hold them.
        let top = choices.iter().fold(f32::MIN, |top, &(_, rating)| top.max(rating));
        choices
            .retain(|(choice, rating)| top - rating < MAX_SHORTFALL || favourites.has(choice.mv));
        for (_, rating) in choices.iter_mut() {
            *rating = (*rating - top).max(-30.0).exp();
        }
        let (total, mut back) = (choices.iter().map(|&(_, odds)| odds).sum::<f32>(), Block::ZERO);
        for &(choice, odds) in &self.choices {
            let (chance, target) = (odds / total, favourites.share(choice.mv));
            if target > 0.0 {
                self.losses.policy += f64::from(target * (target / chance).ln());
            }
            let error = (chance - target) * POLICY_WEIGHT;
            for &block in &blocks_of(&choice)[..if choice.harm > 0 { 4 } else { 3 }] {
                back.add_scaled(v, &weights[block], error);
                self.slopes[block].add_scaled(v, &hidden, error);
            }
            for at in choice.nearness {
                self.slopes[BY_NEARNESS + at / BLOCK].0[at % BLOCK] += error;
            }
        }
        self.losses.policies += 1;
        self.study_layer(v, weights, POLICY, &hidden, back);
    }

    /// Passes the slopes at a second layer's outputs back to its weights and its inputs.
    #[inline(always)]
    fn study_layer(
        &mut self,
        v: Vectors,
        weights: &[Block],
        first: usize,
        hidden: &Block,
        mut back: Block,
    ) {
        for (slope, &level) in back.0.iter_mut().zip(&hidden.0) {
            *slope = if level > 0.0 && level < HIGHEST_LEVEL.into() { *slope } else { 0.0 };
        }
        for &unit in &self.active {
            self.slopes[first + unit].add_scaled(v, &back, self.units[unit]);
            self.unit_slopes[unit] += weights[first + unit].dot(v, &back);
        }
        self.slopes[first + LAYER_BIAS].add(v, &back);
    }

    /// Passes the slopes at one player's units back to the rows of its inputs.
    #[inline(always)]
    fn study_tower(&mut self, v: Vectors, turns: usize) {
        let tower = &self.towers[turns];
        let (unit_slopes, _) = self.unit_slopes[turns * UNITS..][..UNITS].as_chunks::<BLOCK>();
        for own in (0..ROW).step_by(PART) {
            let (other, units) = ((own + ROW / 2) % ROW, &unit_slopes[own % (ROW / 2)..]);
            let mut back = [Block::ZERO; PART];
            for (at, back) in back.iter_mut().enumerate() {
                *back = Block(units[at]).times(v, tower.sums[other + at].clipped(v, 1.0));
                for (slope, &sum) in back.0.iter_mut().zip(&tower.sums[own + at].0) {
                    *slope = if sum < 1.0 { *slope } else { 0.0 };
                }
            }
            for &row in &tower.rows {
                for (slopes, back) in self.slopes[row + own..][..PART].iter_mut().zip(&back) {
                    slopes.add(v, back);
                }
            }
        }
    }
}

/// The logarithm of the odds that a move is the best, up to a constant.
#[inline(always)]
fn rating(v: Vectors, weights: &[Block], hidden: &Block, choice: &Choice) -> f32 {
    let [target, kind, aim, harm] = blocks_of(choice);
    let mut all = weights[target];
    all.add(v, &weights[kind]);
    all.add(v, &weights[aim]);
    if choice.harm > 0 {
        all.add(v, &weights[harm]);
    }
    let near = |at: usize| weights[BY_NEARNESS + at / BLOCK].0[at % BLOCK];
    all.dot(v, hidden) + near(choice.nearness[0]) + near(choice.nearness[1])
}
