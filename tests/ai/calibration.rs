//! Whether the strategist's chances come true, in games against itself that it has not learned from.

use std::{collections::HashSet, sync::atomic::AtomicBool};

use quoridor::{
    ai::{Kind, Limits},
    rules::{Game, RuleSet, Settings},
};

use super::{ai, choose, classic};

/// The chances that were stated within one band of ten points, and how those games ended.
#[derive(Clone, Copy, Default)]
struct Band {
    count: f64,
    stated: f64,
    won: f64,
}

impl Band {
    /// In points.
    fn excess(&self) -> f64 {
        100.0 * (self.stated - self.won) / self.count
    }
}

/// Where a few rounds between weak players have led, unless to a win. Those moves are
/// forgotten, since the strategist would expect more of their kind.
fn opening(settings: Settings, seed: u64) -> Option<Game> {
    let (mut game, mut opener) = (Game::new(settings), ai(Kind::Strategist, 3, seed));
    for _ in 0..(4 + seed % 5) * u64::from(settings.players()) {
        game.play(choose(&mut opener, &game, 100)).unwrap();
        if game.outcome().is_some() {
            return None;
        }
    }
    Some(Game::from_text(settings.with_repetition(true), &game.position().to_string()).unwrap())
}

/// The bands of the players who were waiting, then of the one to move.
fn bands(settings: Settings, games: usize, nodes: u64) -> [[Band; 10]; 2] {
    let (mut bands, never) = ([[Band::default(); 10]; 2], AtomicBool::new(false));
    let (players, mut seen) = (usize::from(settings.players()), HashSet::new());
    // An opening that came up again would be played out alike.
    let is_new = |game: &Game| seen.insert(game.position().to_string());
    for mut game in (0..).filter_map(|seed| opening(settings, seed)).filter(is_new).take(games) {
        let (mut judge, mut stated) = (ai(Kind::Strategist, 10, 0), Vec::new());
        while game.outcome().is_none() {
            let analysis = judge.analyse(&game, 1, &Limits::nodes(nodes), &never, |_| {}).unwrap();
            stated.push((game.position().turn(), analysis.best().chances));
            game.play(analysis.best().mv).unwrap();
        }
        for (mover, chances) in stated {
            for seat in settings.seats() {
                let chance = f64::from(chances[seat.index()]);
                let band =
                    &mut bands[usize::from(seat == mover)][((chance * 10.0) as usize).min(9)];
                band.count += 1.0;
                band.stated += chance;
                band.won += match game.position().winner() {
                    Some(winner) => f64::from(winner == seat),
                    None => 1.0 / players as f64,
                };
            }
        }
    }
    bands
}

/// Prints each band's excess of stated chance over wins, and gives the largest.
pub fn widest_gap(settings: Settings, games: usize, nodes: u64) -> f64 {
    let bands = bands(settings, games, nodes);
    println!("{settings}");
    for (name, row) in ["waiting", "to move"].iter().zip(&bands) {
        let cells = row.map(|band| format!("{:+.1} of {}", band.excess(), band.count));
        println!("{name}: {}", cells.join(", "));
    }
    bands.as_flattened().iter().map(|band| band.excess().abs()).fold(0.0, f64::max)
}

#[test]
#[ignore = "it plays for about twenty minutes in a release build"]
fn stated_chances_come_true() {
    let edge = |players| Settings::new(RuleSet::Edge).with_players(players).unwrap();
    let runs = [(classic(), 2_000), (edge(2), 2_000), (edge(3), 300), (edge(4), 300)];
    let gaps = runs.map(|(settings, nodes)| widest_gap(settings, 2_000, nodes));
    assert!(gaps.iter().all(|&gap| gap < 5.0), "{gaps:?}");
}
