use super::{network::pair, *};
use crate::rules::{Game, RuleSet, Seat};

/// Both tokens are a step from winning, and Blue is to move.
fn race() -> Game {
    Game::from_text(Settings::new(RuleSet::Classic), "/ / a8 i2 / 0 0 / 1").unwrap()
}

fn hint(machine: &mut Machine) -> String {
    let found = |it: &Machine| it.app.view().analysis.advice.clone().filter(|it| it.is_complete);
    machine.until(found).found[0].best.mv.to_string()
}

#[test]
fn a_hint_is_the_winning_move() {
    let mut machine = Machine::new();
    machine.send(Command::Advise(Some(race())));
    assert_eq!(hint(&mut machine), "a9");
    machine.send(Command::Advise(None));
    assert_eq!(machine.app.view().analysis.advice, None);
}

#[test]
fn a_review_marks_a_missed_win_and_names_it() {
    let (mut machine, mut game) = (Machine::new(), race());
    for word in ["a7", "i1"] {
        game.play(word.parse().unwrap()).unwrap();
    }
    machine.send(Command::Review(Some(game)));
    let review =
        machine.until(|it| it.app.view().analysis.review.clone().filter(|it| it.is_complete));
    let [missed, taken] = &review.found[..] else { panic!("not one judgement a turn") };
    assert_eq!((missed.verdict, missed.best.to_string()), (Verdict::Blunder, "a9".into()));
    assert_eq!(taken.verdict, Verdict::Best);
}

#[test]
fn no_position_is_analysed_until_a_game_that_forbids_hints_is_over() {
    let (mut host, mut guest) = pair();
    guest.game(|game| !game.is_stopped);
    guest.send(Command::Advise(Some(race())));
    host.play("d2");
    guest.play("c5");
    host.play("d3");
    guest.has_moves("d2 c5 d3");
    let analysis = guest.app.view().analysis.clone();
    assert!(analysis.is_forbidden && analysis.advice.unwrap().found.is_empty());
    guest.send(Command::Resign(Seat::Red));
    assert_eq!(hint(&mut guest), "a9");
}
