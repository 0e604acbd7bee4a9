//! Why a move was a mistake, as facts that can be counted on the board.

use super::{effect::Effect, judgement::Judgement};
use crate::{
    ai::tactics::{after, steps},
    rules::{Move, Position, Seat, Wall},
};

/// A wall further down a refutation than this is no longer the move's own doing.
const ROUNDS_TO_BLAME: usize = 2;

/// In choosing where two lines differ most, a wall in hand counts for so many steps.
const STEPS_A_WALL: i32 = 2;

/// The steps to go and the walls in hand, of the mover and then of a rival.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub(crate) steps: [i32; 2],
    pub(crate) walls: [u8; 2],
}

impl Standing {
    fn of(position: &Position, seats: [Seat; 2]) -> Self {
        let walls = seats.map(|seat| position.walls_left(seat));
        Self { steps: seats.map(|seat| steps(position, seat)), walls }
    }

    fn lead(&self) -> i32 {
        let more_walls = i32::from(self.walls[0]) - i32::from(self.walls[1]);
        self.steps[1] - self.steps[0] + STEPS_A_WALL * more_walls
    }
}

/// One fact about a faulty move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// The best move was certain to win.
    MissesWin {
        best: Move,
    },
    /// After the move, another seat is certain to win.
    AllowsWin {
        winner: Seat,
    },
    /// The move's refutation has a wall that lengthens the mover's route.
    AllowsWall {
        by: Seat,
        wall: Wall,
        steps: i32,
        /// What it would have added after the best move; `None` if it could not be placed then.
        steps_after_best: Option<i32>,
    },
    /// Where the refutation and the better line stand, so many turns after their first moves.
    LeadsTo {
        turns: usize,
        rival: Seat,
        played: Standing,
        better: Standing,
    },
    Played(Effect),
    Better(Effect),
    /// The walls in hand after the move: the mover's, and those of the rival who has most.
    WallsLeft {
        own: u8,
        rival: Seat,
        rivals: u8,
    },
}

impl Judgement {
    /// What was wrong with the move, the weightiest first; nothing if it is no fault. `before` is
    /// the position in which it was played.
    pub(crate) fn reasons(&self, before: &Position) -> Vec<Reason> {
        if !self.verdict.is_fault() {
            return Vec::new();
        }
        let next = after(before, self.played);
        let mut reasons = Vec::new();
        if self.is_best_proven && self.best_chances[self.seat.index()] > 0.99 {
            reasons.push(Reason::MissesWin { best: self.best });
        }
        let has_won = |seat: &Seat| self.is_proven && self.chances[seat.index()] > 0.99;
        reasons.extend(next.playing().find(has_won).map(|winner| Reason::AllowsWin { winner }));
        reasons.extend(self.allowed_wall(before));
        if reasons.is_empty() {
            reasons.extend(self.widest_gap(before));
        }
        reasons.push(Reason::Played(Effect::of(before, self.played)));
        reasons.push(Reason::Better(Effect::of(before, self.best)));
        let rivals = next.playing().filter(|&rival| rival != self.seat);
        if let Some(rival) = rivals.max_by_key(|&rival| next.walls_left(rival))
            && next.walls_left(rival) + before.walls_left(self.seat) > 0
        {
            let (own, rivals) = (next.walls_left(self.seat), next.walls_left(rival));
            reasons.push(Reason::WallsLeft { own, rival, rivals });
        }
        reasons
    }

    /// The first turn at which the better line is furthest ahead of the refutation, if it ever is.
    fn widest_gap(&self, before: &Position) -> Option<Reason> {
        let rival = Effect::of(before, self.best).rival;
        let (&best, better_replies) = self.line.split_first()?;
        let mut ends = [after(before, self.played), after(before, best)];
        let (mut widest, mut most_steps) = (None, 0);
        for (turns, (&reply, &better_reply)) in
            (1..).zip(self.refutation.iter().zip(better_replies))
        {
            ends = [after(&ends[0], reply), after(&ends[1], better_reply)];
            let [played, better] = ends.map(|end| Standing::of(&end, [self.seat, rival]));
            let gap = better.lead() - played.lead();
            if turns > 1 && gap > most_steps {
                most_steps = gap;
                widest = Some(Reason::LeadsTo { turns, rival, played, better });
            }
        }
        widest
    }

    /// The rival's wall, early in the refutation, that costs the mover most. One that does the same
    /// harm after the best move is not this move's fault. Both harms are counted as if the wall came
    /// at once, so that a player can check them on the board.
    fn allowed_wall(&self, before: &Position) -> Option<Reason> {
        let (after_played, after_best) = (after(before, self.played), after(before, self.best));
        let (mut position, mut worst, mut most_steps) = (after_played, None, 0);
        for &mv in self.refutation.iter().take(ROUNDS_TO_BLAME * before.players()) {
            let by = position.turn();
            position = after(&position, mv);
            let Move::Wall(wall) = mv else { continue };
            let Some(added) = harm(&after_played, wall, self.seat) else { continue };
            let steps_after_best = harm(&after_best, wall, self.seat);
            let is_allowed = steps_after_best.is_none_or(|steps| steps < added);
            if by != self.seat && added > most_steps && is_allowed {
                most_steps = added;
                worst = Some(Reason::AllowsWall { by, wall, steps: added, steps_after_best });
            }
        }
        worst
    }
}

/// The steps that a wall would add to a seat's route, if it can be placed.
fn harm(position: &Position, wall: Wall, seat: Seat) -> Option<i32> {
    if !position.board().fitting().contains(wall) {
        return None;
    }
    let mut walled = *position.board();
    walled.place(wall);
    let route = |seat| (position.origins(seat), position.goal_spaces(seat));
    for (from, to) in position.playing().map(route) {
        // A wall that seals anyone off cannot be placed.
        walled.open().distance(from, to)?;
    }
    let (from, to) = route(seat);
    let without = position.board().open().distance(from, to)?;
    Some(i32::from(walled.open().distance(from, to)?) - i32::from(without))
}
