//! What the people at a table can put to each other, beside an undo.

use serde::{Deserialize, Serialize};

use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Offer {
    Draw,
    Pause,
    /// The end of a pause.
    PlayOn,
    Rematch,
}

impl Offer {
    pub(crate) const ALL: [Self; 4] = [Self::Draw, Self::Pause, Self::PlayOn, Self::Rematch];
}

/// An offer that waits for consent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Vote {
    pub(crate) offer: Offer,
    /// Whoever made the offer comes first.
    pub(crate) agreed: Vec<Seat>,
    pub(crate) waiting_for: Vec<Seat>,
    /// A declined offer stands until the next entry, so that it cannot be made again at once.
    pub(crate) declined: bool,
}

/// Why the clocks stand still, though everyone is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pause {
    /// Every person who plays has agreed to it.
    Agreed,
    /// Something hides the board, at the one machine at which people play or watch.
    Covered,
    /// An AI has chosen its move, which is held back so that people can follow the game.
    Pacing,
}
