//! A computer player: one of the AIs at one of its levels.

use std::sync::atomic::AtomicBool;

use rand::{RngExt, SeedableRng};

use super::{
    Analysis, Family, Kind, Level, Limits, Random,
    budget::Budget,
    explorer, runner,
    strategist::{Report, Search, Style, TranspositionTable},
    tactics::{self, HOPELESS, HOPELESS_BY_PLAYOUTS},
};
use crate::rules::{Game, Move, Turn};

/// For this many turns, the strategist picks by lot among moves that score about the same.
const OPENING_TURNS: usize = 8;
const OPENING_ROOT_NOISE: f32 = 4.0;

/// A computer player. One value can play any number of games, from any seat.
pub struct Ai {
    kind: Kind,
    level: Level,
    threads: usize,
    random: Random,
    table: TranspositionTable,
}

impl Ai {
    /// The most threads that a search uses.
    pub(crate) const MAX_THREADS: usize = 64;

    /// An AI that searches on all cores. The seed decides among moves that it likes equally.
    pub fn new(kind: Kind, level: Level, seed: u64) -> Self {
        let (random, table) = (Random::seed_from_u64(seed), TranspositionTable::default());
        let mut ai = Self { kind, level, threads: 1, random, table };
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
        self.think(game, limits, 1, stop, &mut |_| {})
    }

    /// The `count` best moves for the player whose turn it is, or `None` when the game is over.
    /// There are fewer if fewer are legal, or if one wins on the spot.
    ///
    /// This is the strategist's opinion at full strength, whatever this AI's kind and level, and
    /// the game's clocks do not shorten it. `report` is called each time the search has got
    /// further, and last with the result. Setting `stop` from another thread ends it at once.
    ///
    /// ```
    /// use std::sync::atomic::AtomicBool;
    /// use quoridor::ai::{Ai, Kind, Level, Limits};
    /// use quoridor::rules::{Game, RuleSet, Seat, Settings};
    ///
    /// let game = Game::new(Settings::new(RuleSet::Classic));
    /// let mut ai = Ai::new(Kind::Strategist, Level::MAX, 0);
    /// let stop = AtomicBool::new(false);
    /// let analysis = ai.analyse(&game, 3, &Limits::nodes(5_000), &stop, |so_far| {
    ///     println!("depth {}: {:?}", so_far.depth, so_far.best().line);
    /// });
    /// for candidate in analysis.expect("the game is on").candidates {
    ///     println!("{} wins {:.0}%", candidate.mv, candidate.chance(Seat::Blue) * 100.0);
    /// }
    /// ```
    pub fn analyse(
        &mut self,
        game: &Game,
        count: usize,
        limits: &Limits,
        stop: &AtomicBool,
        mut report: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        if game.outcome().is_some() {
            return None;
        }
        let budget = Budget::new(limits, stop);
        let net = Family::of(game.settings()).net();
        let search =
            Search { threads: self.threads, count: count.max(1), ..Search::new(net, &budget) };
        Some(search.run(game, &mut self.table, &mut self.random, &mut report))
    }

    /// [`Self::choose`], with a report of the `count` best moves whenever the search has got further.
    pub(crate) fn think(
        &mut self,
        game: &Game,
        limits: &Limits,
        count: usize,
        stop: &AtomicBool,
        report: Report,
    ) -> Option<Move> {
        if game.outcome().is_some() {
            return None;
        }
        let position = game.position();
        // Whoever asks for several moves wants to hear of them, however plain the choice.
        if count == 1
            && let Some(mv) = tactics::obvious_move(position)
        {
            return Some(mv);
        }
        let (nodes, skip_search_chance) = match self.kind {
            Kind::Runner => {
                let win = tactics::winning_move(position);
                return win
                    .or_else(|| Some(runner::choose(position, self.level, &mut self.random)));
            }
            Kind::Explorer => self.level.playouts(),
            Kind::Strategist => (self.level.params().nodes, self.level.params().skip_search_chance),
        };
        if count == 1 && !self.is_alarmed(game) && self.random.random_bool(skip_search_chance) {
            return Some(tactics::advance(position, &mut self.random));
        }
        let budget = Budget::new(&limits.within_clock(game.settings()), stop).capped(nodes);
        let is_careful = skip_search_chance == 0.0;
        let analysis = if is_careful && tactics::is_race(position) {
            self.plan(game, &budget, count, report)
        } else if self.kind == Kind::Explorer {
            let threads = self.threads_in_use();
            explorer::search(position, &budget, threads, count, &mut self.random, report)
        } else {
            self.plan(game, &budget, count, report)
        };
        let best = analysis.best();
        let hopeless = if self.kind == Kind::Explorer { HOPELESS_BY_PLAYOUTS } else { HOPELESS };
        if best.score < hopeless {
            return Some(tactics::with_dignity(position, best.mv, &mut self.random));
        }
        Some(best.mv)
    }

    /// From level 2 up, a player who has placed no wall yet looks up when a rival is half way.
    fn is_alarmed(&self, game: &Game) -> bool {
        let (position, own) = (game.position(), game.position().turn());
        let is_own_wall = |turn: &Turn| turn.seat == own && matches!(turn.mv, Move::Wall(_));
        self.level > Level::MIN
            && position.walls_left(own) > 0
            && tactics::nearest_rival(position, own) <= i32::from(position.size() / 2)
            && !game.turns().iter().any(is_own_wall)
    }

    /// Lower levels count their nodes, so more threads would gain them nothing.
    fn threads_in_use(&self) -> usize {
        if self.level == Level::MAX { self.threads } else { 1 }
    }

    /// The strategist's search, held back as its level says.
    fn plan(&mut self, game: &Game, budget: &Budget, count: usize, report: Report) -> Analysis {
        let params = self.level.params();
        let mut style =
            Style { root_noise: params.root_noise, max_policy_cost: params.max_policy_cost };
        let is_opening = game.turns().len() < OPENING_TURNS && game.position().walls().count() < 2;
        // Whoever asks for several moves wants them in their true order.
        if is_opening && count == 1 {
            style.root_noise = style.root_noise.max(OPENING_ROOT_NOISE);
        }
        let net = Family::of(game.settings()).net();
        let search =
            Search { threads: self.threads_in_use(), count, style, ..Search::new(net, budget) };
        search.run(game, &mut self.table, &mut self.random, report)
    }
}
