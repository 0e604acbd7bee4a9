//! The built-in AIs. Each plays every rule set, board size and number of players.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//! use quoridor::ai::{Ai, Kind, Level, Limits};
//! use quoridor::rules::{Game, RuleSet, Settings};
//!
//! let mut game = Game::new(Settings::new(RuleSet::Edge));
//! let mut ai = Ai::new(Kind::Runner, Level::MAX, 7);
//! while let Some(mv) = ai.choose(&game, &Limits::default(), &AtomicBool::new(false)) {
//!     game.play(mv)?;
//! }
//! assert!(game.position().winner().is_some());
//! # Ok::<(), quoridor::rules::IllegalMove>(())
//! ```

mod analysis;
mod bank;
mod budget;
mod explorer;
mod kind;
mod level_ratings;
mod levels;
mod limits;
mod neural;
mod node;
mod opening;
mod player;
pub(crate) mod puzzle;
mod race;
mod random;
mod review;
mod runner;
mod solver;
mod strategist;
mod tactics;
mod threads;
pub(crate) mod train;

pub use analysis::{Analysis, Candidate, Proof};
pub(crate) use bank::Share;
pub(crate) use kind::{BadAi, read_ai};
pub use kind::{Kind, Level, UnknownKind};
pub use limits::Limits;
pub(crate) use neural::Family;
pub(crate) use opening::opening;
pub use player::Ai;
pub(crate) use random::Random;
pub(crate) use review::{
    Advice, Effect, Judgement, Reason, Reviewer, SeatSummary, Verdict, advise, judge_last_move,
};
pub(crate) use solver::{Solution, Stage, solve};
pub(crate) use strategist::reported_candidate;
pub(crate) use tactics::{after, steps};
