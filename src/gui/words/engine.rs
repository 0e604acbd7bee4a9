//! Why an outside engine gave no move.

use super::{
    formats::duration,
    message::{Text, text},
    rules::{illegal_move, notation_error},
};
use crate::app::facts::{EngineError, StartAdvice};

pub(in crate::gui) fn engine_error(error: &EngineError) -> Text {
    match error {
        EngineError::BadCommand => text!("engine-bad-command"),
        EngineError::Start { program, source } => {
            match source.get_ref().and_then(|inner| inner.downcast_ref()) {
                Some(advice) => {
                    text!("engine-cannot-start", program = program, cause = start_advice(advice))
                }
                None => text!("engine-cannot-start", program = program, cause = source),
            }
        }
        EngineError::Crashed(death) => match &death.last_words {
            Some(words) => text!("engine-crashed-saying", words = words),
            None => text!("engine-crashed"),
        },
        EngineError::Hung { awaited, waited, .. } => {
            text!("engine-hung", word = awaited, time = duration(waited.as_millis() as u64))
        }
        EngineError::Overran { used, .. } => {
            text!("engine-overran", time = duration(used.as_millis() as u64))
        }
        EngineError::OutOfTime { .. } => text!("engine-out-of-time"),
        EngineError::Flooded(_) => text!("engine-flooded"),
        EngineError::Illegal { mv, reason } => {
            text!("engine-illegal", mv = mv, reason = illegal_move(*reason))
        }
        EngineError::NotAMove(error) => text!("engine-not-a-move", reason = notation_error(error)),
        EngineError::Refused(detail) => text!("engine-refused", detail = detail),
        EngineError::NotForQtp => text!("engine-not-for-qtp"),
        EngineError::Stopped => text!("engine-stopped"),
    }
}

fn start_advice(advice: &StartAdvice) -> Text {
    match advice {
        StartAdvice::NoPython => text!("engine-no-python"),
        StartAdvice::WindowsLineEnding => text!("engine-line-ending"),
        StartAdvice::NoInterpreter => text!("engine-no-interpreter"),
        StartAdvice::SourceCode => text!("engine-source-code"),
        StartAdvice::NeedsCommand(command) => text!("engine-needs-command", command = command),
        StartAdvice::TextFile => text!("engine-text-file"),
        StartAdvice::NotExecutable(name) => text!("engine-not-executable", name = name),
    }
}
