//! Forced wins among three or four players, which the solver does not know. Every move is tried,
//! with all the rivals against the player, so it serves only a finish that is a few turns away.

use std::collections::HashMap;

use super::race::keenest_first;
use crate::{
    ai::after,
    rules::{Move, Position, Seat},
};

/// The most turns of the player's own that a win may take.
const MOST_TURNS: u8 = 4;

pub(super) struct Crowd {
    player: Seat,
    known: HashMap<(Position, u8), bool>,
}

impl Crowd {
    pub(super) fn against(player: Seat) -> Self {
        Self { player, known: HashMap::new() }
    }

    /// Whether the player, having just moved, wins whatever the others do.
    pub(super) fn is_won(&mut self, position: &Position) -> bool {
        self.wins_within(position, MOST_TURNS - 1)
    }

    /// The first move of the player's quickest forced win.
    pub(super) fn winning_move(&mut self, position: &Position) -> Option<Move> {
        for turns in 0..MOST_TURNS {
            for mv in position.legal_moves() {
                if self.wins_within(&after(position, mv), turns) {
                    return Some(mv);
                }
            }
        }
        None
    }

    fn wins_within(&mut self, position: &Position, turns: u8) -> bool {
        if let Some(winner) = position.winner() {
            return winner == self.player;
        }
        if turns == 0 {
            return false;
        }
        if let Some(&is_won) = self.known.get(&(*position, turns)) {
            return is_won;
        }
        let mut moves = keenest_first(position, self.player).into_iter();
        let is_won = if position.turn() == self.player {
            moves.any(|mv| self.wins_within(&after(position, mv), turns - 1))
        } else {
            moves.all(|mv| self.wins_within(&after(position, mv), turns))
        };
        self.known.insert((*position, turns), is_won);
        is_won
    }
}
