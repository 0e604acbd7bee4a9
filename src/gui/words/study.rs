//! What the review says, and what can go wrong with a study.

use std::path::Path;

use super::{
    formats::{percent, whole_path},
    message::{Text, text},
    rules::illegal_move,
    store::file_error,
};
use crate::{
    app::facts::{Effect, FileError, Judgement, Reason, Verdict},
    rules::{EditError, Ink, Move, Seat},
};

/// What was wrong with a move, unless it was good.
pub(in crate::gui) fn criticism(judgement: &Judgement) -> Option<Text> {
    let (loss, best) = (percent(judgement.loss), judgement.best);
    match judgement.verdict {
        Verdict::Best | Verdict::Good => None,
        Verdict::Inaccuracy => Some(text!("review-inaccuracy", loss = loss, best = best)),
        Verdict::Mistake => Some(text!("review-mistake", loss = loss, best = best)),
        Verdict::Blunder => Some(text!("review-blunder", loss = loss, best = best)),
    }
}

/// `seat` is the one that made the move.
pub(in crate::gui) fn reason(reason: &Reason, seat: Seat) -> Text {
    match *reason {
        Reason::MissesWin { best } => text!("reason-misses-win", best = best),
        Reason::AllowsWin { winner } => text!("reason-allows-win", winner = winner),
        Reason::AllowsWall { by, wall, steps, steps_after_best } => {
            let otherwise = match steps_after_best {
                Some(steps) => text!("reason-wall-otherwise", steps = steps),
                None => text!("reason-wall-prevented"),
            };
            text!(
                "reason-allows-wall",
                by = by,
                wall = wall,
                steps = steps,
                seat = seat,
                otherwise = otherwise
            )
        }
        Reason::LeadsTo { turns, rival, played, better } => text!(
            "reason-leads-to",
            turns = turns,
            seat = seat,
            rival = rival,
            steps = played.steps[0],
            rivals_steps = played.steps[1],
            walls = played.walls[0],
            rivals_walls = played.walls[1],
            best_steps = better.steps[0],
            best_rivals_steps = better.steps[1],
            best_walls = better.walls[0],
            best_rivals_walls = better.walls[1]
        ),
        Reason::Played(played) => text!("reason-played", mv = played.mv, effect = effect(played)),
        Reason::Better(better) => text!("reason-better", mv = better.mv, effect = effect(better)),
        Reason::WallsLeft { own, rival, rivals } => {
            text!("reason-walls-left", seat = seat, own = own, rival = rival, rivals = rivals)
        }
    }
}

/// What a move does, to follow the move's name.
pub(in crate::gui) fn effect(Effect { mv, seat, own_steps, rival, rival_steps }: Effect) -> Text {
    match (mv, own_steps) {
        (Move::Wall(_), 0) if rival_steps == 0 => text!("effect-idle-wall"),
        (Move::Wall(_), 0) => text!("effect-wall", rival = rival, steps = rival_steps),
        (Move::Wall(_), own) => {
            text!("effect-costly-wall", rival = rival, steps = rival_steps, seat = seat, own = own)
        }
        (_, ..0) => text!("effect-gains", steps = -own_steps),
        (_, 0) => text!("effect-waits"),
        (_, 1..) => text!("effect-loses", steps = own_steps),
    }
}

pub(in crate::gui) fn ink(ink: Ink) -> Text {
    match ink {
        Ink::Green => text!("ink-green"),
        Ink::Red => text!("ink-red"),
        Ink::Yellow => text!("ink-yellow"),
        Ink::Blue => text!("ink-blue"),
    }
}

pub(in crate::gui) fn edit_error(error: &EditError) -> Text {
    match error {
        EditError::Illegal(why) => illegal_move(*why),
        EditError::TooDeep => text!("study-too-deep"),
        EditError::TooManyMoves => text!("study-too-many-moves"),
        EditError::NoSuchMove => text!("study-no-such-move"),
        EditError::TagName(_) | EditError::ReservedTag(_) | EditError::TooManyTags => {
            text!("study-no-room-for-tag")
        }
    }
}

pub(in crate::gui) fn study_not_saved(path: &Path, error: &FileError) -> Text {
    text!("study-not-saved", path = whole_path(path), cause = file_error(error))
}
