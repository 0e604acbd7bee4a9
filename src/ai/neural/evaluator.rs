//! Running a network during a search, in whole numbers.

use super::{
    BLOCK, ROW, Shorts, UNITS,
    choices::{Choice, for_each_choice},
    inputs::{BIAS, Change, Inputs},
    layers::{self, BY_NEARNESS, HIGHEST_LEVEL, LAYER, LAYER_BIAS, POLICY, blocks_of},
    manners::{ALL_STRATEGISTS, Manners, row_of},
    net::{NeuralNet, ONE},
    shorts::Longs,
    threats::{Survey, Surveyor},
    view::View,
};
use crate::{
    ai::node::Node,
    rules::{Move, Position, Seat, Vectors},
};

/// So many blocks of sums fit the processor's registers together.
const PART: usize = 6;
const _: () = assert!(ROW.is_multiple_of(PART));
/// Two sums are multiplied by this before they are multiplied together, which makes a unit of 1
/// come out as 2 to the power of [`UNIT_BITS`].
const BOOST: i16 = 16;
const UNIT_BITS: u32 = 12;
/// An output of 1: the product of a second layer's unit and a weight.
const OUTPUT: i32 = ONE as i32 * ONE as i32;
/// A hundredth of that, the step of scores and policy costs.
const POINT: i32 = OUTPUT / 100;
/// No policy cost is higher.
const HIGHEST_COST: i32 = 10_000;

/// A move, and a hundred times the logarithm of how many times likelier the favourite is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ai) struct Ranked {
    pub(in crate::ai) mv: Move,
    pub(in crate::ai) policy_cost: i32,
}

impl Ranked {
    /// How likely the move is, where the favourite has 1. A `flatness` above 1 evens moves out.
    #[inline(always)]
    pub(in crate::ai) fn odds(&self, flatness: f32) -> f32 {
        (self.policy_cost as f32 / (-100.0 * flatness)).exp()
    }
}

/// The last position that was looked at, as one player saw it.
struct Memory {
    sums: [Shorts; ROW],
    inputs: Inputs,
    view: View,
}

/// One thread's use of a network, for one game's settings. Positions that follow each other in a
/// search are alike, so the first layer is only corrected for the inputs that differ.
pub(in crate::ai) struct Evaluator<'a> {
    net: &'a NeuralNet,
    pub(in crate::ai) manners: Manners,
    seats: Vec<Memory>,
    surveyor: Surveyor,
    survey: Survey,
    changes: Vec<Change>,
    /// Each player's units, in turn order from the mover.
    units: [[Shorts; UNITS / BLOCK]; 4],
}

impl<'a> Evaluator<'a> {
    pub(in crate::ai) fn new(net: &'a NeuralNet, position: &Position) -> Self {
        Self::among(net, position, ALL_STRATEGISTS)
    }

    /// The same, for players with these manners.
    pub(in crate::ai) fn among(net: &'a NeuralNet, position: &Position, manners: Manners) -> Self {
        let memory = |seat: Seat| {
            let mut sums = net.rows[BIAS];
            if let Some(row) = row_of(manners[seat.index()]) {
                for (sum, &weights) in sums.iter_mut().zip(&net.rows[row]) {
                    *sum = sum.plus(Vectors::PLAIN, weights);
                }
            }
            let view = View::new(position.size(), position.goal(seat), false);
            Memory { sums, inputs: Inputs::NONE, view }
        };
        Self {
            net,
            manners,
            seats: position.seats().map(memory).collect(),
            surveyor: Surveyor::new(),
            survey: Survey::default(),
            changes: Vec::new(),
            units: [[Shorts::ZERO; UNITS / BLOCK]; 4],
        }
    }

