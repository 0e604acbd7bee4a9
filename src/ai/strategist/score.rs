//! The units of a search: scores, chances and depth.

use crate::{
    ai::{Candidate, Proof},
    rules::{Move, Seat},
};

/// The score of a game that has been won. A win in `n` turns scores `n` less.
pub(in crate::ai) const WIN: i32 = 10_000;
/// Scores beyond this are proofs.
pub(super) const PROVEN: i32 = 5_000;
/// The score of a win that is certain, in an unknown number of turns.
pub(super) const SOLVED: i32 = 4_000;
/// The depth of one turn.
pub(super) const TURN: i32 = 100;

/// The first move of a line in a game for two, with all that its score says.
pub(super) fn duel_candidate(line: Vec<Move>, score: i32, mover: Seat) -> Candidate {
    let turns = u16::try_from(WIN - score.abs()).ok();
    let proof = match score {
        PROVEN.. => Some(Proof::Win { turns }),
        _ if score <= -PROVEN => Some(Proof::Loss { turns }),
        _ => None,
    };
    Candidate { mv: line[0], line, chances: chances_of(score, mover), score, proof }
}

/// The same, for a score that an outside engine has reported. It may be any number.
pub(crate) fn reported_candidate(line: Vec<Move>, score: i32, mover: Seat) -> Candidate {
    let candidate = duel_candidate(line, score.clamp(1 - WIN, WIN - 1), mover);
    match score {
        SOLVED => Candidate { proof: Some(Proof::Win { turns: None }), ..candidate },
        _ if score == -SOLVED => {
            Candidate { proof: Some(Proof::Loss { turns: None }), ..candidate }
        }
        _ => candidate,
    }
}

/// Both seats' chances in a game for two, from the mover's score.
fn chances_of(score: i32, mover: Seat) -> [f32; 4] {
    let own = 1.0 / (1.0 + (score as f32 / -100.0).exp());
    if mover == Seat::Blue { [own, 1.0 - own, 0.0, 0.0] } else { [1.0 - own, own, 0.0, 0.0] }
}

/// The score for a chance to win.
pub(in crate::ai) fn score_of(chance: f32) -> i32 {
    let chance = chance.clamp(1e-6, 1.0 - 1e-6);
    ((chance / (1.0 - chance)).ln() * 100.0) as i32
}
