//! Asking an outside engine what it thinks of a position.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use super::{Engine, GRACE, POLL, QUOTED_CHARS};
use crate::{
    engine::{
        EngineError, Opinion, Program, Protocol, Transcript, error::Clue, lines::split_word,
        request, transcript::printable,
    },
    rules::{Game, Move},
};

impl Engine {
    /// [`Self::start`], which gives up on the greeting once `stop` is set.
    pub(crate) fn start_unless_stopped(
        command: &str,
        stop: &AtomicBool,
    ) -> Result<Self, EngineError> {
        Self::start_with(
            &Program::read(command, Protocol::Native),
            GRACE,
            Transcript::default(),
            stop,
        )
    }

    /// Whether it has ignored a `stop`, and is still thinking. It cannot then analyse.
    pub(crate) fn is_busy(&self) -> bool {
        self.owes_answer
    }

    /// Has the engine think about the `count` best moves, whatever the game's clock, and gives the
    /// one that it chooses. It fails as [`Self::choose`] does.
    pub(crate) fn analyse(
        &mut self,
        game: &Game,
        count: usize,
        movetime: Duration,
        stop: &AtomicBool,
        report: &mut dyn FnMut(Opinion),
    ) -> Result<Move, EngineError> {
        self.prepare(game, stop)?;
        let multipv = if count > 1 { format!(" multipv {count}") } else { String::new() };
        self.process.send(&request::position(game));
        self.process.send(&request::legal_moves(game));
        self.process.send(&format!("go movetime {}{multipv}", movetime.as_millis()));
        let answer = self.listen(game, movetime.saturating_add(self.grace), stop, report)?;
        let mv = split_word(&answer).0.parse()?;
        game.check(mv).map_err(|reason| EngineError::Illegal { mv, reason })?;
        Ok(mv)
    }

    /// Reports `info` lines until the answer comes, and gives what follows `bestmove`.
    fn listen(
        &mut self,
        game: &Game,
        patience: Duration,
        stop: &AtomicBool,
        report: &mut dyn FnMut(Opinion),
    ) -> Result<String, EngineError> {
        let started = Instant::now();
        while started.elapsed() <= patience {
            if stop.load(Ordering::Relaxed) {
                return self.interrupt().and(Err(EngineError::Stopped));
            }
            let Some(line) = self.process.receive(POLL)? else { continue };
            match split_word(&line) {
                ("bestmove", rest) => return Ok(rest.to_owned()),
                ("error", _) => return Err(EngineError::Refused(printable(&line, QUOTED_CHARS))),
                ("info", rest) if let Some(opinion) = Opinion::read(game, rest) => report(opinion),
                _ => {}
            }
        }
        Err(EngineError::Hung { awaited: "bestmove", waited: patience, clue: Clue::Nothing })
    }
}
