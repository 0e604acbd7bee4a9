//! Every refusal names its cause.

use quoridor::rules::{Game, Position, RuleSet, Settings};

use crate::{game, settings};

#[test]
fn each_illegal_move_has_its_own_reason() {
    let (edge, facing) = ("rules edge size 6", "e2 e8 e3 e7 e4 e6 e5");
    let cases = [
        ("", "", "j1", "OffTheBoard(j1)"),
        ("", "", "e1", "AlreadyThere(e1)"),
        ("", "", "e3", "OutOfReach(e3)"),
        ("", "", "d2", "OutOfReach(d2)"),
        ("", "d1h e8", "e2", "WallInTheWay(d1h)"),
        ("", facing, "e5", "Occupied { space: e5, seat: Blue }"),
        ("", facing, "d5", "MustJumpStraight(e4)"),
        ("", "e2 e8 e3 e7 e4 e6 e5 e4h a1h", "e4", "WallInTheWay(e4h)"),
        ("", "", "out", "NoLeaving"),
        ("", "", "pass", "MustMove"),
        ("", "", "i1h", "WallOffTheBoard(i1h)"),
        ("", "e3h", "f3h", "Overlaps(e3h)"),
        ("", "e3h", "e3h", "Overlaps(e3h)"),
        ("", "e3h", "e3v", "Crosses(e3h)"),
        ("", "d1v e8 e1v e7", "e2h", "SealsOff(Blue)"),
        ("walls 0", "", "a1h", "NoWallsLeft(Blue)"),
        (edge, "", "a2", "MustEnterAtHome(South)"),
        (edge, "a2h b1v", "a1", "DeadEnd(a1)"),
        (edge, "a1 f6", "out", "NotAtGoal(North)"),
        (edge, "c1 c6 c2 pass c3 pass c4 pass c5 c5h", "out", "WallInTheWay(c5h)"),
        (edge, "a1 f6 a2 f5 a3 f4 a4 f3 a5 f2 a6 f1 out", "pass", "GameOver"),
    ];
    for (settings, moves, word, reason) in cases {
        let mut game = game(settings, moves);
        let before = game.clone();
        assert_eq!(format!("{:?}", game.play(word.parse().unwrap()).unwrap_err()), reason);
        assert_eq!(game, before);
    }
}

#[test]
fn settings_out_of_range_are_named() {
    let cases = [
        ("size", "13", "6 to 12, not 13"),
        ("size", "-1", "\"-1\" is not a board size"),
        ("players", "5", "2 to 4, not 5"),
        ("walls", "145", "0 to 144, not 145"),
        ("clock", "4", "5 to 600 seconds, not 4"),
        ("first", "green", "no Green seat"),
        ("rules", "chess", "edge or classic"),
    ];
    for (name, value, message) in cases {
        let error = Settings::from_words(RuleSet::Edge, &[(name, value)]).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn impossible_positions_are_refused() {
    let cases = [
        ("d4e4 / / e1 e9 / 9 9 / 1", "overlap the wall d4h"),
        ("d4 / d4 / e1 e9 / 9 9 / 1", "cross the wall d4h"),
        ("/ / e5 e5 / 9 9 / 1", "two tokens stand on e5"),
        ("e2 / d1e1 / e1 e9 / 9 9 / 1", "Blue has no route"),
        ("/ / e9 e8 / 9 9 / 2", "Blue has already won"),
        ("/ / - e9 / 9 9 / 1", "every token is on the board"),
        ("/ / e1 e9 / 9 / 1", "1 wall counts for 2 players"),
        ("/ / e1 e9 / 9 9 / 3", "one of the players"),
        ("é4 / / e1 e9 / 9 9 / 1", "the place of a wall"),
        ("e1 e9", "five parts"),
    ];
    for (text, message) in cases {
        let error = Position::from_text(settings(""), text).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    let text = "d4f4e7 / a2a8 / e4 e6 a4 h6 / 4 3 5 3 / 3";
    assert_eq!(Game::from_text(settings("players 4"), text).unwrap().position().to_string(), text);
}
