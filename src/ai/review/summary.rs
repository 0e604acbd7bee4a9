//! How one player did in a whole game.

use super::judgement::{Judgement, Verdict};
use crate::rules::Seat;

/// A move that gives this much away scores 1/e of a perfect one.
const TELLING_LOSS: f32 = 0.15;
/// What a move weighs in a game that is decided, where 1 is an even game.
const LEAST_WEIGHT: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SeatSummary {
    /// From 0 to 1; `None` for a seat with no move to judge.
    pub(crate) accuracy: Option<f32>,
    pub(crate) inaccuracies: usize,
    pub(crate) mistakes: usize,
    pub(crate) blunders: usize,
    /// The turn of the fault that gave most away.
    pub(crate) turning_point: Option<usize>,
}

impl SeatSummary {
    pub(crate) fn of(seat: Seat, judgements: &[Judgement]) -> Self {
        let own = || judgements.iter().filter(|it| it.seat == seat && it.is_judged);
        let count = |verdict| own().filter(|it| it.verdict == verdict).count();
        let faults = own().filter(|it| it.verdict.is_fault());
        let (mut scores, mut weights) = (0.0, 0.0);
        for judgement in own() {
            scores += weight(judgement) * (-judgement.loss / TELLING_LOSS).exp();
            weights += weight(judgement);
        }
        Self {
            accuracy: (weights > 0.0).then(|| scores / weights),
            inaccuracies: count(Verdict::Inaccuracy),
            mistakes: count(Verdict::Mistake),
            blunders: count(Verdict::Blunder),
            turning_point: faults.max_by(|a, b| a.loss.total_cmp(&b.loss)).map(|it| it.turn),
        }
    }
}

/// A move counts by how open the game was anywhere between the best move and this one, so that
/// walking a won game home earns little.
fn weight(judgement: &Judgement) -> f32 {
    let after = judgement.chances[judgement.seat.index()];
    let most_even = 0.5_f32.clamp(after, after + judgement.loss);
    (4.0 * most_even * (1.0 - most_even)).max(LEAST_WEIGHT)
}
