//! Shares a review's effort out: a glance at every turn, then longer looks where marks are in doubt.

use std::{
    collections::HashMap,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use super::{
    judgement::{Judgement, Verdict},
    look::{Look, NOISE},
    weigh::{Weighed, weigh},
};
use crate::{
    ai::{Limits, threads::with_helpers},
    rules::{Game, Settings},
};

/// The usual effort for a turn of a game for two. A visit of the search for more costs four nodes.
const USUAL_NODES: u64 = 240_000;
/// Each search has up to 75 MB of its own.
const MAX_THREADS: usize = 4;
/// The effort for a turn, in glances. The first goes to every turn alike.
const GLANCES_A_TURN: u32 = 5;
/// Each longer look at a turn takes this many times the last.
const GROWTH: u32 = 4;
/// The doubts are weighed anew this often, each time for an equal share of the effort.
const ROUNDS: u32 = 4;
/// A turn with less doubt than this is left alone, even if there is effort to spare.
const LEAST_DOUBT: f32 = 0.02;

/// A look at the position after so many turns, for so many glances.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Order {
    turn: usize,
    glances: u32,
}

/// Told of the judgements so far, and of the share of the work that is done, from 0 to 1.
type Progress<'a> = &'a mut (dyn FnMut(Vec<Judgement>, f32) + Send);

/// Reviews games. With a limit on nodes, the result is the same on any number of threads, and
/// whatever was reviewed before; but turns that a game shares with the last are not searched again.
pub(crate) struct Reviewer {
    /// The average effort for a turn. Without it, each kind of game gets its usual one.
    limits: Option<Limits>,
    threads: usize,
    known_game: Option<Game>,
    known_looks: HashMap<Order, Look>,
}

/// A review under way.
struct Work<'a> {
    game: &'a Game,
    looks: &'a mut HashMap<Order, Look>,
    /// For each position, the glances of the longest look that is finished, or 0.
    glances: Vec<u32>,
    spent: u32,
    progress: Progress<'a>,
}

impl Reviewer {
    /// `threads` is all cores if `None`.
    pub(crate) fn new(limits: Option<Limits>, threads: Option<usize>) -> Self {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let threads = threads.unwrap_or_else(cores).clamp(1, MAX_THREADS);
        Self { limits, threads, known_game: None, known_looks: HashMap::new() }
    }

    /// The nodes for a turn of a review that has no limits of its own.
    pub(crate) fn usual_nodes(settings: Settings) -> u64 {
        if settings.players() == 2 { USUAL_NODES } else { USUAL_NODES / 4 }
    }

    /// Judges every turn, whatever the game's clock. It gives `None` if it was stopped.
    pub(crate) fn review(
        &mut self,
        game: &Game,
        stop: &AtomicBool,
        progress: Progress,
    ) -> Option<Vec<Judgement>> {
        let shared = self.known_game.as_ref().map_or(0, |known| turns_shared(known, game));
        self.known_looks.retain(|order, _| order.turn < shared);
        self.known_game = Some(game.clone());
        if game.turns().is_empty() {
            return Some(Vec::new());
        }
        let limits = self.limits.unwrap_or(Limits::nodes(Self::usual_nodes(game.settings())));
        let glances = vec![0; game.turns().len() + 1];
        let mut work = Work { game, looks: &mut self.known_looks, glances, spent: 0, progress };
        let first: Vec<_> =
            (0..work.glances.len()).map(|turn| Order { turn, glances: 1 }).collect();
        work.carry_out(&first, &limits, self.threads, stop);
        for round in 1..=ROUNDS {
            let further = work.total() - first.len() as u32;
            let due = first.len() as u32 + further * round / ROUNDS;
            let orders = work.most_doubtful(due.saturating_sub(work.spent));
            work.carry_out(&orders, &limits, self.threads, stop);
        }
        (!stop.load(Relaxed)).then(|| work.judgements())
    }
}

