//! Counting move sequences, to check and to time the move generator.

use super::{Position, with_wide_vectors};

/// How many sequences of exactly `depth` legal moves start from a position.
///
/// ```
/// use quoridor::rules::{Position, RuleSet, Settings, perft};
///
/// assert_eq!(perft(&Position::start(Settings::new(RuleSet::Classic)), 2), 16_677);
/// ```
pub fn perft(position: &Position, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => with_wide_vectors(
            #[inline(always)]
            |_| u64::from(position.count_moves()),
        ),
        _ => {
            let mut count = 0;
            position.for_each_move(|mv| {
                let mut next = *position;
                next.apply(mv);
                count += perft(&next, depth - 1);
            });
            count
        }
    }
}
