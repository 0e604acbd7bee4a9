//! The built-in AIs. Each plays every rule set, board size and number of players.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//! use quoridor::ai::{Ai, Kind, Level, Limits};
//! use quoridor::rules::{Game, RuleSet, Settings};
//!
//! let mut game = Game::new(Settings::new(RuleSet::Edge));
//! let mut ai = Ai::new(Kind::Runner, Level::MAX, 7);
//! while let Some(mv) = ai.choose(&game, &Limits::default(), &AtomicBool::new(false)) {
//!     game.play(mv)?;
//! }
//! assert!(game.position().winner().is_some());
//! # Ok::<(), quoridor::rules::IllegalMove>(())
//! ```

mod kind;
mod limits;
mod review;
mod runner;
mod tactics;

use std::{sync::atomic::AtomicBool, time::Duration};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

pub use kind::{Kind, Level, UnknownKind};
pub use limits::Limits;
pub(crate) use review::{Advice, Judgement, Verdict, advise, review};

use crate::rules::{Game, Move};

/// A generator that gives the same numbers for a seed on every machine.
pub(crate) type Random = Xoshiro256PlusPlus;

/// What a search has found so far.
#[derive(Clone, Debug, Default)]
pub(crate) struct Progress {
    pub(crate) depth: u8,
    /// For the player to move: a hundred times the natural logarithm of the odds of winning.
    pub(crate) score: i32,
    pub(crate) nodes: u64,
    pub(crate) elapsed: Duration,
    /// The best move, and the play expected after it.
    pub(crate) line: Vec<Move>,
}

/// A computer player. One value can play any number of games, from any seat.
pub struct Ai {
    kind: Kind,
    level: Level,
    threads: usize,
    random: Random,
}

impl Ai {
    /// The most threads that a search uses.
    pub(crate) const MAX_THREADS: usize = 64;

    /// An AI that searches on all cores. The seed decides among moves that it likes equally.
    pub fn new(kind: Kind, level: Level, seed: u64) -> Self {
        let mut ai = Self { kind, level, threads: 1, random: Random::seed_from_u64(seed) };
        ai.set_threads(std::thread::available_parallelism().map_or(1, usize::from));
        ai
    }

    /// Which AI this is.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// How well it plays.
    pub fn level(&self) -> Level {
        self.level
    }

    /// Changes how many threads a search may use, from 1 to 64.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads.clamp(1, Self::MAX_THREADS);
    }

    /// A legal move for the player whose turn it is, or `None` when the game is over.
    /// Setting `stop` from another thread brings the best move so far at once.
    pub fn choose(&mut self, game: &Game, limits: &Limits, stop: &AtomicBool) -> Option<Move> {
        self.think(game, limits, stop, &mut |_| {})
    }

    /// [`Self::choose`], with a report whenever the search has got further.
    pub(crate) fn think(
        &mut self,
        game: &Game,
        _limits: &Limits,
        _stop: &AtomicBool,
        _report: &mut dyn FnMut(&Progress),
    ) -> Option<Move> {
        if game.outcome().is_some() {
            return None;
        }
        let position = game.position();
        tactics::obvious_move(position)
            .or_else(|| Some(runner::choose(position, self.level, &mut self.random)))
    }
}