    /// Works out the first layer. The methods that read it must be given this same node.
    #[inline(always)]
    pub(in crate::ai) fn look_at(&mut self, v: Vectors, node: &Node) {
        self.surveyor.survey(node, &mut self.survey);
        for turns in 0..node.position.players() {
            let seat = node.seat_after(turns);
            let memory = &mut self.seats[seat.index()];
            let inputs = Inputs::new(node, &self.survey, seat, &memory.view);
            inputs.changes_since(&memory.inputs, &memory.view, &mut self.changes);
            for (part, kept) in memory.sums.as_chunks_mut::<PART>().0.iter_mut().enumerate() {
                let mut sums = *kept;
                for change in &self.changes {
                    let row = &self.net.rows[usize::from(change.row)][part * PART..][..PART];
                    let sign = Shorts::all(v, change.sign);
                    for at in 0..PART {
                        sums[at] = sums[at].plus(v, row[at].times(v, sign));
                    }
                }
                *kept = sums;
            }
            memory.inputs = inputs;
            let sums = &memory.sums;
            for (at, units) in self.units[turns].iter_mut().enumerate() {
                *units = level(v, sums[at]).times_high(v, level(v, sums[ROW / 2 + at]));
            }
        }
    }

    /// The second layer that begins at block `first`.
    #[inline(always)]
    fn layer(&self, v: Vectors, node: &Node, first: usize) -> Shorts {
        let weights = &self.net.dense[first..first + LAYER];
        let units = self.units[..node.position.players()].as_flattened();
        let (mut low, mut high) = (Longs::ZERO, Longs::ZERO);
        for (units, weights) in units.iter().zip(weights.as_chunks::<BLOCK>().0) {
            for (&pair, weights) in units.0.as_chunks().0.iter().zip(weights.as_chunks::<2>().0) {
                let pair = Shorts::all_pairs(v, pair);
                low = low.plus(v, pair.times_in_pairs(v, weights[0]));
                high = high.plus(v, pair.times_in_pairs(v, weights[1]));
            }
        }
        let mut hidden = Shorts::ZERO;
        for (unit, sum) in hidden.0.iter_mut().zip([low.0, high.0].as_flattened()) {
            *unit = (sum >> UNIT_BITS).clamp(-24_000, 24_000) as i16;
        }
        let highest = Shorts::all(v, HIGHEST_LEVEL * ONE);
        hidden.plus(v, weights[LAYER_BIAS]).max(v, Shorts::ZERO).min(v, highest)
    }

    /// In a game for two, a hundred times the logarithm of the mover's odds.
    #[inline(always)]
    pub(in crate::ai) fn score(&self, v: Vectors, node: &Node) -> i32 {
        let head = layers::head(node);
        let (hidden, outputs) = (self.layer(v, node, head), &self.net.dense[head + LAYER..]);
        hidden.dot(v, outputs[0]).wrapping_sub(hidden.dot(v, outputs[1])) / POINT
    }

    /// Each seat's chance to win.
    #[inline(always)]
    pub(in crate::ai) fn chances(&self, v: Vectors, node: &Node) -> [f32; 4] {
        let head = layers::head(node);
        let (hidden, mut outputs) = (self.layer(v, node, head), [0.0; 4]);
        for (output, &weights) in outputs.iter_mut().zip(&self.net.dense[head + LAYER..]) {
            *output = hidden.dot(v, weights) as f32 / OUTPUT as f32;
        }
        let (by_turn, mut by_seat) = (layers::chances(node, outputs), [0.0; 4]);
        for turns in 0..node.position.players() {
            by_seat[node.seat_after(turns).index()] = by_turn[turns];
        }
        by_seat
    }

    /// Looks at a node, and gives every legal move but `out`, the likeliest first.
    pub(in crate::ai) fn all_ranked(&mut self, node: &Node) -> Vec<Ranked> {
        let mut moves = Vec::new();
        self.look_at(Vectors::PLAIN, node);
        self.rank(Vectors::PLAIN, node, i32::MAX, &mut moves);
        moves
    }

