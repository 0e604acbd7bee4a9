//! The thread of live analysis: the strategist or an outside engine, thinking ever deeper.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::Receiver,
    },
    time::{Duration, Instant},
};

use super::inbox::Poster;
use crate::{
    ai::{Ai, Analysis, Candidate, Kind, Level, Limits, Proof, reported_candidate},
    engine::{Engine, EngineError, Opinion},
    rules::{Game, Move, Seat},
};

/// A board that is left open does not keep the processor busy for longer than this.
const LONGEST: Duration = Duration::from_secs(600);
/// The time for a position while a review needs the processor.
const BRIEF: Duration = Duration::from_millis(250);
/// Every bot knows `movetime`, so an engine is asked again and again, for this many milliseconds.
const ENGINE_TIMES_MS: [u64; 6] = [250, 1_000, 4_000, 16_000, 64_000, 256_000];

/// What to analyse, and with what.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LiveRequest {
    pub(crate) game: Game,
    /// How many of the best moves to find. It is kept within [`Self::LINES`].
    pub(crate) lines: u8,
    /// The file or command line of an outside engine, in place of the strategist.
    pub(crate) engine: Option<String>,
}

impl LiveRequest {
    pub(crate) const LINES: std::ops::RangeInclusive<u8> = 1..=5;

    fn count(&self) -> usize {
        self.lines.clamp(*Self::LINES.start(), *Self::LINES.end()).into()
    }
}

/// One of the best moves.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LiveLine {
    /// At least one move, and all of them legal.
    pub(crate) moves: Vec<Move>,
    /// The mover's chance to win, if an outside engine gives one.
    pub(crate) chance: Option<f32>,
    /// Every seat's, where those are known.
    pub(crate) chances: Option<[f32; 4]>,
    pub(crate) ending: Option<Ending>,
}

/// The certain result of best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// `moves` counts the winner's own, where the length is known.
    Win {
        winner: Seat,
        moves: Option<u16>,
    },
    Draw,
}

impl LiveLine {
    fn of_candidate(game: &Game, candidate: &Candidate) -> Self {
        let mover = game.position().turn();
        let rival = game.position().playing().find(|&seat| seat != mover).unwrap_or(mover);
        let ending = candidate.proof.map(|proof| match proof {
            Proof::Win { turns } => {
                Ending::Win { winner: mover, moves: turns.map(|it| it.div_ceil(2)) }
            }
            Proof::Loss { turns } => {
                Ending::Win { winner: rival, moves: turns.map(|it| (it / 2).max(1)) }
            }
            Proof::Draw => Ending::Draw,
        });
        let (chance, chances) = (Some(candidate.chance(mover)), Some(candidate.chances));
        Self { moves: game.playable(&candidate.line), chance, chances, ending }
    }

    fn of_opinion(game: &Game, Opinion { score, line, .. }: Opinion) -> Self {
        let Some(score) = score else {
            return Self { moves: line, chance: None, chances: None, ending: None };
        };
        if game.settings().players() == 2 {
            return Self::of_candidate(
                game,
                &reported_candidate(line, score, game.position().turn()),
            );
        }
        // A score says nothing of how the rest is shared among several rivals.
        let odds = reported_candidate(line, score, Seat::Blue);
        Self {
            chance: Some(odds.chance(Seat::Blue)),
            moves: odds.line,
            chances: None,
            ending: None,
        }
    }
}

pub(super) struct Question {
    pub(super) request: LiveRequest,
    pub(super) is_brief: bool,
    /// Whether a brief search's findings are shown already.
    pub(super) is_asked_again: bool,
    pub(super) stop: Arc<AtomicBool>,
    pub(super) answers: Poster<Answer>,
}

impl Question {
    /// How long a search that begins again keeps quiet, since it has yet to catch up.
    fn head_start(&self) -> Duration {
        if self.is_asked_again { BRIEF } else { Duration::ZERO }
    }
}

pub(super) enum Answer {
    /// The outside engine's own name.
    Name(String),
    Found {
        depth: Option<u8>,
        lines: Vec<LiveLine>,
    },
    Ended,
    Failed(EngineError),
}

