//! The asking end of the protocol: an outside program as a player.

mod analysis;

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use super::{
    EngineError, Program, Protocol, Transcript, error::Clue, lines::split_word, process::Process,
    qtp, request, transcript::printable,
};
use crate::rules::{Banks, Game, MAX_NAME_CHARS, Move, Settings, clean_text};

/// How long past its time an engine may stay silent before it counts as hung.
const GRACE: Duration = Duration::from_secs(10);
/// How long an engine has to answer `stop`, before the caller goes on without its move.
const TIME_TO_STOP: Duration = Duration::from_millis(100);
/// How much longer we listen once the grace is over, to tell a slow engine from a hung one.
const TIME_TO_BE_LATE: Duration = Duration::from_secs(1);
const QUOTED_CHARS: usize = 120;
const POLL: Duration = Duration::from_millis(10);

/// The time that an engine is given for a move.
#[derive(Clone, Copy)]
pub(crate) struct Allowance<'a> {
    pub(crate) movetime: Duration,
    /// The game clock as it stands. With one, the engine may use all of its bank, and no more.
    pub(crate) banks: Option<&'a Banks>,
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
        Self::start_recorded(command, Transcript::default())
    }

    /// [`Self::start`], with its lines going to `transcript`, also when it fails to greet.
    pub(crate) fn start_recorded(
        command: &str,
        transcript: Transcript,
    ) -> Result<Self, EngineError> {
        let program = Program::read(command, Protocol::Native);
        Self::start_with(&program, GRACE, transcript, &AtomicBool::new(false))
    }

    /// [`Self::start_recorded`], for an engine that may take `grace` longer than its time.
    pub(crate) fn start_with(
        program: &Program,
        grace: Duration,
        transcript: Transcript,
        stop: &AtomicBool,
    ) -> Result<Self, EngineError> {
        let (process, file_name) = Process::start(program, transcript).inspect_err(|error| {
            tracing::info!(command = program.command, %error, "engine did not start");
        })?;
        let mut engine = Self {
            process,
            protocol: program.protocol,
            name: String::new(),
            grace,
            told: None,
            owes_answer: false,
        };
        engine.rename(&file_name);
        engine.greet(stop).inspect_err(|error| engine.log_fault(error))?;
        Ok(engine)
    }

    fn greet(&mut self, stop: &AtomicBool) -> Result<(), EngineError> {
        match self.protocol {
            Protocol::Native => {
                self.process.send("hello");
                self.expect("hellook", self.time_to_prepare(), stop)?;
            }
            Protocol::Qtp => {
                self.process.send("name");
                match self.expect("=", self.time_to_prepare(), stop) {
                    Ok(name) => self.rename(&name),
                    Err(EngineError::Refused(_)) => {}
                    Err(error) => return Err(error),
                }
            }
        }
        Ok(())
    }

    /// How long it may take over anything but a move.
    fn time_to_prepare(&self) -> Duration {
        self.grace.max(GRACE)
    }

    /// The caller tells the user, so this stays below the level that is shown unasked.
    fn log_fault(&self, error: &EngineError) {
        if !matches!(error, EngineError::Stopped) {
            tracing::info!(name = self.name, %error, "engine failed");
        }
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

    /// Sends a line that needs no answer.
    pub(super) fn send(&mut self, line: &str) {
        self.process.send(line);
    }

    /// The engine's move, checked to be legal. Once `stop` is set this returns promptly, with
    /// [`EngineError::Stopped`] if the engine has not answered. After any other error the engine
    /// should be dropped.
    pub(crate) fn choose(
        &mut self,
        game: &Game,
        time: Allowance,
        stop: &AtomicBool,
    ) -> Result<Move, EngineError> {
        if self.owes_answer {
            let patience = bank_of_mover(game, time).unwrap_or(time.movetime);
            self.expect(self.move_word(), patience.saturating_add(self.grace), stop)?;
            self.owes_answer = false;
        }
        self.prepare(game, stop)?;
        self.ask(game, time, stop).inspect_err(|error| self.log_fault(error))
    }

    /// Tells the engine of a game that is new to it, and waits until it is ready. [`Self::choose`]
    /// does so too; a caller that times moves does it first.
    pub(super) fn prepare(&mut self, game: &Game, stop: &AtomicBool) -> Result<(), EngineError> {
        let known_turns = self.told.take().and_then(|told| turns_shared(&told, game));
        self.catch_up(game, known_turns, stop).inspect_err(|error| self.log_fault(error))?;
        self.told = Some(game.clone());
        Ok(())
    }

    fn catch_up(
        &mut self,
        game: &Game,
        known_turns: Option<usize>,
        stop: &AtomicBool,
    ) -> Result<(), EngineError> {
        match self.protocol {
            Protocol::Native if known_turns.is_some() => {}
            Protocol::Native => {
                self.process.send(&request::new_game(game.settings()));
                self.process.send("isready");
                self.expect("readyok", self.time_to_prepare(), stop)?;
            }
            Protocol::Qtp => {
                for line in qtp::catch_up(game, known_turns)? {
                    self.process.send(&line);
                    self.owes_answer = true;
                    self.expect("=", self.time_to_prepare(), stop)?;
                    self.owes_answer = false;
                }
            }
        }
        Ok(())
    }

    fn ask(
        &mut self,
        game: &Game,
        time: Allowance,
        stop: &AtomicBool,
    ) -> Result<Move, EngineError> {
        self.told = None;
        match self.protocol {
            Protocol::Native => {
                let milliseconds = within_clock(time.movetime, game.settings()).as_millis().max(1);
                self.process.send(&request::position(game));
                self.process.send(&request::legal_moves(game));
                if let Some(banks) = time.banks {
                    self.process.send(&request::clock(game, banks));
                }
                self.process.send(&format!("go movetime {milliseconds}"));
            }
            Protocol::Qtp => self.process.send(&qtp::ask(game)),
        }
        let answer = match bank_of_mover(game, time) {
            Some(bank) => self.await_move_within(bank, stop)?,
            None => self.await_move(time.movetime, stop)?,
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

    fn await_move(&mut self, movetime: Duration, stop: &AtomicBool) -> Result<String, EngineError> {
        let (started, grace) = (Instant::now(), self.grace);
        let allowed = movetime.saturating_add(grace);
        match self.expect(self.move_word(), allowed.saturating_add(TIME_TO_BE_LATE), stop) {
            Err(EngineError::Stopped) => self.interrupt(),
            Ok(_) if started.elapsed() > allowed => {
                Err(EngineError::Overran { used: started.elapsed(), movetime, grace })
            }
            answer => answer,
        }
    }

    fn await_move_within(
        &mut self,
        bank: Duration,
        stop: &AtomicBool,
    ) -> Result<String, EngineError> {
        match self.expect(self.move_word(), bank, stop) {
            Err(EngineError::Stopped) => self.interrupt(),
            Err(EngineError::Hung { .. }) => {
                // Its search is ended, so that it is ready for another game.
                let late = self.interrupt();
                tracing::debug!(?late, "an engine's game clock has run out");
                Err(EngineError::OutOfTime { bank })
            }
            answer => answer,
        }
    }

    fn move_word(&self) -> &'static str {
        match self.protocol {
            Protocol::Native => "bestmove",
            Protocol::Qtp => "=",
        }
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
        let mut clue = Clue::Nothing;
        loop {
            if let Some(line) = self.process.receive(POLL)? {
                let (word, rest) = match self.protocol {
                    Protocol::Native => split_word(&line),
                    Protocol::Qtp => qtp::split_reply(&line),
                };
                if word == awaited {
                    return Ok(rest.to_owned());
                }
                if let ("id", ("name", name)) = (word, split_word(rest)) {
                    self.rename(name);
                }
                let quoted = || printable(&line, QUOTED_CHARS);
                match (self.protocol, word) {
                    (Protocol::Native, "error") | (Protocol::Qtp, "?") => {
                        return Err(EngineError::Refused(quoted()));
                    }
                    _ if line.to_lowercase().contains(awaited) => clue = Clue::Buried(quoted()),
                    _ if line.is_empty() || matches!(clue, Clue::Buried(_)) => {}
                    _ => clue = Clue::Other(quoted()),
                }
            }
            if stop.load(Ordering::Relaxed) {
                return Err(EngineError::Stopped);
            }
            if started.elapsed() > patience {
                let unended = self.process.unended_output();
                if !unended.is_empty() {
                    clue = Clue::Unended(printable(&unended, QUOTED_CHARS));
                }
                return Err(EngineError::Hung { awaited, waited: patience, clue });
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

fn bank_of_mover(game: &Game, time: Allowance) -> Option<Duration> {
    Some(Duration::from_millis(time.banks?.left_ms(game.position().turn()).into()))
}
