//! Carries what later turns have found back through the game.
//!
//! A played move is worth what the next turn turned out to be worth, and a turn is worth the
//! better of its played move and its other one. So the chances swing only where someone erred.

use super::{
    judgement::{BLUNDER, INACCURACY, Judgement, MISTAKE, Verdict},
    look::{Look, NOISE, Outlook, distance},
};
use crate::{
    ai::analysis::shared_out,
    rules::{Move, Seat, Turn},
};

/// What a later turn finds is often true of the other move too: all of it up to [`NOISE`], and
/// this share of the rest.
const SHARED_SURPRISE: f32 = 0.3;
/// The most turns in a line.
const LONGEST_LINE: usize = 12;

pub(super) struct Weighed {
    pub(super) judgement: Judgement,
    /// How likely a longer look is to change the mark, on a scale of its own; 0 if it cannot.
    pub(super) doubt: f32,
}

/// Judges the turns that have a look. `looks` may have one more than `turns`, for the last position.
pub(super) fn weigh(turns: &[Turn], looks: &[&Look]) -> Vec<Weighed> {
    let mut later = looks.get(turns.len()).and_then(|look| look.other.clone());
    let mut all = Vec::new();
    for (index, (turn, look)) in turns.iter().zip(looks).enumerate().rev() {
        let (weighed, best) = match (&look.played, &look.other) {
            (Some(played), other) => weigh_move(index, turn, played, other.as_ref(), later),
            (None, Some(best)) => weigh_resignation(index, turn, best, later),
            (None, None) => continue,
        };
        all.push(weighed);
        later = Some(best);
    }
    all.reverse();
    all
}

/// Gives the judgement, and what the turn was worth with best play.
fn weigh_move(
    index: usize,
    turn: &Turn,
    searched: &Outlook,
    other: Option<&Outlook>,
    later: Option<Outlook>,
) -> (Weighed, Outlook) {
    let own = turn.seat.index();
    let played = match later {
        Some(later) if later.is_proven || !searched.is_proven => {
            let mut line = [&[turn.mv], &later.line[..]].concat();
            line.truncate(LONGEST_LINE);
            Outlook { line, score: searched.score, ..later }
        }
        _ => searched.clone(),
    };
    let Some(other) = other.map(|other| shifted(other, searched, &played)) else {
        let judgement = judgement(index, turn, &played, &played);
        return (Weighed { judgement, doubt: 0.0 }, played);
    };
    let margin = other.chances[own] - played.chances[own];
    let is_level = margin.abs() < 0.001;
    let is_best = if is_level { played.score >= other.score } else { margin < 0.0 };
    let unrest = distance(played.chances, searched.chances) + played.unrest + other.unrest;
    let is_settled = played.is_proven && other.is_proven;
    let doubt = if is_settled { 0.0 } else { doubt(turn.seat, &played, &other, unrest) };
    let best = if is_best { played.clone() } else { other };
    (Weighed { judgement: judgement(index, turn, &played, &best), doubt }, best)
}

/// Giving up is no mistake in play, and says nothing of the position that was given up.
fn weigh_resignation(
    index: usize,
    turn: &Turn,
    best: &Outlook,
    later: Option<Outlook>,
) -> (Weighed, Outlook) {
    let after = later.unwrap_or_else(|| best.clone());
    let mut judgement = judgement(index, turn, &Outlook { line: vec![turn.mv], ..after }, best);
    judgement.excuse();
    (Weighed { judgement, doubt: 0.0 }, best.clone())
}

/// The other move, moved some of the way along with the played one.
fn shifted(other: &Outlook, searched: &Outlook, played: &Outlook) -> Outlook {
    let mut shifted = other.clone();
    if other.is_proven {
        return shifted;
    }
    let surprise = distance(played.chances, searched.chances).max(NOISE);
    let share = (NOISE + SHARED_SURPRISE * (surprise - NOISE)) / surprise;
    for (seat, chance) in shifted.chances.iter_mut().enumerate() {
        let change = played.chances[seat] - searched.chances[seat];
        *chance = (*chance + share * change).clamp(0.0, 1.0);
    }
    shifted.chances = shared_out(shifted.chances);
    shifted
}

/// A mark is in doubt when its loss lies near a threshold, for how unsure the chances are. They
/// are least sure in an even game, and where depths or neighbouring turns disagree.
fn doubt(seat: Seat, played: &Outlook, other: &Outlook, unrest: f32) -> f32 {
    let (played, other) = (played.chances[seat.index()], other.chances[seat.index()]);
    let tension = |chance: f32| 4.0 * chance * (1.0 - chance);
    let spread = 0.01 + 0.02 * tension(played).max(tension(other)) + 0.6 * unrest;
    let nearness = |threshold: f32| (-(other - played - threshold).abs() / spread).exp();
    nearness(MISTAKE) + 0.2 * nearness(INACCURACY) + 0.15 * nearness(BLUNDER)
}

fn judgement(index: usize, turn: &Turn, played: &Outlook, best: &Outlook) -> Judgement {
    let own = turn.seat.index();
    let best_move = best.line.first().copied().unwrap_or(Move::Resign);
    let loss = (best.chances[own] - played.chances[own]).max(0.0);
    Judgement {
        turn: index,
        seat: turn.seat,
        played: turn.mv,
        best: best_move,
        line: best.line.iter().copied().take(LONGEST_LINE).collect(),
        refutation: played.line.iter().copied().take(LONGEST_LINE).skip(1).collect(),
        best_chances: best.chances,
        chances: played.chances,
        is_best_proven: best.is_proven,
        is_proven: played.is_proven,
        loss,
        verdict: if best_move == turn.mv { Verdict::Best } else { Verdict::of_loss(loss) },
        is_judged: true,
    }
}
