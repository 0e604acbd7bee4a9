//! Playing the games that a network learns from.

use std::sync::atomic::AtomicBool;

use rand::{RngExt, seq::IndexedRandom};

use super::{
    games::{Favourites, Lesson, Step},
    student::Student,
};
use crate::{
    ai::{
        Ai, Family, Kind, Level, Limits, Random,
        neural::{ALL_STRATEGISTS, Evaluator, NeuralNet},
        node::Node,
        runner,
        strategist::decided,
        tactics::{advance, random_move, winning_move},
    },
    rules::{Game, Move, RuleSet, Seat, Settings, SettingsError},
};

const MAX_TURNS: usize = 300;
/// How often a move is drawn from the network's ratings, and how often from all legal moves.
const HUNCHES: f64 = 0.06;
const ACCIDENTS: f64 = 0.01;
/// So many games have a long opening that squanders walls. Good play seldom runs out of them, so
/// a network would not learn from it what that costs.
const WILD_OPENINGS: f64 = 0.2;

/// Once a player has this chance, the searches are shorter.
const LOPSIDED_CHANCE: f32 = 0.95;
/// Beyond this chance, only a share of the games goes on.
const PLAIN_CHANCE: f32 = 0.985;
const PLAYED_OUT: f64 = 0.3;

/// So many games for three or four have guests. Among its equals alone, a network learns to leave
/// the leader to the others, and then loses to players who do not see to it.
const GAMES_WITH_GUESTS: f64 = 0.4;
/// Few guests are explorers, who take longer than all the rest of a game.
const GAMES_WITH_EXPLORERS: f64 = 0.25;
/// An explorer's playouts with walls in hand, and without.
const GUEST_PLAYOUTS: u64 = 1_200;
const WALKER_PLAYOUTS: u64 = 48;

/// The simpler AIs that play some seats of a game.
fn guests(settings: Settings, random: &mut Random) -> [Option<Ai>; 4] {
    let players = usize::from(settings.players());
    let has_guests = players > 2 && random.random_bool(GAMES_WITH_GUESTS);
    let kind = if random.random_bool(GAMES_WITH_EXPLORERS) { Kind::Explorer } else { Kind::Runner };
    let own = random.random_range(0..players);
    [0, 1, 2, 3].map(|seat| {
        let level = Level::new(random.random_range(6..=15)).unwrap_or(Level::MAX);
        let is_guest = has_guests && seat != own && seat < players && random.random_bool(0.75);
        is_guest.then(|| {
            let mut guest = Ai::new(kind, level, random.random());
            guest.set_threads(1);
            guest
        })
    })
}

/// Settings from a family, with the usual ones the likeliest.
fn settings(family: Family, random: &mut Random) -> Result<Settings, SettingsError> {
    let is_edge = family != Family::Classic && random.random_bool(0.75);
    let mut settings = Settings::new(if is_edge { RuleSet::Edge } else { RuleSet::Classic });
    if family == Family::Crowd {
        settings = settings.with_players(if random.random_bool(0.6) { 4 } else { 3 })?;
    }
    let mut odd_walls = if family == Family::Classic { 0.02 } else { 0.12 };
    if family != Family::Classic && random.random_bool(0.33) || Family::of(settings) != family {
        settings = settings.with_size(random.random_range(6..=12))?;
        odd_walls = 0.5;
    }
    if random.random_bool(odd_walls) {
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
    // They stand in for strategists here.
    Lesson { settings: game.settings(), manners: ALL_STRATEGISTS, steps }
}

/// A game of a network against itself, from a loose opening until its result is proven or plain.
pub(super) fn net_game(family: Family, net: &NeuralNet, nodes: u64, random: &mut Random) -> Lesson {
    let (mut game, mut steps) = (new_game(family, random), Vec::new());
    let mut guests = guests(game.settings(), random);
    let manners = guests.each_ref().map(|guest| guest.as_ref().map_or(Kind::Strategist, Ai::kind));
    let mut student = Student::new(net, game.position(), manners);
    let is_wild = random.random_bool(WILD_OPENINGS) && manners == ALL_STRATEGISTS;
    let opening = random.random_range(if is_wild { 12..=36 } else { 2..=14 });
    let mut opening_steps = [0.5; 4];
    if is_wild {
        opening_steps.fill_with(|| random.random_range(0.0..0.5));
    }
    let is_played_out = random.random_bool(PLAYED_OUT);
    let mut favourite_chance = 0.0;
    while game.outcome().is_none() && steps.len() < MAX_TURNS {
        let (position, node) = (game.position(), Node::without_key(game.position()));
        if let Some(mv) = winning_move(position) {
            let chances = Seat::ALL.map(|seat| u16::from(seat == position.turn()) * 1000);
            steps.push(Step { played: mv, found: Some((Favourites::only(mv), chances)) });
            break;
        }
        let is_plain = favourite_chance > PLAIN_CHANCE && !is_played_out;
        if is_plain || position.players() == 2 && decided(&node).is_some() {
            break;
        }
        let guests_move = guests[position.turn().index()].as_mut().and_then(|guest| {
            let has_walls = position.walls_left(position.turn()) > 0;
            let playouts = if has_walls { GUEST_PLAYOUTS } else { WALKER_PLAYOUTS };
            guest.choose(&game, &Limits::nodes(playouts), &AtomicBool::new(false))
        });
        let found = (steps.len() + 1 >= opening).then(|| {
            let visits = if favourite_chance > LOPSIDED_CHANCE { nodes / 3 } else { nodes };
            let (favourites, chances) = match guests_move {
                // Of a guest, the network learns what it does, not what it should do.
                Some(mv) => (Favourites::only(mv), student.glance(&node)),
                None => student.search(&node, u32::try_from(visits).unwrap_or(u32::MAX), random),
            };
            favourite_chance = chances.into_iter().fold(0.0, f32::max);
            (favourites, chances.map(|chance| (chance * 1000.0).round() as u16))
        });
        let played = guests_move.unwrap_or_else(|| match found {
            None if random.random_bool(opening_steps[position.turn().index()]) => {
                advance(position, random)
            }
            None if random.random_bool(0.1) => random_move(position, random),
            Some(_) if random.random_bool(ACCIDENTS) => random_move(position, random),
            Some((favourites, _)) if !random.random_bool(HUNCHES) => favourites.chosen(),
            _ => hunch(&mut student.evaluator, &node, random),
        });
        if found.is_some_and(|(favourites, _)| favourites.chosen() != played) {
            favourite_chance = 0.0;
        }
        game.play(played).expect("every source gives legal moves");
        student.play(played);
        steps.push(Step { played, found });
    }
    Lesson { settings: game.settings(), manners, steps }
}

/// A move drawn by the network's ratings, made flatter than they are.
fn hunch(evaluator: &mut Evaluator, node: &Node, random: &mut Random) -> Move {
    let moves = evaluator.all_ranked(node);
    let drawn = moves.choose_weighted(random, |ranked| ranked.odds(1.3));
    drawn.map_or_else(|_| node.position.time_out_move(), |ranked| ranked.mv)
}
