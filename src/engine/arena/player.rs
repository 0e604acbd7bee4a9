//! Who can enter a match: a built-in AI or an outside program.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use crate::{
    ai::{Ai, BadAi, Kind, Level, Limits, read_ai},
    engine::{Engine, EngineError, Protocol},
    rules::{Game, Move},
};

/// A player as the command line names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Entrant {
    BuiltIn(Kind, Level),
    Outside { command: String, protocol: Protocol },
}

impl Entrant {
    /// Reads `strategist` or `strategist:5`. Anything else is a command, which speaks `protocol`
    /// unless it begins with `qtp:` or `native:`.
    pub(crate) fn read(text: &str, protocol: Protocol) -> Result<Self, BadAi> {
        match read_ai(text) {
            Err(BadAi::Kind(_)) => {}
            read => return read.map(|(kind, level)| Self::BuiltIn(kind, level)),
        }
        let marked = |mark, protocol| text.strip_prefix(mark).map(|command| (command, protocol));
        let marked = marked("qtp:", Protocol::Qtp).or(marked("native:", Protocol::Native));
        let (command, protocol) = marked.unwrap_or((text, protocol));
        Ok(Self::Outside { command: command.to_owned(), protocol })
    }

    pub(super) fn start(&self, terms: &Terms, seed: u64) -> Result<Player, EngineError> {
        match self {
            Self::BuiltIn(kind, level) => {
                let mut ai = Ai::new(*kind, *level, seed);
                ai.set_threads(terms.threads);
                Ok(Player::BuiltIn(ai))
            }
            Self::Outside { command, protocol } => {
                let engine = Engine::start_with(command, *protocol, terms.grace)?;
                Ok(Player::Outside(Box::new(engine)))
            }
        }
    }
}

/// What every player is given for a move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Terms {
    pub(crate) movetime: Duration,
    /// For built-in AIs, in place of the time.
    pub(crate) nodes: Option<u64>,
    pub(crate) threads: usize,
    /// How long past its time an outside engine may be silent.
    pub(crate) grace: Duration,
}

pub(super) enum Player {
    BuiltIn(Ai),
    Outside(Box<Engine>),
}

impl Player {
    pub(super) fn name(&self) -> String {
        match self {
            Self::BuiltIn(ai) if ai.level() == Level::MAX => ai.kind().to_string(),
            Self::BuiltIn(ai) => format!("{}:{}", ai.kind(), ai.level()),
            Self::Outside(engine) => engine.name().to_owned(),
        }
    }

    /// A move in a game that is not over, and the time that it took.
    pub(super) fn choose(
        &mut self,
        game: &Game,
        terms: &Terms,
    ) -> Result<(Move, Duration), EngineError> {
        let (never, started) = (AtomicBool::new(false), Instant::now());
        let mv = match self {
            Self::BuiltIn(ai) => {
                let limits = terms.nodes.map_or(Limits::movetime(terms.movetime), Limits::nodes);
                ai.choose(game, &limits, &never).unwrap_or(Move::Resign)
            }
            Self::Outside(engine) => engine.choose(game, terms.movetime, &never)?,
        };
        Ok((mv, started.elapsed()))
    }
}
