//! An AI or an outside engine, thinking on a thread of its own.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{Receiver, Sender, channel},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::{
    SeatAssignment,
    inbox::{Inbox, Poster},
    surroundings::{Surroundings, join, spawn},
};
use crate::{
    ai::{Ai, Limits, Share},
    engine::{Allowance, Engine, EngineError, Transcript},
    protocol::Hash,
    rules::{Banks, Game, Move},
};

pub(super) enum AiEvent {
    /// An engine has answered its greeting, with this name.
    Ready(String),
    /// A move for the turn that began with this entry.
    Move {
        turn: Hash,
        mv: Move,
    },
    Failed(EngineError),
}

/// The time that a move may take, and must.
#[derive(Clone)]
pub(super) struct Timing {
    pub(super) limits: Limits,
    /// The banks as they stand, and this move's share.
    pub(super) game_clock: Option<(Banks, Share)>,
    /// A quicker answer would be hard to follow.
    pub(super) pace: Duration,
}

#[derive(Clone)]
struct Question {
    turn: Hash,
    game: Game,
    timing: Timing,
    stop: Arc<AtomicBool>,
}

impl Question {
    fn is_wanted(&self) -> bool {
        !self.stop.load(Ordering::Relaxed)
    }
}

/// Dropping it stops the search and ends any engine.
pub(super) struct AiWorker {
    /// What it runs.
    assignment: SeatAssignment,
    questions: Option<Sender<Question>>,
    events: Inbox<AiEvent>,
    asked: Option<Question>,
    thread: Option<JoinHandle<()>>,
    is_greeting: bool,
    /// An engine's last lines.
    pub(super) transcript: Option<Transcript>,
}

impl AiWorker {
    /// The worker that an assignment calls for, if it calls for one.
    pub(super) fn start(around: &Surroundings, assignment: &SeatAssignment) -> Option<Self> {
        let (poster, events) = around.waker.inbox();
        let (questions, queue) = channel();
        let worker = WorkerThread { queue, poster };
        let mut transcript = None;
        let thread = match assignment.clone() {
            SeatAssignment::Builtin(kind, level) => {
                let mut ai = Ai::new(kind, level, rand::random());
                if let Some(threads) = around.config.threads {
                    ai.set_threads(threads);
                }
                spawn("ai", move || worker.run_builtin(ai))
            }
            SeatAssignment::Engine(command) => {
                let transcript = transcript.insert(Transcript::default()).clone();
                spawn("engine", move || {
                    if let Err(error) = worker.run_engine(&command, transcript) {
                        worker.poster.post(AiEvent::Failed(error));
                    }
                })
            }
            _ => return None,
        };
        Some(Self {
            assignment: assignment.clone(),
            questions: Some(questions),
            events,
            asked: None,
            thread: Some(thread),
            is_greeting: matches!(assignment, SeatAssignment::Engine(_)),
            transcript,
        })
    }

    pub(super) fn assignment(&self) -> &SeatAssignment {
        &self.assignment
    }

    /// The next event. A move for a turn that is no longer asked about is left out.
    pub(super) fn take_event(&mut self) -> Option<AiEvent> {
        loop {
            let event = self.events.take()?;
            self.is_greeting = false;
            if !matches!(event, AiEvent::Move { turn, .. } if !self.is_asked(turn)) {
                return Some(event);
            }
        }
    }

    /// Thinks about a turn, in place of any other.
    pub(super) fn ask(&mut self, turn: Hash, game: &Game, timing: Timing) {
        self.rest();
        let question = Question { turn, game: game.clone(), timing, stop: Arc::default() };
        self.asked = Some(question.clone());
        if self.questions.as_ref().is_some_and(|questions| questions.send(question).is_err()) {
            tracing::debug!("an engine that has ended was asked for a move");
        }
    }

    pub(super) fn is_asked(&self, turn: Hash) -> bool {
        self.asked.as_ref().is_some_and(|question| question.turn == turn)
    }

    pub(super) fn rest(&mut self) {
        if let Some(question) = self.asked.take() {
            question.stop.store(true, Ordering::Relaxed);
        }
    }
}

impl Drop for AiWorker {
    fn drop(&mut self) {
        self.rest();
        self.questions = None;
        // Waiting ends an engine before this program exits. One that has yet to greet may take long.
        if let Some(thread) = self.thread.take().filter(|_| !self.is_greeting) {
            join(thread);
        }
    }
}

/// The worker's thread's end of the line.
struct WorkerThread {
    queue: Receiver<Question>,
    poster: Poster<AiEvent>,
}

impl WorkerThread {
    fn run_builtin(&self, mut ai: Ai) {
        for question in self.queue.iter().filter(Question::is_wanted) {
            let started = Instant::now();
            let Question { game, timing, stop, .. } = &question;
            let chosen = match timing.game_clock {
                Some((_, share)) => ai.choose_within(game, &timing.limits, share, stop),
                None => ai.choose(game, &timing.limits, stop),
            };
            if let Some(mv) = chosen {
                self.answer(&question, started, mv);
            }
        }
    }

    fn run_engine(&self, command: &str, transcript: Transcript) -> Result<(), EngineError> {
        let mut engine = Engine::start_recorded(command, transcript)?;
        self.poster.post(AiEvent::Ready(engine.name().to_owned()));
        for question in self.queue.iter().filter(Question::is_wanted) {
            let started = Instant::now();
            let time = Allowance {
                movetime: question.timing.limits.movetime.unwrap_or(Duration::from_secs(1)),
                banks: question.timing.game_clock.as_ref().map(|(banks, _)| banks),
            };
            match engine.choose(&question.game, time, &question.stop) {
                Ok(mv) => self.answer(&question, started, mv),
                // A loss on time is for the host to call, and is no failure of the program.
                Err(EngineError::Stopped | EngineError::OutOfTime { .. }) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Gives the move, no sooner than people can follow.
    fn answer(&self, question: &Question, started: Instant, mv: Move) {
        while question.is_wanted() && started.elapsed() < question.timing.pace {
            thread::sleep(Duration::from_millis(10));
        }
        if question.is_wanted() {
            self.poster.post(AiEvent::Move { turn: question.turn, mv });
        }
    }
}
