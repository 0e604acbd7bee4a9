//! Playing the games that a network learns from.

use std::sync::atomic::AtomicBool;

use rand::{RngExt, seq::IndexedRandom};

use super::games::{Favourites, Lesson, Step};
use crate::{
    ai::{
        Analysis, Family, Level, Limits, Random,
        budget::Budget,
        neural::{Evaluator, NeuralNet},
        node::Node,
        runner,
        strategist::{Search, Style, TranspositionTable, decided},
        tactics::{advance, random_move},
    },
    rules::{Game, Move, RuleSet, Seat, Settings, SettingsError},
};

const MAX_TURNS: usize = 300;
/// How often a move is drawn from the network's ratings, and how often from all legal moves.
const HUNCHES: f64 = 0.04;
const ACCIDENTS: f64 = 0.005;

/// Settings from a family, with the usual ones the likeliest.
fn settings(family: Family, random: &mut Random) -> Result<Settings, SettingsError> {
    let is_edge = family != Family::Classic && random.random_bool(0.75);
    let mut settings = Settings::new(if is_edge { RuleSet::Edge } else { RuleSet::Classic });
    if family == Family::Crowd {
        settings = settings.with_players(if random.random_bool(0.6) { 4 } else { 3 })?;
    }
    if family != Family::Classic && random.random_bool(0.33) || Family::of(settings) != family {
        settings = settings.with_size(random.random_range(6..=12))?;
    }
    if random.random_bool(if family == Family::Classic { 0.02 } else { 0.2 }) {
        settings = settings.with_walls(random.random_range(1..=2 * u32::from(settings.walls())))?;
    }
    let first = Seat::ALL[random.random_range(0..usize::from(settings.players()))];
    Ok(settings.with_first(first)?.with_repetition(true))
}

fn new_game(family: Family, random: &mut Random) -> Game {
    Game::new(settings(family, random).expect("every choice is in range"))
}

/// A game between runners of many levels, judged by its result: a first network starts from these.
pub(super) fn runner_game(family: Family, random: &mut Random) -> Lesson {
    let (mut game, mut steps) = (new_game(family, random), Vec::new());
    let levels = [(); 4].map(|()| Level::new(random.random_range(3..=14)).unwrap_or(Level::MAX));
    while game.outcome().is_none() && steps.len() < MAX_TURNS {
        let best = runner::choose(game.position(), levels[game.position().turn().index()], random);
        let played =
            if random.random_bool(0.04) { random_move(game.position(), random) } else { best };
        game.play(played).expect("both moves are legal");
        steps.push(Step { played, found: Some((Favourites::only(best), [0; 4])) });
    }
    let players = u16::from(game.settings().players());
    let chances = Seat::ALL.map(|seat| match game.position().winner() {
        Some(winner) if winner == seat => 1000 - 20 * (players - 1),
        Some(_) => 20,
        None => 1000 / players,
    });
    for found in steps.iter_mut().flat_map(|step| &mut step.found) {
        found.1 = chances;
    }
    Lesson { settings: game.settings(), steps }
}

/// A game of a network against itself, from a loose opening until its result is proven.
pub(super) fn net_game(family: Family, net: &NeuralNet, nodes: u64, random: &mut Random) -> Lesson {
    let (mut game, mut steps) = (new_game(family, random), Vec::new());
    let (settings, never) = (game.settings(), AtomicBool::new(false));
    let (mut table, mut evaluator) =
        (TranspositionTable::default(), Evaluator::new(net, game.position()));
    let opening = random.random_range(2..=14);
    while game.outcome().is_none() && steps.len() < MAX_TURNS {
        let (position, node) = (game.position(), Node::new(game.position()));
        if position.players() == 2 && decided(&node).is_some() {
            break;
        }
        let found = (steps.len() + 1 >= opening).then(|| {
            let is_race = position.seats().all(|seat| position.walls_left(seat) == 0);
            let limits = Limits::nodes(if is_race { nodes / 4 } else { nodes });
            let budget = Budget::new(&limits, &never);
            let analysis =
                search_for(settings, net, &budget).run(&game, &mut table, random, &mut |_| {});
            let thousandths =
                analysis.best().chances.map(|chance| (chance * 1000.0).round() as u16);
            (favourites(&analysis), thousandths)
        });
        let played = match found {
            None if random.random_bool(0.5) => advance(position, random),
            None if random.random_bool(0.1) => random_move(position, random),
            Some(_) if random.random_bool(ACCIDENTS) => random_move(position, random),
            Some((favourites, _)) if position.can_finish() || !random.random_bool(HUNCHES) => {
                favourites.chosen()
            }
            _ => hunch(&mut evaluator, &node, random),
        };
        game.play(played).expect("every source gives legal moves");
        steps.push(Step { played, found });
    }
    Lesson { settings, steps }
}

/// A tree search has a share of visits for each move, which teaches more than its choice alone.
fn search_for<'a>(settings: Settings, net: &'a NeuralNet, budget: &'a Budget<'a>) -> Search<'a> {
    let (count, root_noise) =
        if settings.players() > 2 { (Favourites::MOST, 15.0) } else { (1, 3.0) };
    Search { count, style: Style { root_noise, ..Style::BEST }, ..Search::new(net, budget) }
}

fn favourites(analysis: &Analysis) -> Favourites {
    let mut favourites = Favourites::only(analysis.best().mv);
    let mut place = 0;
    for candidate in &analysis.candidates {
        // A move has its first visit whatever it is worth.
        let earned = candidate.attention - 1.0 / analysis.nodes.max(1) as f32;
        let share = (earned * 100.0).round() as u8;
        if share > 0 || place == 0 {
            favourites.0[place] = (candidate.mv, share.max(1));
            place += 1;
        }
    }
    favourites
}

/// A move drawn by the network's ratings, made flatter than they are.
fn hunch(evaluator: &mut Evaluator, node: &Node, random: &mut Random) -> Move {
    let moves = evaluator.all_ranked(node);
    let drawn = moves.choose_weighted(random, |ranked| (ranked.policy_cost as f32 / -130.0).exp());
    drawn.map_or_else(|_| node.position.time_out_move(), |ranked| ranked.mv)
}
