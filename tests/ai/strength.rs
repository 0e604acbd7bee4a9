//! Short matches at a fixed number of nodes, which catch a broken search or network.

use quoridor::{
    ai::Kind::{self, Explorer, Runner, Strategist},
    rules::{Game, RuleSet, Seat, Settings},
};

use super::{ai, classic, play_out};

/// The wins in twelve games of one AI, taking each seat in turn, against copies of another.
fn wins(settings: Settings, one: (Kind, u8), others: (Kind, u8), nodes: u64) -> usize {
    let seats: Vec<_> = settings.seats().collect();
    let is_won = |&number: &usize| {
        let own = seats[number % seats.len()];
        let pick = |&seat| if seat == own { one } else { others };
        let player = |((kind, level), seed)| ai(kind, level, seed);
        let mut ais: Vec<_> = seats.iter().map(pick).zip(number as u64 * 4..).map(player).collect();
        let game = play_out(Game::new(settings.with_repetition(true)), &mut ais, nodes);
        game.position().winner() == Some(own)
    };
    (0..12).filter(is_won).count()
}

#[test]
fn each_ai_beats_the_one_below_it() {
    for settings in [classic(), Settings::new(RuleSet::Edge)] {
        assert!(wins(settings, (Strategist, 10), (Explorer, 10), 400) >= 10, "{settings}");
    }
    assert!(wins(classic(), (Explorer, 10), (Runner, 10), 1_500) >= 8);
}

#[test]
fn the_strategist_beats_three_runners() {
    let settings = Settings::new(RuleSet::Edge).with_players(4).unwrap();
    assert!(wins(settings, (Strategist, 10), (Runner, 10), 1_000) >= 7);
}

#[test]
fn a_higher_level_beats_a_lower() {
    for (high, low) in [(4, 1), (7, 4)] {
        assert!(
            wins(classic(), (Strategist, high), (Strategist, low), 1_000) >= 9,
            "{high}, {low}"
        );
    }
}

#[test]
fn level_2_places_a_wall_in_nearly_every_game() {
    for settings in [classic(), Settings::new(RuleSet::Edge)] {
        let has_walled = |&seed: &u64| {
            let mut ais = [ai(Strategist, 2, seed), ai(Strategist, 1, seed + 100)];
            let game = play_out(Game::new(settings.with_repetition(true)), &mut ais, 1_000);
            game.position().walls_left(Seat::Blue) < settings.walls()
        };
        assert!((0..100).filter(has_walled).count() >= 95, "{settings}");
    }
}
