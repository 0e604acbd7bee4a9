//! What every AI does, whatever its strength.

use std::{collections::HashSet, sync::atomic::AtomicBool, time::Duration};

use quoridor::{
    ai::{Kind, Limits},
    rules::{Game, Move, Passing, RuleSet, Seat, Settings},
};

use super::{ai, choose, classic, play_out, played};

#[test]
fn every_size_rule_set_and_number_of_players_is_played_to_a_win() {
    for (seed, size) in (0..).zip(6..=12) {
        for (rules, players) in
            [RuleSet::Edge, RuleSet::Classic].map(|r| [(r, 2), (r, 3), (r, 4)]).concat()
        {
            let settings =
                Settings::new(rules).with_size(size).unwrap().with_players(players).unwrap();
            let mut ais =
                [0, 1, 2, 3].map(|seat| ai(Kind::ALL[(seed as usize + seat) % 3], 10, seed));
            let game = play_out(Game::new(settings), &mut ais, 60);
            assert!(game.position().winner().is_some(), "{settings}");
        }
    }
}

#[test]
fn games_with_no_walls_or_the_most_walls_end() {
    for (walls, players) in [(0, 2), (0, 4), (144, 2), (144, 3)] {
        let settings = Settings::new(RuleSet::Edge).with_size(7).unwrap().with_players(players);
        let settings = settings.unwrap().with_walls(walls).unwrap().with_passing(Passing::Stuck);
        let mut ais = [Kind::Strategist, Kind::Explorer]
            .repeat(2)
            .into_iter()
            .map(|kind| ai(kind, 10, 1))
            .collect::<Vec<_>>();
        assert!(play_out(Game::new(settings), &mut ais, 60).position().winner().is_some());
    }
}

#[test]
fn play_goes_on_after_resignations() {
    let mut game = Game::new(classic().with_players(4).unwrap());
    game.play(Move::Resign).unwrap();
    game.resign(Seat::Yellow).unwrap();
    let mut ais = [Kind::Runner, Kind::Strategist, Kind::Explorer].map(|kind| ai(kind, 10, 1));
    let winner = play_out(game, &mut ais, 200).position().winner();
    assert!(matches!(winner, Some(Seat::Red | Seat::Green)));
}

#[test]
fn a_stand_off_among_four_ends_without_the_rule_of_repetition() {
    let moves = "resign b5 e8 resign c5 e7 d5 e6 d6 h5v f6 e5 e4h d5 c4h g6h a4h e5 f5v e6h e6 d6 \
                 c6v d7 d6 d8v";
    let game = played(Game::new(classic().with_players(4).unwrap()), moves);
    let mut ais = [Kind::Runner, Kind::Strategist, Kind::Explorer].map(|kind| ai(kind, 10, 1));
    let game = play_out(game, &mut ais, 200);
    assert!(game.position().winner().is_some() && game.turns().len() < 200);
}

#[test]
fn every_level_takes_a_win() {
    let edge = Game::from_text(Settings::new(RuleSet::Edge), " / / e9 e10 / 5 5 / 1").unwrap();
    let classic = Game::from_text(classic(), " / / e8 a2 / 5 5 / 1").unwrap();
    for (&kind, level) in Kind::ALL.iter().flat_map(|kind| (1..=10).map(move |level| (kind, level)))
    {
        assert_eq!(choose(&mut ai(kind, level, 1), &edge, 100), Move::Out);
        assert_eq!(choose(&mut ai(kind, level, 1), &classic, 100).to_string(), "e9");
    }
}

#[test]
fn a_forced_move_needs_no_limit() {
    let settings = classic().with_players(4).unwrap();
    let game = Game::from_text(settings, " / a1 / a1 a2 a3 e5 / 0 5 5 5 / 1").unwrap();
    for &kind in Kind::ALL {
        let mv = ai(kind, 10, 1).choose(&game, &Limits::infinite(), &AtomicBool::new(false));
        assert_eq!(mv, Some(Move::Pass));
    }
}

#[test]
fn a_stopped_or_starved_search_still_gives_a_legal_move() {
    let starved = [Limits::nodes(0), Limits::depth(0), Limits::movetime(Duration::ZERO)];
    let cases =
        starved.map(|limits| (limits, false)).into_iter().chain([(Limits::infinite(), true)]);
    for (limits, is_stopped) in cases {
        for (players, &kind) in
            [2, 4].into_iter().flat_map(|n| Kind::ALL.iter().map(move |k| (n, k)))
        {
            let (game, mut ai) =
                (Game::new(classic().with_players(players).unwrap()), ai(kind, 10, 1));
            ai.set_threads(3);
            let mv = ai.choose(&game, &limits, &AtomicBool::new(is_stopped)).unwrap();
            assert_eq!(game.check(mv), Ok(()));
        }
    }
}

#[test]
fn a_turn_clock_ends_a_search_that_has_no_other_limit() {
    let game = Game::new(classic().with_clock(Some(5)).unwrap());
    let mv =
        ai(Kind::Strategist, 10, 1).choose(&game, &Limits::infinite(), &AtomicBool::new(false));
    assert_eq!(game.check(mv.unwrap()), Ok(()));
}

#[test]
fn a_threat_to_win_is_walled_off_on_any_number_of_threads() {
    let game = Game::from_text(classic(), "c1 / b2 / a7 e2 / 4 0 / 1").unwrap();
    for (kind, threads) in [Kind::Explorer, Kind::Strategist].map(|k| [(k, 1), (k, 4)]).concat() {
        let (mut ai, mut next) = (ai(kind, 10, 1), game.clone());
        ai.set_threads(threads);
        next.play(choose(&mut ai, &game, 20_000)).unwrap();
        assert!(next.position().distance(Seat::Red) > Some(1), "{kind} on {threads}");
    }
}

#[test]
fn the_leader_and_the_loser_both_walk_straight_on() {
    let game = Game::from_text(Settings::new(RuleSet::Edge), " / / a6 j10 / 3 0 / 1").unwrap();
    for &kind in Kind::ALL {
        let game = play_out(game.clone(), &mut [ai(kind, 10, 1), ai(kind, 10, 2)], 2_000);
        assert_eq!(game.position().winner(), Some(Seat::Blue));
        for (before, turn) in game.positions().zip(game.turns()) {
            let mut after = before;
            after.play(turn.mv).unwrap();
            let gains = after.distance(turn.seat) < before.distance(turn.seat);
            assert!(
                gains || matches!(turn.mv, Move::Wall(_)),
                "{kind} played {} in {before}",
                turn.mv
            );
        }
    }
}

fn opening(kind: Kind, seed: u64) -> Vec<Move> {
    let (mut game, mut ai) = (Game::new(classic()), ai(kind, 10, seed));
    for _ in 0..10 {
        game.play(choose(&mut ai, &game, 1_000)).unwrap();
    }
    game.turns().iter().map(|turn| turn.mv).collect()
}

#[test]
fn openings_vary_with_the_seed_and_only_with_it() {
    for &kind in Kind::ALL {
        assert_eq!(opening(kind, 3), opening(kind, 3));
        let openings: HashSet<_> = (0..10).map(|seed| opening(kind, seed)).collect();
        assert!(openings.len() >= 2, "{kind}");
    }
}
