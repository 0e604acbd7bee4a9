//! The built-in AIs, through the public API and the command line.

mod calibration;
mod commands;
mod conduct;
mod engine;
mod judgement;
mod strength;

use std::sync::atomic::AtomicBool;

use quoridor::{
    ai::{Ai, Kind, Level, Limits},
    rules::{Game, Move, RuleSet, Settings},
};

fn classic() -> Settings {
    Settings::new(RuleSet::Classic)
}

fn ai(kind: Kind, level: u8, seed: u64) -> Ai {
    let mut ai = Ai::new(kind, Level::new(level).unwrap(), seed);
    ai.set_threads(1);
    ai
}

fn choose(ai: &mut Ai, game: &Game, nodes: u64) -> Move {
    ai.choose(game, &Limits::nodes(nodes), &AtomicBool::new(false)).unwrap()
}

fn played(mut game: Game, moves: &str) -> Game {
    for word in moves.split_whitespace() {
        game.play(word.parse().unwrap()).unwrap();
    }
    game
}

/// Plays to the end with an AI for each seat, and fails on an illegal move.
fn play_out(mut game: Game, ais: &mut [Ai], nodes: u64) -> Game {
    while game.outcome().is_none() {
        let mv = choose(&mut ais[game.position().turn().index()], &game, nodes);
        game.play(mv).unwrap_or_else(|why| panic!("{mv} in {}: {why}", game.position()));
    }
    game
}
