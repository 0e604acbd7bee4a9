//! How each seat plays, which a network for three or four is told. Who will stop the leader, and
//! who will only run, decides such games.

use super::inputs::{LIKE_A_RUNNER, LIKE_AN_EXPLORER};
use crate::ai::Kind;

/// For each seat, the built-in AI that it plays most like.
pub(in crate::ai) type Manners = [Kind; 4];

/// What is assumed of players of whom nothing is known, and of both in a game for two.
pub(in crate::ai) const ALL_STRATEGISTS: Manners = [Kind::Strategist; 4];

/// The row that a manner adds to a player's sums.
#[inline(always)]
pub(in crate::ai) fn row_of(manner: Kind) -> Option<usize> {
    match manner {
        Kind::Runner => Some(LIKE_A_RUNNER),
        Kind::Explorer => Some(LIKE_AN_EXPLORER),
        Kind::Strategist => None,
    }
}
