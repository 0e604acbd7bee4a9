//! Hints, and the judging of a game's moves.

use std::{
    fmt,
    sync::atomic::{AtomicBool, Ordering},
};

use super::{Ai, Kind, Level, Limits, tactics::steps};
use crate::rules::{Game, Move, Seat};

/// How a move compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Verdict {
    fn of_loss(loss: f32) -> Self {
        match loss {
            ..0.05 => Self::Good,
            ..0.12 => Self::Inaccuracy,
            ..0.25 => Self::Mistake,
            _ => Self::Blunder,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["best", "good", "inaccuracy", "mistake", "blunder"][*self as usize])
    }
}

/// What the strategist makes of one turn.
#[derive(Clone, Debug)]
pub(crate) struct Judgement {
    /// The index in [`Game::turns`].
    pub(crate) turn: usize,
    pub(crate) seat: Seat,
    pub(crate) played: Move,
    pub(crate) best: Move,
    /// Each seat's chance to win after the move, from 0 to 1.
    pub(crate) chances: [f32; 4],
    /// How much of the mover's chance the move gave away.
    pub(crate) loss: f32,
    pub(crate) verdict: Verdict,
}

/// The move that the strategist would make.
#[derive(Clone, Debug)]
pub(crate) struct Advice {
    pub(crate) best: Move,
    /// Each seat's chance to win, from 0 to 1.
    pub(crate) chances: [f32; 4],
}

/// Judges every turn in order, on one thread, with `limits` for each position.
pub(crate) fn review(
    game: &Game,
    limits: &Limits,
    stop: &AtomicBool,
    report: &mut dyn FnMut(Judgement),
) {
    for (index, turn) in game.turns().iter().enumerate() {
        let Some(advice) = advise(&game.rewound(index), limits, stop) else { return };
        if stop.load(Ordering::Relaxed) {
            return;
        }
        let (seat, played, best) = (turn.seat, turn.mv, advice.best);
        let chances = race_chances(&game.rewound(index + 1));
        let drop = (advice.chances[seat.index()] - chances[seat.index()]).max(0.0);
        let (loss, verdict) =
            if played == best { (0.0, Verdict::Best) } else { (drop, Verdict::of_loss(drop)) };
        report(Judgement { turn: index, seat, played, best, chances, loss, verdict });
    }
}

/// A hint for the player whose turn it is, or `None` when the game is over.
pub(crate) fn advise(game: &Game, limits: &Limits, stop: &AtomicBool) -> Option<Advice> {
    let best = Ai::new(Kind::Strategist, Level::MAX, 0).choose(game, limits, stop)?;
    Some(Advice { best, chances: race_chances(game) })
}

fn race_chances(game: &Game) -> [f32; 4] {
    let odds = Seat::ALL.map(|seat| (-0.3 * steps(game.position(), seat) as f32).exp());
    odds.map(|own| own / odds.iter().sum::<f32>())
}
