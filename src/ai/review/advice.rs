//! A hint.

use std::sync::atomic::AtomicBool;

use rand::SeedableRng;

use super::effect::Effect;
use crate::{
    ai::{
        Candidate, Family, Limits, Random,
        budget::Budget,
        strategist::{Search, TranspositionTable},
        tactics::{HOPELESS, with_dignity},
    },
    rules::Game,
};

/// The move that the strategist would make.
#[derive(Clone, Debug)]
pub(crate) struct Advice {
    /// The move, and what it does to the routes.
    pub(crate) best: Effect,
    /// Each seat's chance to win, from 0 to 1.
    pub(crate) chances: [f32; 4],
}

/// A hint for the player whose turn it is, or `None` when the game is over.
pub(crate) fn advise(game: &Game, limits: &Limits, stop: &AtomicBool) -> Option<Advice> {
    if game.outcome().is_some() {
        return None;
    }
    let random = &mut Random::seed_from_u64(0);
    let budget = Budget::new(&limits.within_clock(game.settings()), stop);
    let search = Search::new(Family::of(game.settings()).net(), &budget);
    let analysis = search.run(game, &mut TranspositionTable::default(), random, &mut |_| {});
    let Candidate { mv, score, chances, .. } = *analysis.best();
    let best = if score < HOPELESS { with_dignity(game.position(), mv, random) } else { mv };
    Some(Advice { best: Effect::of(game.position(), best), chances })
}
