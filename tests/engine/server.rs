//! A built-in AI as an engine.

use std::io::Cursor;

use quoridor::{
    ai::{Ai, Kind, Level},
    engine::serve_builtin,
};

/// What the strategist says to some input.
fn talk(input: impl Into<Vec<u8>>) -> Vec<String> {
    let (ai, mut output) = (Ai::new(Kind::Strategist, Level::MAX, 1), Vec::new());
    serve_builtin(ai, Cursor::new(input.into()), &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

#[test]
fn a_whole_exchange_is_answered_in_order() {
    let lines = talk(
        "hello\nnewgame rules classic size 9 players 2 walls 0 first blue\nisready\n\
         position startpos moves e2 e8\nlegal\ngo depth 2\n",
    );
    assert_eq!(lines[..4], ["id name Strategist", "hellook", "readyok", "legalmoves d2 e1 e3 f2"]);
    assert!(lines[4].starts_with("info depth ") && lines[4].contains(" pv "), "{lines:?}");
    assert!(lines.last().unwrap().starts_with("bestmove "));
}

#[test]
fn each_kind_of_limit_ends_in_one_move() {
    for go in ["go nodes 500", "go depth 3", "go movetime 5", "go infinite\nstop", "go infinite"] {
        let lines = talk(format!("position text  / / e4 e6 / 3 3 / 2 moves e5\n{go}\n"));
        assert_eq!(lines.iter().filter(|line| line.starts_with("bestmove ")).count(), 1, "{go}");
    }
}

#[test]
fn stop_is_heard_behind_other_lines_which_are_then_answered_in_order() {
    let mut lines = talk("go movetime 3600000\nhello\nisready\nstop\n");
    lines.retain(|line| !line.starts_with("info "));
    assert!(lines[0].starts_with("bestmove "));
    assert_eq!(lines[1..], ["id name Strategist", "hellook", "readyok"]);
}

#[test]
fn a_bad_line_is_named_and_the_position_is_kept() {
    let long = "x".repeat(70_000);
    let cases = [
        ("position startpos moves e2 e2", "move 2, e2, is illegal"),
        ("position startpos moves zebra", "\"zebra\" is not a move"),
        ("position", "position startpos"),
        ("newgame size 13", "6 to 12"),
        ("newgame size", "needs a value"),
        ("go depth -1", "not a whole number"),
        ("go quickly", "not a limit"),
        (&long, "64 KiB"),
    ];
    for (line, cause) in cases {
        let lines = talk(format!("newgame walls 0\nposition startpos moves e2\n{line}\nlegal\n"));
        assert!(lines[0].starts_with("error ") && lines[0].contains(cause), "{lines:?}");
        assert_eq!(lines[1..], ["legalmoves d9 e8 f9"]);
    }
}

#[test]
fn unknown_lines_marks_and_windows_line_ends_do_no_harm() {
    assert_eq!(
        talk(&b"\xef\xbb\xbfisready\r\n\xff\xfe\n\nsetoption x\nisready\r\n"[..]),
        ["readyok"; 2]
    );
}

#[test]
fn a_finished_game_has_no_move() {
    let lines = talk("position text  / / e8 a5 / 0 0 / 1 moves e9\ngo\nlegal\n");
    assert_eq!(lines, ["error the game is over", "legalmoves"]);
}
