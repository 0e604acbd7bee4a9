//! Rules that need a game's history.

use quoridor::rules::{Game, MAX_TURNS, Move, Outcome, Seat, Token, perft};

use crate::{game, settings, written};

#[test]
fn the_third_occurrence_draws_only_when_the_rule_is_on() {
    let shuffle = "e2 e8 e1 e9 e2 e8 e1 e9";
    assert_eq!(game("repetition on", shuffle).outcome(), Some(Outcome::Repetition));
    assert_eq!(game("repetition on", shuffle).rewound(7).outcome(), None);
    assert_eq!(game("repetition off", shuffle).outcome(), None);
    assert_eq!(perft(game("repetition on", shuffle).position(), 1), 131);
}

#[test]
fn four_thousand_turns_draw() {
    let game = game("rules edge", &"pass ".repeat(MAX_TURNS));
    assert_eq!(game.outcome(), Some(Outcome::TurnLimit));
    assert_eq!(game.rewound(MAX_TURNS - 1).outcome(), None);
}

#[test]
fn a_resignation_waits_for_its_turn_while_others_play_on() {
    let mut game = game("players 3", "");
    game.resign(Seat::Green).unwrap();
    assert!(matches!(game.position().token(Seat::Green), Token::On(_)));
    game.play("e2".parse().unwrap()).unwrap();
    game.play("b5".parse().unwrap()).unwrap();
    assert_eq!(written(game.turns().iter().map(|turn| turn.mv)), "e2 b5 resign");
    assert_eq!(
        (game.position().token(Seat::Green), game.position().turn()),
        (Token::Gone, Seat::Blue)
    );
    game.resign(Seat::Red).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Won(Seat::Blue)));
    assert_eq!(game.rewound(3).outcome(), None);
    assert!(!game.rewound(1).is_playing(Seat::Green));
}

#[test]
fn a_boxed_in_token_can_only_pass() {
    let mut game =
        Game::from_text(settings("players 4"), "/ a1 / a1 a2 a3 e5 / 0 0 0 0 / 1").unwrap();
    assert_eq!(game.position().legal_moves(), [Move::Pass]);
    game.play(Move::Pass).unwrap();
    assert_eq!(game.position().to_string(), "/ a1 / a1 a2 a3 e5 / 0 0 0 0 / 2");
}

#[test]
fn a_route_is_as_long_as_the_distance() {
    let game = game("", "e1h e8 c1h");
    assert_eq!(written(game.position().route(Seat::Blue).iter().take(4)), "e1 f1 g1 g2");
    assert_eq!(game.position().route(Seat::Blue).len(), 11);
    assert_eq!(game.position().distance(Seat::Blue), Some(10));
}
