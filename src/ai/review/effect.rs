//! The steps that a move gains and costs.

use crate::{
    ai::tactics::{after, steps},
    rules::{Move, Position, Seat},
};

/// What one move does to the shortest routes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Effect {
    pub(crate) mv: Move,
    pub(crate) seat: Seat,
    /// The steps that the mover's route grows by, so −1 for a step toward the goal.
    pub(crate) own_steps: i32,
    /// The rival whose route grows most, or else the one who is nearest the goal.
    pub(crate) rival: Seat,
    pub(crate) rival_steps: i32,
}

impl Effect {
    /// The effect of a legal move.
    pub(crate) fn of(position: &Position, mv: Move) -> Self {
        let (seat, next) = (position.turn(), after(position, mv));
        let growth = |seat| steps(&next, seat) - steps(position, seat);
        let rivals = position.playing().filter(|&rival| rival != seat);
        let rival = rivals.max_by_key(|&rival| (growth(rival), -steps(position, rival)));
        let rival = rival.unwrap_or(seat);
        Self { mv, seat, own_steps: growth(seat), rival, rival_steps: growth(rival) }
    }
}
