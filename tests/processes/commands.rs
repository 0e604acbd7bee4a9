//! Commands that answer at once, and their messages for bad input.

use std::fs;

use crate::{AI, CLI, LOOPBACK, User};

#[test]
fn moves_and_perft_answer_for_any_game() {
    let user = User::new();
    assert_eq!(user.run("moves --size 6 --players 4 --walls 0 a1").1, "a2 a3 a4 a5 a6 pass");
    assert_eq!(user.run("perft 2 --rules classic").1, "16677");
    assert_eq!(user.run("perft 2").1, "29317");
    let boxed_in = "moves --rules classic --position '/ a1 / a1 a2 a3 e5 / 0 0 0 0 / 1'";
    assert_eq!(user.run(boxed_in).1, "pass");
    let shuffled = "perft 1 --rules classic --repetition on e2 e8 e1 e9 e2 e8 e1 e9";
    assert_eq!(user.run(shuffled).1, "131");
}

#[test]
fn bad_input_is_named_with_the_right_status() {
    let user = User::new();
    fs::write(user.file("bad.txt"), "e2 e8\ne5").unwrap();
    fs::write(user.file("other.txt"), "e8 e2 e6h").unwrap();
    fs::write(user.file("empty.qdr"), "").unwrap();
    fs::File::create(user.file("huge.qdr")).unwrap().set_len(9 << 20).unwrap();
    let cases = [
        ("moves --size 13", 2, "board size must be 6 to 12, not 13"),
        ("moves --walls -1", 2, "\"-1\" is not a number of walls"),
        ("moves --first green", 2, "has no Green seat"),
        (
            "moves --rules classic d1v e8 e1v e7 e2h",
            1,
            "move 5: e2h is illegal: it would leave Blue",
        ),
        ("moves zz", 1, "\"zz\" is not a move"),
        ("host --seats human", 2, "must be 2 to 4, not 1"),
        ("host --seats human,wizard", 2, "\"wizard\" is not a seat"),
        ("host --seats human,human --players 3", 2, "names 2 seats"),
        ("host --seats human,human --clock 2", 2, "5 to 600 seconds"),
        ("join 300.1.2.3", 2, "not an IP address"),
        ("join localhost:99999", 2, "not a port"),
        ("show ~/bad.txt", 1, "line 2: turn 3, \"e5\" by Blue, is illegal"),
        ("show ~/other.txt", 1, "pass --notation glendenning"),
        ("show ~/missing.qdr", 1, "cannot open"),
        ("show ~/empty.qdr", 1, "not a Quoridor save"),
        ("show ~/huge.qdr", 1, "larger than 8 MiB"),
    ];
    for (arguments, status, cause) in cases {
        let (found, output, errors) = user.run(arguments);
        assert!(found == status && errors.contains(cause), "{arguments}: {found} {errors}");
        assert_eq!(output, "", "{arguments}");
    }
}

#[test]
fn a_taken_port_and_an_empty_one_are_named() {
    let user = User::new();
    let mut first = user.cli(&format!("host --seats human,remote {LOOPBACK}"));
    let port = first.address().split('/').nth(4).unwrap().to_owned();
    let (status, _, errors) =
        user.run(&format!("host --seats human,remote --listen 127.0.0.1:{port}"));
    assert!(status == 1 && errors.contains("the port is in use"), "{errors}");
    first.kill();
    let (status, _, errors) = user.run(&format!("join 127.0.0.1:{port} {LOOPBACK}"));
    assert!(status == 1 && errors.contains("nothing is listening there"), "{errors}");
}

#[test]
fn joining_something_that_hosts_no_game_says_so() {
    let user = User::new();
    let relay = user.cli("relay --listen 127.0.0.1:0");
    let (status, _, errors) = user.run(&format!("join {} {LOOPBACK}", relay.address()));
    assert!(status == 1 && errors.contains("not hosting a Quoridor game"), "{errors}");
}

#[test]
fn both_executables_have_help_and_a_version() {
    for (program, flag) in [(CLI, "--help"), (CLI, "--version"), (AI, "--help"), (AI, "--version")]
    {
        let mut process = User::new().start(program, flag);
        assert_eq!(process.finish(), 0);
        assert!(process.output().join("\n").contains("quoridor-"), "{program} {flag}");
    }
}

#[test]
fn the_ai_speaks_the_engine_protocol() {
    let user = User::new();
    let mut ai = user.ai("--stdio --ai runner");
    ai.type_line("position text / / e8 a2 / 0 0 / 1\ngo movetime 50");
    assert_eq!(ai.line_with("bestmove"), "bestmove e9");
    ai.type_line("quit");
    assert_eq!(ai.finish(), 0);
}
