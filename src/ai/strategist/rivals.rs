//! Telling from their moves how the rivals in a game for three or four play.

use crate::{
    ai::{
        Kind,
        neural::{ALL_STRATEGISTS, Evaluator, Manners, NeuralNet, Ranked},
        node::Node,
    },
    rules::{Game, Move, Position, Seat, with_wide_vectors},
};

/// Only so many of the latest turns of rivals with walls in hand are looked at.
const TURNS: usize = 60;
/// No one move counts for more against a manner, since anyone may slip.
const MAX_SURPRISE: f32 = 4.0;
/// What the moves must show before a rival is taken for less than a strategist. With less doubt,
/// strong rivals are often mistaken for weak ones, and the mover's chance is overstated.
const BENEFIT_OF_DOUBT: f32 = 3.0;

/// For each of the mover's rivals, the manner under which the network finds its moves likeliest.
pub(super) fn manners(net: &NeuralNet, game: &Game) -> Manners {
    let (own, mut manners) = (game.position().turn(), ALL_STRATEGISTS);
    if game.position().players() == 2 {
        return manners;
    }
    let (turns, mut least) = (telling_turns(game), [f32::MAX; 4]);
    for &manner in Kind::ALL {
        let supposed = Seat::ALL.map(|seat| if seat == own { Kind::Strategist } else { manner });
        let mut evaluator = Evaluator::among(net, game.position(), supposed);
        let mut surprises = [if manner == Kind::Strategist { 0.0 } else { BENEFIT_OF_DOUBT }; 4];
        for (node, mv) in &turns {
            surprises[node.position.turn().index()] += surprise(&mut evaluator, node, *mv);
        }
        for seat in 0..surprises.len() {
            if surprises[seat] < least[seat] {
                (manners[seat], least[seat]) = (manner, surprises[seat]);
            }
        }
    }
    manners
}

/// The rivals' latest moves. Without walls, all players walk alike.
fn telling_turns(game: &Game) -> Vec<(Node, Move)> {
    let is_telling = |position: &Position| {
        position.turn() != game.position().turn() && position.walls_left(position.turn()) > 0
    };
    let turns: Vec<_> =
        game.positions().zip(game.turns()).filter(|(position, _)| is_telling(position)).collect();
    let latest = turns.iter().rev().take(TURNS);
    latest.map(|(position, turn)| (Node::without_key(position), turn.mv)).collect()
}

/// How unlikely the network finds a move: the logarithm of 1 over its chance.
fn surprise(evaluator: &mut Evaluator, node: &Node, mv: Move) -> f32 {
    let mut moves = Vec::new();
    with_wide_vectors(
        #[inline(always)]
        |v| {
            evaluator.look_at(v, node);
            evaluator.rank(v, node, (MAX_SURPRISE * 100.0) as i32, &mut moves);
        },
    );
    let odds = |ranked: &Ranked| ranked.odds(1.0);
    let played = moves.iter().find(|ranked| ranked.mv == mv).map_or(0.0, odds);
    (moves.iter().map(odds).sum::<f32>() / played).ln().min(MAX_SURPRISE)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::{
        ai::{Ai, Family, Level, Limits},
        rules::{RuleSet, Settings},
    };

    #[test]
    fn runners_and_strategists_are_told_apart() {
        let kinds = [Kind::Strategist, Kind::Runner, Kind::Strategist, Kind::Runner];
        let mut recognised = [0; 4];
        for seed in 0..12 {
            let mut game = Game::new(Settings::new(RuleSet::Edge).with_players(4).unwrap());
            while game.turns().len() < 40 && game.outcome().is_none() {
                let mut ai = Ai::new(kinds[game.position().turn().index()], Level::MAX, seed);
                ai.set_threads(1);
                let mv = ai.choose(&game, &Limits::nodes(100), &AtomicBool::new(false));
                game.play(mv.unwrap()).unwrap();
            }
            let found = manners(Family::Crowd.net(), &game);
            for seat in 0..4 {
                recognised[seat] += usize::from(found[seat] == kinds[seat]);
            }
        }
        assert!(recognised.iter().all(|&games| games >= 9), "{recognised:?}");
    }
}
