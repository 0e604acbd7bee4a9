//! The exact result of each move in a position.

use super::{
    layouts::Effort,
    strategy::{Win, rival, wins, wins_of_each},
};
use crate::{
    ai::{
        Proof,
        tactics::{after, is_race},
    },
    rules::{Move, Position, Seat},
};

/// A move and its result.
#[derive(Clone, Debug)]
pub(in crate::ai) struct Solved {
    /// The move, and perhaps some of the play after it.
    pub(in crate::ai) line: Vec<Move>,
    pub(in crate::ai) proof: Proof,
}

/// At least `count` of the best moves in a game for two that is not over, if it has so many, the
/// best first; `None` if the budget ran out. Always playing the first one wins a won game. It takes
/// half as long if `favourite` can indeed force a win.
pub(in crate::ai) fn solve_moves(
    position: &Position,
    favourite: Seat,
    count: usize,
    effort: &mut Effort,
) -> Option<Vec<Solved>> {
    let mover = position.turn();
    let mut undecided = position.legal_moves();
    let (mut won, mut lost) = (Vec::new(), Vec::new());
    for attacker in [favourite, rival(favourite)] {
        if undecided.is_empty() || won.len() >= count {
            undecided.clear();
            break;
        }
        let found = wins(position, attacker, effort)?;
        undecided.retain(|&mv| found.iter().all(|win| win.line[0] != mv));
        if attacker == mover { won = found } else { lost = found }
    }
    let steps = |mv: Move| after(position, mv).distance(mover);
    won.sort_by_key(|win| (win.rank, steps(win.line[0])));
    undecided.sort_by_key(|&mv| (steps(mv), matches!(mv, Move::Wall(_) | Move::Pass)));
    lost.sort_by_key(|loss| (std::cmp::Reverse(loss.rank), steps(loss.line[0])));
    // Only a race is known to be played out by its line.
    let turns = |win: &Win| is_race(position).then_some(win.line.len() as u16);
    let won = won
        .into_iter()
        .map(|win| Solved { proof: Proof::Win { turns: turns(&win) }, line: win.line });
    let drawn = undecided.into_iter().map(|mv| Solved { proof: Proof::Draw, line: vec![mv] });
    let lost = lost
        .into_iter()
        .map(|loss| Solved { proof: Proof::Loss { turns: turns(&loss) }, line: loss.line });
    Some(won.chain(drawn).chain(lost).collect())
}

/// Every move with which the mover can force a win, for each of some positions that differ only in
/// where the tokens are; `None` if the budget ran out. Always playing the first one wins.
pub(in crate::ai) fn winning_moves(
    positions: &[Position],
    effort: &mut Effort,
) -> Option<Vec<Vec<Move>>> {
    let mut all = Vec::new();
    for mut won in wins_of_each(positions, positions.first()?.turn(), effort)? {
        won.sort_by_key(|win| win.rank);
        all.push(won.iter().map(|win| win.line[0]).collect());
    }
    Some(all)
}
