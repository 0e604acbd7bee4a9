//! Carrying on with a network that an earlier version wrote at half of today's width.

use super::fit::wake_units;
use crate::ai::{
    Random,
    neural::{
        ROW, Shorts, UNITS,
        inputs::BIAS,
        layers::{BLOCKS, BY_TARGET, HEAD, INPUT_ROWS, LAYER_BIAS, POLICY},
    },
};

/// The length of its file.
pub(super) const NARROW_LENGTH: usize = 1_193_920;

/// Weights that say all that the narrow ones said. The new units are alive, so that they can
/// learn, but nothing reads them yet.
pub(super) fn widened(narrow: Vec<Shorts>, random: &mut Random) -> Vec<Shorts> {
    let mut wide = vec![Shorts::ZERO; BLOCKS];
    wake_units(&mut wide, random);
    for (place, block) in places().into_iter().zip(narrow) {
        wide[place] = block;
    }
    wide
}

/// Where each block of a narrow network belongs.
fn places() -> Vec<usize> {
    let mut places = Vec::new();
    for (layer, end) in [(0, HEAD), (HEAD, 2 * HEAD), (2 * HEAD, POLICY), (POLICY, BY_TARGET)] {
        for player in (layer..layer + LAYER_BIAS).step_by(UNITS) {
            places.extend(player..player + UNITS / 2);
        }
        places.extend(layer + LAYER_BIAS..end);
    }
    places.extend(BY_TARGET..INPUT_ROWS);
    // It has no rows for manners, which follow the bias.
    for half_row in (INPUT_ROWS..INPUT_ROWS + (BIAS + 1) * ROW).step_by(ROW / 2) {
        places.extend(half_row..half_row + ROW / 4);
    }
    places
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::{
        ai::{
            Family,
            neural::{Evaluator, NeuralNet, samples::for_each_node},
        },
        rules::Vectors,
    };

    #[test]
    fn every_weight_is_kept_and_the_new_units_change_no_answer() {
        let (places, shipped) = (places(), Family::Duel.weights());
        assert_eq!(places.len() * size_of::<Shorts>(), NARROW_LENGTH);
        assert!(places.is_sorted_by(|one, next| one < next));
        let narrow: Vec<Shorts> = places.iter().map(|&place| shipped[place]).collect();
        let [one, other] =
            [1, 2].map(|seed| widened(narrow.clone(), &mut Random::seed_from_u64(seed)));
        assert!(one != other && places.iter().all(|&place| one[place] == shipped[place]));
        let nets = [NeuralNet::new(&one), NeuralNet::new(&other)];
        for_each_node(|_, node| {
            let [one, other] = nets.each_ref().map(|net| {
                let mut evaluator = Evaluator::new(net, &node.position);
                (evaluator.all_ranked(node), evaluator.chances(Vectors::PLAIN, node))
            });
            assert_eq!(one, other);
        });
    }
}
