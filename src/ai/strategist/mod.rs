//! The strategist: a deep search that a learned network guides and judges.

mod calibration;
mod climber;
mod compare;
mod crowd;
mod curiosity;
mod deepen;
mod duel;
mod endgame;
mod notebook;
mod rivals;
mod score;
mod search;
mod situation;
mod table;
mod task;
mod tree;

pub(super) use climber::Climber;
pub(super) use duel::decided;
pub(crate) use score::reported_candidate;
pub(super) use score::{WIN, score_of};
pub(super) use search::{Search, Style};
pub(super) use table::TranspositionTable;
pub(super) use task::Report;
pub(super) use tree::{Branch, select};
