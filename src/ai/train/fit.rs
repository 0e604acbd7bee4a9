//! Fitting a network's weights to examples, by AdamW.

use rand::RngExt;

use super::{
    block::Block,
    games::Example,
    gradient::{Gradient, Losses},
};
use crate::{
    ai::{
        Random,
        neural::{
            BLOCK, ONE, ROW, Shorts,
            inputs::BIAS,
            layers::{BLOCKS, BY_AIM, BY_KIND, BY_TARGET, INPUT_ROWS},
        },
    },
    rules::with_wide_vectors,
};

const BATCH: usize = 2048;
/// Batches in which the rate rises to its highest.
const WARM_UP: f32 = 30.0;
/// How strongly the weights are pulled toward zero. The rows of the inputs would otherwise learn
/// single games by their walls.
const DECAY: f32 = 0.03;
const INPUT_DECAY: f32 = 0.2;

pub(super) struct Learner {
    weights: Vec<Block>,
    gradient: Gradient,
    /// Running means of the gradient and of its square.
    moments: Vec<[Block; 2]>,
    updates: i32,
}

/// Weights that know nothing. Rows of inputs start at zero, and stay so if they are never used.
pub(super) fn blank_weights(random: &mut Random) -> Vec<Shorts> {
    let mut weights = vec![Shorts::ZERO; BLOCKS];
    let mut fill = |blocks: &mut [Shorts], low: f32, high: f32| {
        for block in blocks {
            block.0.fill_with(|| stored(random.random_range(low..high)));
        }
    };
    fill(&mut weights[..BY_TARGET], -0.15, 0.15);
    fill(&mut weights[BY_KIND..BY_AIM], -0.1, 0.1);
    wake_units(&mut weights, random);
    weights
}

/// Gives every unit a bias above zero, without which it could not learn.
pub(super) fn wake_units(weights: &mut [Shorts], random: &mut Random) {
    for block in &mut weights[INPUT_ROWS + BIAS * ROW..][..ROW] {
        block.0.fill_with(|| stored(random.random_range(0.2..0.5)));
    }
}

fn stored(weight: f32) -> i16 {
    (weight * f32::from(ONE) + 0.5_f32.copysign(weight)) as i16
}

impl Learner {
    pub(super) fn new(weights: &[Shorts]) -> Self {
        let exact =
            |block: &Shorts| Block(block.0.map(|weight| f32::from(weight) / f32::from(ONE)));
        Self {
            weights: weights.iter().map(exact).collect(),
            gradient: Gradient::new(),
            moments: vec![[Block::ZERO; 2]; BLOCKS],
            updates: 0,
        }
    }

    /// The weights, rounded as a network keeps them.
    pub(super) fn weights(&self) -> Vec<Shorts> {
        self.weights.iter().map(|block| Shorts(block.0.map(stored))).collect()
    }

    /// Learns from `count` examples drawn at random, at a rate that falls from `rate` to zero.
    pub(super) fn fit(
        &mut self,
        examples: &[Example],
        count: usize,
        rate: f32,
        random: &mut Random,
    ) {
        let batches = count.div_ceil(BATCH);
        for done in 0..batches {
            let draw = |_| examples[random.random_range(0..examples.len())];
            self.study(&Vec::from_iter((0..BATCH).map(draw)));
            let warm_up = ((done + 1) as f32 / WARM_UP).min(1.0);
            let rate = rate * warm_up * (1.0 - done as f32 / batches as f32);
            with_wide_vectors(
                #[inline(always)]
                |_| self.update(rate),
            );
        }
    }

    /// The losses on some examples, from which nothing is learned.
    pub(super) fn measure(&mut self, examples: &[Example]) -> Losses {
        self.gradient.losses = Losses::default();
        self.study(examples);
        self.gradient.slopes.fill(Block::ZERO);
        self.gradient.losses
    }

    /// Every other example is taken as its mirror image.
    fn study(&mut self, examples: &[Example]) {
        with_wide_vectors(
            #[inline(always)]
            |v| {
                for (at, example) in examples.iter().enumerate() {
                    self.gradient.study(v, &self.weights, example, at % 2 == 1);
                }
            },
        );
    }

