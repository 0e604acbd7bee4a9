//! Hints, and the judging of a game's moves.
//!
//! `look` searches one turn. `weigh` carries what later turns found back through the game, which
//! gives the judgements and says which are in doubt. `reviewer` spends its effort on those.

mod advice;
mod effect;
mod judgement;
mod look;
mod reasons;
mod reviewer;
mod summary;
#[cfg(test)]
mod tests;
mod weigh;

pub(crate) use advice::{Advice, advise};
pub(crate) use effect::Effect;
pub(crate) use judgement::{Judgement, Verdict};
pub(crate) use reasons::Reason;
pub(crate) use reviewer::{Reviewer, judge_last_move};
pub(crate) use summary::SeatSummary;
