//! Every way in which an outside engine can fail.

use std::{fmt, io, process::ExitStatus, time::Duration};

use crate::rules::{IllegalMove, Move, NotationError};

const WINDOWS_COMMAND_NOT_FOUND: i32 = 9009;

/// Why an engine gave no move.
#[derive(Debug, thiserror::Error)]
pub(crate) enum EngineError {
    #[error("the engine command is empty or has an unclosed quote")]
    BadCommand,
    #[error("cannot start the engine \"{program}\": {source}")]
    Start { program: String, source: io::Error },
    #[error("the engine crashed: {0}")]
    Crashed(Death),
    #[error("the engine hung: no \"{awaited}\" came in {:.1} s. {clue}", waited.as_secs_f64())]
    Hung { awaited: &'static str, waited: Duration, clue: Clue },
    #[error(
        "the engine overran its time: it answered after {} ms, and had {} ms with {} ms of grace",
        used.as_millis(), movetime.as_millis(), grace.as_millis()
    )]
    Overran { used: Duration, movetime: Duration, grace: Duration },
    #[error("the engine ran out of time: it had {} ms left on the game clock", bank.as_millis())]
    OutOfTime { bank: Duration },
    #[error("the engine flooded its output: {0}")]
    Flooded(&'static str),
    #[error("the engine played an illegal move, {mv}: {reason}")]
    Illegal { mv: Move, reason: IllegalMove },
    #[error("the engine played an illegal move: {0}")]
    NotAMove(#[from] NotationError),
    /// Holds the whole line.
    #[error(
        "the engine refused the game: it wrote \"{0}\", and a line that begins so is a refusal. \
         If that was only a note, write it to standard error instead"
    )]
    Refused(String),
    #[error("QTP engines play only Classic games for two, from the start of an odd-sized board")]
    NotForQtp,
    /// The caller stopped waiting. The engine is sound, and can be asked again.
    #[error("the engine was stopped before it answered")]
    Stopped,
}

/// Why a file did not start, where we can say more than the system. It is carried inside the
/// `io::Error` of [`EngineError::Start`].
#[derive(Debug, thiserror::Error)]
pub(crate) enum StartAdvice {
    #[error("Python is not installed, or is not on the PATH")]
    NoPython,
    #[error("its first line has a Windows line ending: save it with LF line endings")]
    WindowsLineEnding,
    #[error("the program that its first line names is not installed")]
    NoInterpreter,
    #[error("it is source code: compile it first, and give the program that comes out")]
    SourceCode,
    #[error("it does not run by itself: give the whole command, \"{0}\"")]
    NeedsCommand(String),
    #[error("it is a text file, and neither a program nor a .py file")]
    TextFile,
    #[error("it is not marked as a program: if it is one, run chmod +x \"{0}\"")]
    NotExecutable(String),
}

/// What is known of an engine whose output has closed.
#[derive(Debug)]
pub(crate) struct Death {
    /// `None` if its process is still there.
    pub(crate) status: Option<ExitStatus>,
    /// The last line of its standard error.
    pub(crate) last_words: Option<String>,
}

impl fmt::Display for Death {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.status {
            // Where Python is missing, Windows has a stand-in that points to its store.
            Some(status) if status.code() == Some(WINDOWS_COMMAND_NOT_FOUND) => {
                return write!(f, "Python, or a program that it calls, is not installed");
            }
            Some(status) => write!(f, "it ended ({status})")?,
            None => write!(f, "it closed its output")?,
        }
        match &self.last_words {
            Some(words) => write!(f, ", saying \"{words}\""),
            None => Ok(()),
        }
    }
}

/// What an engine wrote in place of the answer that never came.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Clue {
    #[error("It wrote nothing: answer that request, and flush the output after each answer")]
    Nothing,
    #[error("It wrote \"{0}\" with no line break after it: end every line with one")]
    Unended(String),
    #[error(
        "It wrote \"{0}\": the answer must begin a line and be a word of its own, in lower case. \
         End whatever comes before it with a line break"
    )]
    Buried(String),
    #[error("Its last line was \"{0}\": write the answer on a line of its own, and flush it")]
    Other(String),
}
