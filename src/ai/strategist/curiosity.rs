//! How much a tree search favours the moves that the network expects over those that have done best.

use crate::ai::Kind;

/// The weight of the network's expectation, as a node's visits grow.
#[derive(Clone, Copy)]
pub(in crate::ai) struct Curiosity {
    /// This part grows with the root of the visits, so the best move gets nearly all in the end.
    fading: f32,
    /// This part grows with the visits, so a move that is only a little better never does.
    lasting: f32,
}

impl Curiosity {
    const FOR_TWO: Self = Self { fading: 0.4, lasting: 0.0 };
    /// Among more players, the best of many walls is often just the most overrated.
    const FOR_MORE: Self = Self { fading: 0.6, lasting: 0.015 };

    /// For the player whose move is sought, and for its rival in a game for two.
    #[inline(always)]
    pub(super) fn own(players: usize) -> Self {
        if players == 2 { Self::FOR_TWO } else { Self::FOR_MORE }
    }

    /// For one of several rivals. A search that trusts each of them to find its best move counts
    /// on them to stop the leader, and then wins less the deeper it looks.
    pub(super) fn of_rival(manner: Kind) -> Self {
        let lasting = match manner {
            Kind::Runner => 3.0,
            Kind::Explorer => 0.25,
            Kind::Strategist => 0.15,
        };
        Self { lasting, ..Self::FOR_MORE }
    }

    #[inline(always)]
    pub(super) fn after(self, visits: u32) -> f32 {
        self.fading * (visits as f32).sqrt() + self.lasting * visits as f32
    }
}