    #[inline(always)]
    fn update(&mut self, rate: f32) {
        self.updates = self.updates.saturating_add(1);
        let warmth = 1.0 / (1.0 - 0.99_f32.powi(self.updates));
        let blocks = self.weights.iter_mut().zip(&mut self.gradient.slopes).zip(&mut self.moments);
        for (at, ((weights, gradient), [mean, square])) in blocks.enumerate() {
            // Rows that the batch did not use are left as they are.
            if gradient.0.iter().fold(0, |bits, slope| bits | slope.to_bits()) == 0 {
                continue;
            }
            let decay = if at < INPUT_ROWS { DECAY } else { INPUT_DECAY };
            for unit in 0..BLOCK {
                // The offset keeps idle moments from sinking into slow subnormal numbers.
                let slope = gradient.0[unit] + 1e-12;
                mean.0[unit] += 0.1 * (slope - mean.0[unit]);
                square.0[unit] += 0.01 * (slope * slope - square.0[unit]);
                let step = mean.0[unit] / ((square.0[unit] * warmth).sqrt() + 1e-2);
                weights.0[unit] -= rate * (step + decay * weights.0[unit]);
            }
            *gradient = Block::ZERO;
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::{super::games::Favourites, *};
    use crate::{
        ai::{
            Family, Kind,
            neural::{ALL_STRATEGISTS, Evaluator, NeuralNet, samples::for_each_node},
        },
        rules::Vectors,
    };

    #[test]
    fn the_search_reads_a_network_as_the_learner_does() {
        let mut learners = Family::ALL.map(|family| Learner::new(&family.weights()));
        let (mut checked, mut worst_value, mut worst_policy) = (0, 0.0_f64, 0.0_f64);
        for_each_node(|settings, node| {
            checked += 1;
            if checked % 20 != 0 || node.steps(node.position.turn()) <= 2 {
                return;
            }
            let (family, position) = (Family::of(settings), node.position);
            let manners = [0, 1, 2, 3].map(|seat| Kind::ALL[(checked + seat) % Kind::ALL.len()]);
            let mut evaluator = Evaluator::among(family.net(), &position, manners);
            let moves = evaluator.all_ranked(node);
            let chances = evaluator.chances(Vectors::PLAIN, node);
            let favourites = Some(Favourites::only(moves[0].mv));
            let losses = learners[family as usize].measure(&[Example {
                position,
                manners,
                chances,
                favourites,
            }]);
            let odds: f64 = moves.iter().map(|it| (f64::from(it.policy_cost) / -100.0).exp()).sum();
            worst_value = worst_value.max(losses.value);
            worst_policy = worst_policy.max((losses.policy - odds.ln()).abs());
        });
        assert!(checked > 1000 && worst_value < 1e-3, "{worst_value}");
        assert!(worst_policy < 0.15, "{worst_policy}");
    }

    #[test]
    fn a_blank_network_learns_a_position_by_heart() {
        let mut last = None;
        for_each_node(|_, node| last = Some(*node));
        let (node, random) = (last.unwrap(), &mut Random::seed_from_u64(1));
        let (position, chances) = (node.position, [0.1, 0.6, 0.05, 0.25]);
        let mv = position.legal_moves()[0];
        let example = Example {
            position,
            manners: ALL_STRATEGISTS,
            chances,
            favourites: Some(Favourites::only(mv)),
        };
        let mut learner = Learner::new(&blank_weights(random));
        for _ in 0..150 {
            learner.study(&[example]);
            learner.update(0.002);
        }
        let net = NeuralNet::new(&learner.weights());
        let mut evaluator = Evaluator::new(&net, &position);
        assert_eq!(evaluator.all_ranked(&node)[0].mv, mv);
        for (found, wanted) in evaluator.chances(Vectors::PLAIN, &node).into_iter().zip(chances) {
            assert!((found - wanted).abs() < 0.05, "{found} for {wanted}");
        }
    }
}