    /// Adds to a list the legal moves whose policy cost is at most `max_policy_cost`, the likeliest first.
    #[inline(always)]
    pub(in crate::ai) fn rank(
        &self,
        v: Vectors,
        node: &Node,
        max_policy_cost: i32,
        list: &mut Vec<Ranked>,
    ) {
        let (hidden, mover) = (self.layer(v, node, POLICY), node.position.turn());
        // Self-play ends once its result is proven, so it teaches little about the last step.
        let last_row = node.position.goal_spaces(mover);
        let max_policy_cost = max_policy_cost.min(HIGHEST_COST);
        let (first, mut least) = (list.len(), HIGHEST_COST);
        for_each_choice(
            v,
            node,
            &self.survey,
            &self.seats[mover.index()].view,
            #[inline(always)]
            |choice| {
                let cost = -self.rating(v, hidden, &choice) / POINT;
                let is_last_step = matches!(choice.mv, Move::Token(to) if last_row.contains(to));
                if cost <= least + max_policy_cost || is_last_step {
                    least = least.min(cost);
                    let policy_cost = if is_last_step { -HIGHEST_COST } else { cost };
                    list.push(Ranked { mv: choice.mv, policy_cost });
                }
            },
        );
        let mut kept = first;
        for at in first..list.len() {
            let policy_cost = (list[at].policy_cost - least).clamp(0, HIGHEST_COST);
            list[kept] = Ranked { policy_cost, ..list[at] };
            kept += usize::from(policy_cost <= max_policy_cost);
        }
        list.truncate(kept);
        list[first..].sort_by_key(|ranked| ranked.policy_cost);
    }

    /// The logarithm of the odds that a move is the best, up to a constant, times [`OUTPUT`].
    #[inline(always)]
    fn rating(&self, v: Vectors, hidden: Shorts, choice: &Choice) -> i32 {
        let (dense, [target, kind, aim, harm]) = (&self.net.dense, blocks_of(choice));
        let mut weights = dense[target].plus(v, dense[kind]).plus(v, dense[aim]);
        if choice.harm > 0 {
            weights = weights.plus(v, dense[harm]);
        }
        let near = |at: usize| i32::from(dense[BY_NEARNESS + at / BLOCK].0[at % BLOCK]);
        let nearness = (near(choice.nearness[0]) + near(choice.nearness[1])) * i32::from(ONE);
        weights.dot(v, hidden).wrapping_add(nearness).max(-i32::MAX)
    }
}

/// Sums, kept between 0 and 1.
#[inline(always)]
fn level(v: Vectors, sums: Shorts) -> Shorts {
    sums.max(v, Shorts::ZERO).min(v, Shorts::all(v, ONE)).times(v, Shorts::all(v, BOOST))
}

#[cfg(test)]
mod tests {
    use super::{super::samples::for_each_node, *};
    use crate::{ai::Family, rules::with_wide_vectors};

    #[test]
    fn updates_with_wide_vectors_agree_with_starting_afresh_with_plain_ones() {
        let mut last = None;
        for_each_node(|settings, node| {
            let (net, fresh) = (Family::of(settings).net(), Node::new(&node.position));
            assert_eq!((node.key, node.corridors), (fresh.key, fresh.corridors));
            last.take_if(|(known, _)| *known != settings);
            let (_, used) = last.get_or_insert((settings, Evaluator::new(net, &node.position)));
            let mut moves = Vec::new();
            let chances = with_wide_vectors(|v| {
                used.look_at(v, node);
                used.rank(v, node, i32::MAX, &mut moves);
                used.chances(v, node)
            });
            let mut new = Evaluator::new(net, &node.position);
            assert_eq!(moves, new.all_ranked(&fresh));
            assert_eq!(chances, new.chances(Vectors::PLAIN, &fresh));
        });
    }

    #[test]
    fn the_search_sees_exactly_the_legal_moves() {
        for_each_node(|settings, node| {
            let position = &node.position;
            let ranked = Evaluator::new(Family::of(settings).net(), position).all_ranked(node);
            let (mut moves, mut legal): (Vec<_>, _) =
                (ranked.iter().map(|r| r.mv).collect(), position.legal_moves());
            moves.sort_by_cached_key(Move::to_string);
            legal.retain(|&mv| mv != Move::Out);
            assert_eq!(moves, legal, "{position}");
            for wall in position.board().fitting().or(position.board().placed()).iter() {
                assert_eq!(position.allows_wall(wall), legal.contains(&Move::Wall(wall)));
            }
        });
    }
}
