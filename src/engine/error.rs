//! Every way in which an outside engine can fail.

use std::{io, time::Duration};

use crate::rules::{IllegalMove, Move, NotationError};

/// Why an engine gave no move.
#[derive(Debug, thiserror::Error)]
pub(crate) enum EngineError {
    #[error("the engine command is empty or has an unclosed quote")]
    BadCommand,
    #[error("cannot start the engine \"{program}\": {source}")]
    Start { program: String, source: io::Error },
    #[error("the engine crashed: {0}")]
    Crashed(String),
    #[error("the engine hung: no \"{awaited}\" came in {:.1} s", waited.as_secs_f64())]
    Hung { awaited: &'static str, waited: Duration },
    #[error("the engine flooded its output: {0}")]
    Flooded(&'static str),
    #[error("the engine played an illegal move, {mv}: {reason}")]
    Illegal { mv: Move, reason: IllegalMove },
    #[error("the engine played an illegal move: {0}")]
    NotAMove(#[from] NotationError),
    #[error("the engine refused the game: {0}")]
    Refused(String),
    #[error("QTP engines play only Classic games for two, from the start of an odd-sized board")]
    NotForQtp,
    /// The caller stopped waiting. The engine is sound, and can be asked again.
    #[error("the engine was stopped before it answered")]
    Stopped,
}