impl Work<'_> {
    /// The effort for the whole game, in glances.
    fn total(&self) -> u32 {
        self.glances.len() as u32 * GLANCES_A_TURN
    }

    fn weighed(&self) -> Vec<Weighed> {
        let mut looks = Vec::new();
        for (turn, &glances) in self.glances.iter().enumerate() {
            let Some(look) = self.looks.get(&Order { turn, glances }) else { break };
            looks.push(look);
        }
        weigh(self.game.turns(), &looks)
    }

    fn judgements(&self) -> Vec<Judgement> {
        self.weighed().into_iter().map(|weighed| weighed.judgement).collect()
    }

    /// The longer looks that promise most for their cost, and together fit some effort.
    fn most_doubtful(&self, mut effort: u32) -> Vec<Order> {
        let mut doubts = vec![0.0_f32; self.glances.len()];
        for Weighed { judgement, doubt } in self.weighed() {
            // The played move's worth comes from the next turn, so that shares the doubt.
            doubts[judgement.turn] = doubts[judgement.turn].max(doubt);
            doubts[judgement.turn + 1] = 0.6 * doubt;
        }
        let promise = |&turn: &usize| doubts[turn] / (self.glances[turn] as f32).sqrt();
        let mut turns: Vec<usize> = (0..doubts.len()).collect();
        turns.retain(|&turn| doubts[turn] >= LEAST_DOUBT);
        turns.sort_by(|one, other| promise(other).total_cmp(&promise(one)));
        let mut orders = Vec::new();
        for turn in turns {
            let glances = self.glances[turn] * GROWTH;
            if glances <= effort {
                effort -= glances;
                orders.push(Order { turn, glances });
            }
        }
        // With the longest first, the threads finish together.
        orders.sort_by_key(|order| std::cmp::Reverse(order.glances));
        orders
    }

    fn carry_out(&mut self, orders: &[Order], limits: &Limits, threads: usize, stop: &AtomicBool) {
        let (game, next, work) = (self.game, AtomicUsize::new(0), Mutex::new(self));
        let lock = || work.lock().unwrap_or_else(PoisonError::into_inner);
        let take_orders = || {
            while let Some(&order) = orders.get(next.fetch_add(1, Relaxed)) {
                let known = lock().looks.get(&order).cloned();
                let look = known.unwrap_or_else(|| {
                    let played = game.turns().get(order.turn).map(|turn| turn.mv);
                    let limits = scaled(limits, order.glances);
                    Look::at(&replayed(game, order.turn), played, &limits, stop)
                });
                if stop.load(Relaxed) {
                    return;
                }
                lock().take_in(order, look);
            }
        };
        with_helpers("review", threads, |_| take_orders(), take_orders);
    }

    fn take_in(&mut self, order: Order, look: Look) {
        let is_news = self.looks.insert(order, look).is_none();
        self.glances[order.turn] = order.glances;
        self.spent += order.glances;
        if is_news {
            let (judgements, share) = (self.judgements(), self.spent as f32 / self.total() as f32);
            (self.progress)(judgements, share);
        }
    }
}

/// A game's first turns alone. [`Game::rewound`] would go on to play the turn of a player who had
/// resigned ahead of it.
fn replayed(game: &Game, turns: usize) -> Game {
    let mut replayed = game.rewound(0);
    for turn in &game.turns()[..turns] {
        if let Err(error) = replayed.play(turn.mv) {
            tracing::error!(%error, "a game's own move is refused");
        }
    }
    replayed
}

/// The limits of one look.
fn scaled(limits: &Limits, glances: u32) -> Limits {
    let nodes = |nodes: u64| nodes.saturating_mul(glances.into()) / u64::from(GLANCES_A_TURN);
    let time = |time: Duration| time.saturating_mul(glances) / GLANCES_A_TURN;
    Limits { nodes: limits.nodes.map(nodes), movetime: limits.movetime.map(time), ..*limits }
}

fn turns_shared(one: &Game, other: &Game) -> usize {
    if one.settings() != other.settings() || one.start() != other.start() {
        return 0;
    }
    one.turns().iter().zip(other.turns()).take_while(|(one, other)| one == other).count()
}

/// Judges a game's last move alone, as a try in place of a move that a review has faulted.
/// `best_chance` is what the review found that the mover could have had.
pub(crate) fn judge_last_move(
    game: &Game,
    best_chance: f32,
    limits: &Limits,
    stop: &AtomicBool,
) -> Option<Verdict> {
    let (turn, earlier) = game.turns().split_last()?;
    let look = Look::at(&game.rewound(earlier.len()), Some(turn.mv), limits, stop);
    let end = Look::at(game, None, limits, stop);
    let judgement = weigh(&[*turn], &[&look, &end]).pop()?.judgement;
    // The review may have seen further than this search, in which many moves then look alike.
    let shortfall = best_chance - judgement.chances[turn.seat.index()] - NOISE;
    let verdict = match Verdict::of_loss(shortfall) {
        _ if !judgement.is_judged => Verdict::Blunder,
        Verdict::Good => judgement.verdict,
        fault => fault.max(judgement.verdict),
    };
    Some(verdict)
}
