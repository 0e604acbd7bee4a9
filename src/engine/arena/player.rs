//! An entrant while it runs, and what it is given for a move.

use std::{io, sync::atomic::AtomicBool, time::Duration};

use super::entrant::{Entrant, Kind};
use crate::{
    ai::{Ai, Limits, Share},
    engine::{Allowance, Engine, EngineError, Protocol, Transcript},
    rules::{Banks, Game, Move},
};

/// Beside a tenth of the move time, this much lateness is put down to the machine.
const SLACK: Duration = Duration::from_millis(10);

/// What every player is given for a move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Terms {
    pub(crate) movetime: Duration,
    /// With a game clock, which replaces `movetime`: the most of its bank that a move is given.
    pub(crate) longest_share: Option<Duration>,
    /// For built-in AIs, in place of the time.
    pub(crate) nodes: Option<u64>,
    pub(crate) threads: usize,
    /// How long past its time an outside engine may be silent.
    pub(crate) grace: Duration,
}

impl Terms {
    /// A move that takes longer is an overrun.
    pub(crate) fn overrun_limit(&self) -> Duration {
        self.movetime + (self.movetime / 10 + SLACK).min(self.grace)
    }

    /// Whether an entrant is told the move time, and so can be held to it.
    pub(super) fn is_timed(&self, entrant: &Entrant) -> bool {
        match &entrant.kind {
            Kind::Outside(program) => program.protocol == Protocol::Native,
            Kind::BuiltIn(..) | Kind::Unusable(_) => self.nodes.is_none(),
        }
    }
}

pub(super) enum Player {
    BuiltIn(Ai),
    Outside(Box<Engine>),
}

impl Player {
    pub(super) fn start(
        entrant: &Entrant,
        terms: &Terms,
        seed: u64,
        transcript: &Transcript,
        stop: &AtomicBool,
    ) -> Result<Self, EngineError> {
        match &entrant.kind {
            Kind::BuiltIn(kind, level) => {
                let mut ai = Ai::new(*kind, *level, seed);
                ai.set_threads(terms.threads);
                Ok(Self::BuiltIn(ai))
            }
            Kind::Outside(program) => {
                let engine = Engine::start_with(program, terms.grace, transcript.clone(), stop)?;
                Ok(Self::Outside(Box::new(engine)))
            }
            Kind::Unusable(why) => Err(EngineError::Start {
                program: entrant.label(),
                source: io::Error::other(why.clone()),
            }),
        }
    }

    /// Whatever it needs before a move, and is not charged for.
    pub(super) fn prepare(&mut self, game: &Game, stop: &AtomicBool) -> Result<(), EngineError> {
        match self {
            Self::BuiltIn(_) => Ok(()),
            Self::Outside(engine) => engine.prepare(game, stop),
        }
    }

    /// A move in a game that is not over.
    pub(super) fn choose(
        &mut self,
        game: &Game,
        terms: &Terms,
        stop: &AtomicBool,
    ) -> Result<Move, EngineError> {
        match self {
            Self::BuiltIn(ai) => {
                let limits = terms.nodes.map_or(Limits::movetime(terms.movetime), Limits::nodes);
                Ok(ai.choose(game, &limits, stop).unwrap_or(Move::Resign))
            }
            Self::Outside(engine) => {
                // A bot that is only being tried out on a game clock is told of full banks.
                let banks = Banks::new(game.settings());
                let time = Allowance { movetime: terms.movetime, banks: banks.as_ref() };
                engine.choose(game, time, stop)
            }
        }
    }

    /// [`Self::choose`], with a share of a game clock in place of the move time.
    pub(super) fn choose_on_clock(
        &mut self,
        game: &Game,
        terms: &Terms,
        banks: &Banks,
        stop: &AtomicBool,
    ) -> Result<Move, EngineError> {
        let share = Share::of(game, banks);
        let share = share.at_most(terms.longest_share.unwrap_or(Duration::MAX));
        match self {
            Self::BuiltIn(ai) => {
                let limits = terms.nodes.map_or(Limits::infinite(), Limits::nodes);
                Ok(ai.choose_within(game, &limits, share, stop).unwrap_or(Move::Resign))
            }
            Self::Outside(engine) => {
                engine.choose(game, Allowance { movetime: share.usual, banks: Some(banks) }, stop)
            }
        }
    }
}
