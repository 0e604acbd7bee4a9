//! From what a search finds to chances that come true.
//!
//! The networks learned from short searches with slips in them, where a lead is lost more often
//! than in real play. The numbers here were fitted to the results of the strategist's games with
//! itself, and `tests/ai/calibration.rs` checks them on other games. They change no ranking of moves.

use super::score::{PROVEN, SOLVED};
use crate::{
    ai::analysis::{Chances, shared_out},
    rules::Seat,
};

/// With two players, a lead is worth this much of what the search scores it at.
const LEAD_PERCENT: i32 = 140;
/// With more, the chances are raised to a power that grows with the favourite's: a small lead
/// draws the others' walls, and a large one is safer than it looks.
const LEAST_POWER: f32 = 0.4;
const POWER_BY_FAVOURITE: f32 = 1.05;
/// The best of the mover's many moves tends to be an overrated one.
const MOVERS_SHARE: f32 = 0.96;

/// The score to state for one that a search for two has found. A proof stays as it is.
pub(super) fn stated_score(found: i32) -> i32 {
    if found.abs() >= PROVEN {
        return found;
    }
    (found * LEAD_PERCENT / 100).clamp(1 - SOLVED, SOLVED - 1)
}

/// The chances to state for each seat's wins in a search for three or four.
pub(super) fn stated_chances(wins: Chances, mover: Seat) -> Chances {
    let found = shared_out(wins);
    let favourite = found.into_iter().fold(0.0, f32::max);
    let mut stated = found.map(|chance| chance.powf(LEAST_POWER + POWER_BY_FAVOURITE * favourite));
    stated[mover.index()] *= MOVERS_SHARE;
    shared_out(stated)
}

#[cfg(test)]
mod tests {
    use super::{super::score::WIN, *};

    #[test]
    fn no_guess_becomes_a_proof_and_no_order_changes() {
        let stated: Vec<i32> = (-WIN..=WIN).map(stated_score).collect();
        assert!(stated.is_sorted());
        for (found, stated) in (-WIN..=WIN).zip(stated) {
            assert_eq!(stated_score(-found), -stated);
            assert!(if found.abs() >= PROVEN { stated == found } else { stated.abs() < SOLVED });
        }
    }

    #[test]
    fn a_small_lead_among_many_shrinks_and_a_large_one_grows() {
        let stated = |wins| stated_chances(wins, Seat::Red);
        assert_eq!(stated([7.0, 0.0, 0.0, 0.0]), [1.0, 0.0, 0.0, 0.0]);
        assert_eq!(stated([0.0, 7.0, 0.0, 0.0]), [0.0, 1.0, 0.0, 0.0]);
        assert!((0.34..0.4).contains(&stated([4.0, 3.0, 3.0, 0.0])[0]));
        let clear = stated([8.0, 1.0, 1.0, 0.0]);
        assert!(clear[0] > 0.85 && clear[1] < clear[2] && clear[3] == 0.0, "{clear:?}");
    }
}
