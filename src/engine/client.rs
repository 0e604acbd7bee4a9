//! The asking end of the protocol: an outside program as a player.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use super::{EngineError, lines::split_word, process::Process, qtp, request};
use crate::rules::{Game, MAX_NAME_CHARS, Move, Settings, clean_text};

/// How long past its time an engine may stay silent before it counts as hung.
const GRACE: Duration = Duration::from_secs(10);
/// How long an engine has to answer `stop`, before the caller goes on without its move.
const TIME_TO_STOP: Duration = Duration::from_millis(100);
const POLL: Duration = Duration::from_millis(10);

/// The language that an engine speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Protocol {
    /// The engine protocol of this crate.
    Native,
    /// The Quoridor Text Protocol.
    Qtp,
}

/// A running engine. Dropping it ends the program.
pub(crate) struct Engine {
    process: Process,
    protocol: Protocol,
    name: String,
    grace: Duration,
    /// The game as the engine last saw it.
    told: Option<Game>,
    /// Whether the answer to an abandoned request is still to come.
    owes_answer: bool,
}

impl Engine {
    /// Starts a command line or a file, and waits for its greeting.
    pub(crate) fn start(command: &str) -> Result<Self, EngineError> {
        Self::start_with(command, Protocol::Native, GRACE)
    }

    /// [`Self::start`], for an engine that may take `grace` longer than its time for each move.
    pub(crate) fn start_with(
        command: &str,
        protocol: Protocol,
        grace: Duration,
    ) -> Result<Self, EngineError> {
        let (process, name) = Process::start(command)?;
        let mut engine =
            Self { process, protocol, name: String::new(), grace, told: None, owes_answer: false };
        engine.rename(&name);
        let (never, patience) = (AtomicBool::new(false), grace.max(GRACE));
        match protocol {
            Protocol::Native => {
                engine.process.send("hello");
                engine.expect("hellook", patience, &never)?;
            }
            Protocol::Qtp => {
                engine.process.send("name");
                match engine.expect("=", patience, &never) {
                    Ok(name) => engine.rename(&name),
                    Err(EngineError::Refused(_)) => {}
                    Err(error) => return Err(error),
                }
            }
        }
        Ok(engine)
    }

    /// The name that it gave, or else the name of its file.
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    fn rename(&mut self, name: &str) {
        let name = clean_text(name, MAX_NAME_CHARS);
        if !name.is_empty() {
            self.name = name;
        }
    }

    /// The engine's move, checked to be legal. Once `stop` is set this returns promptly, with
    /// [`EngineError::Stopped`] if the engine has not answered. After any other error the engine
    /// should be dropped.
    pub(crate) fn choose(
        &mut self,
        game: &Game,
        movetime: Duration,
        stop: &AtomicBool,
    ) -> Result<Move, EngineError> {
        let patience = movetime.saturating_add(self.grace);
        if self.owes_answer {
            self.expect(self.move_word(), patience, stop)?;
            self.owes_answer = false;
        }
        let known = self.told.take().and_then(|told| turns_shared(&told, game));
        match self.protocol {
            Protocol::Native => self.ask(game, known.is_some(), movetime, stop)?,
            Protocol::Qtp => self.ask_in_qtp(game, known, stop)?,
        }
        let answer = match self.expect(self.move_word(), patience, stop) {
            Err(EngineError::Stopped) => self.interrupt()?,
            answer => answer?,
        };
        let mv = match self.protocol {
            Protocol::Native => split_word(&answer).0.parse()?,
            Protocol::Qtp => qtp::read_move(&answer)?,
        };
        let mut told = game.clone();
        told.play(mv).map_err(|reason| EngineError::Illegal { mv, reason })?;
        self.told = Some(told);
        Ok(mv)
    }

    fn move_word(&self) -> &'static str {
        match self.protocol {
            Protocol::Native => "bestmove",
            Protocol::Qtp => "=",
        }
    }

    fn ask(
        &mut self,
        game: &Game,
        is_known: bool,
        movetime: Duration,
        stop: &AtomicBool,
    ) -> Result<(), EngineError> {
        if !is_known {
            self.process.send(&request::new_game(game.settings()));
            self.process.send("isready");
            self.expect("readyok", self.grace.max(GRACE), stop)?;
        }
        let movetime = within_clock(movetime, game.settings()).as_millis().max(1);
        self.process.send(&request::position(game));
        self.process.send(&request::legal_moves(game));
        self.process.send(&format!("go movetime {movetime}"));
        Ok(())
    }

    fn ask_in_qtp(
        &mut self,
        game: &Game,
        known_turns: Option<usize>,
        stop: &AtomicBool,
    ) -> Result<(), EngineError> {
        for line in qtp::catch_up(game, known_turns)? {
            self.process.send(&line);
            self.owes_answer = true;
            self.expect("=", self.grace.max(GRACE), stop)?;
            self.owes_answer = false;
        }
        self.process.send(&qtp::ask(game));
        Ok(())
    }

    /// Cuts a search short, and takes the move if it comes at once.
    fn interrupt(&mut self) -> Result<String, EngineError> {
        if self.protocol == Protocol::Native {
            self.process.send("stop");
        }
        match self.expect(self.move_word(), TIME_TO_STOP, &AtomicBool::new(false)) {
            Err(EngineError::Hung { .. }) => {
                self.owes_answer = true;
                Err(EngineError::Stopped)
            }
            answer => answer,
        }
    }

    /// Waits for a line that begins with a word, and gives the rest of it.
    fn expect(
        &mut self,
        awaited: &'static str,
        patience: Duration,
        stop: &AtomicBool,
    ) -> Result<String, EngineError> {
        let started = Instant::now();
        loop {
            let line = self.process.receive(POLL)?.unwrap_or_default();
            match (self.protocol, split_word(&line)) {
                (_, (word, rest)) if word == awaited => return Ok(rest.to_owned()),
                (Protocol::Native, ("id", rest)) if split_word(rest).0 == "name" => {
                    self.rename(split_word(rest).1);
                }
                (Protocol::Native, ("error", reason)) | (Protocol::Qtp, ("?", reason)) => {
                    return Err(EngineError::Refused(clean_text(reason, 200)));
                }
                _ => {}
            }
            if stop.load(Ordering::Relaxed) {
                return Err(EngineError::Stopped);
            }
            if started.elapsed() > patience {
                return Err(EngineError::Hung { awaited, waited: patience });
            }
        }
    }
}

/// How many turns of `game` the engine knows, if `game` carries on from what it was told.
fn turns_shared(told: &Game, game: &Game) -> Option<usize> {
    let is_same = told.settings() == game.settings() && told.start() == game.start();
    (is_same && game.turns().starts_with(told.turns())).then_some(told.turns().len())
}

fn within_clock(movetime: Duration, settings: Settings) -> Duration {
    crate::ai::Limits::movetime(movetime).time_for(settings).unwrap_or(movetime)
}