/// What is kept from one position to the next.
#[derive(Default)]
pub(super) struct Searcher {
    threads: usize,
    /// With the game that its table is about.
    strategist: Option<(Game, Ai)>,
    engine: Option<OutsideEngine>,
}

struct OutsideEngine {
    command: String,
    engine: Engine,
    knows_multipv: bool,
}

impl Searcher {
    pub(super) fn new(threads: usize) -> Self {
        Self { threads, ..Self::default() }
    }

    pub(super) fn run(mut self, questions: &Receiver<Question>) {
        for question in questions.iter().filter(|question| !question.stop.load(Relaxed)) {
            let result = match &question.request.engine {
                Some(command) => self.ask_engine(command, &question),
                None => {
                    self.engine = None;
                    self.ask_strategist(&question);
                    Ok(())
                }
            };
            match result {
                Ok(()) | Err(EngineError::Stopped) => question.answers.post(Answer::Ended),
                Err(error) => {
                    self.engine = None;
                    question.answers.post(Answer::Failed(error));
                }
            }
        }
    }

    fn ask_strategist(&mut self, question: &Question) {
        let Question { request, is_brief, stop, answers, .. } = question;
        let game = &request.game;
        self.strategist.take_if(|(known, _)| known.settings() != game.settings());
        let fresh = || (game.clone(), Ai::new(Kind::Strategist, Level::MAX, 0));
        let (_, ai) = self.strategist.get_or_insert_with(fresh);
        ai.set_threads(self.threads);
        let limits = Limits::movetime(if *is_brief { BRIEF } else { LONGEST });
        let post = |Analysis { depth, candidates, .. }: &Analysis| {
            let lines = candidates.iter().map(|it| LiveLine::of_candidate(game, it)).collect();
            answers.post(Answer::Found { depth: Some(*depth), lines });
        };
        let report = |so_far: &Analysis| {
            if so_far.elapsed >= question.head_start() {
                post(so_far);
            }
        };
        if let Some(result) = ai.analyse(game, request.count(), &limits, stop, report) {
            post(&result);
        }
    }

    fn ask_engine(&mut self, command: &str, question: &Question) -> Result<(), EngineError> {
        let running = self.engine.take().filter(|it| it.command == command && !it.engine.is_busy());
        let outside = self.engine.insert(match running {
            Some(running) => running,
            None => {
                let engine = Engine::start_unless_stopped(command, &question.stop)?;
                OutsideEngine { command: command.to_owned(), engine, knows_multipv: true }
            }
        });
        question.answers.post(Answer::Name(outside.engine.name().to_owned()));
        let rounds = if question.is_brief { 1 } else { ENGINE_TIMES_MS.len() };
        let mut quiet = question.head_start();
        for time in ENGINE_TIMES_MS.into_iter().take(rounds).map(Duration::from_millis) {
            match outside.think(question, time, quiet) {
                Err(EngineError::Refused(_)) if outside.knows_multipv => {
                    outside.knows_multipv = false;
                    outside.think(question, time, quiet)?;
                }
                result => result?,
            }
            quiet = time;
        }
        Ok(())
    }
}

impl OutsideEngine {
    /// What it says while it should be `quiet` is shown only with what it says later.
    fn think(
        &mut self,
        question: &Question,
        time: Duration,
        quiet: Duration,
    ) -> Result<(), EngineError> {
        let Question { request, stop, answers, .. } = question;
        let count = if self.knows_multipv { request.count() } else { 1 };
        let (started, mut depth, mut lines) = (Instant::now(), None, Vec::new());
        let report = &mut |opinion: Opinion| {
            let place = opinion.place;
            if !(1..=count.min(lines.len() + 1)).contains(&place) {
                return;
            }
            depth = opinion.depth;
            let line = LiveLine::of_opinion(&request.game, opinion);
            match lines.get_mut(place - 1) {
                Some(known) => *known = line,
                None => lines.push(line),
            }
            if started.elapsed() >= quiet {
                answers.post(Answer::Found { depth, lines: lines.clone() });
            }
        };
        let best = self.engine.analyse(&request.game, count, time, stop, report)?;
        // A plain bot says nothing but its move.
        if lines.is_empty() {
            lines.push(LiveLine { moves: vec![best], chance: None, chances: None, ending: None });
        }
        answers.post(Answer::Found { depth, lines });
        Ok(())
    }
}
