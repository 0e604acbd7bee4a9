//! Game clocks, handicaps, premoves, draws, pauses and rematches in a terminal.

use crate::{BLUE, LOOPBACK, RACE, RED, User, assert_result, moves, support::Process, type_all};

fn pair(blue: &User, red: &User, game: &str, both: &str) -> (Process, Process) {
    let host = blue.cli(&format!("host {RACE} {game} --seats human,remote {both} {LOOPBACK}"));
    let guest = red.cli(&format!("join {} {both} {LOOPBACK}", host.address()));
    (host, guest)
}

#[test]
fn a_clock_or_a_handicap_that_is_out_of_range_is_wrong_usage() {
    let cases = [
        ("--time 0.2+0", "15 seconds to 3 hours"),
        ("--time 181+0", "15 seconds to 3 hours"),
        ("--time 5+181", "0 to 180 seconds a move"),
        ("--time 5", "MINUTES+SECONDS"),
        ("--time -5+3", "MINUTES+SECONDS"),
        ("--time inf+0", "MINUTES+SECONDS"),
        ("--time 5+3,1+0,1+0", "3 values for 2 players"),
        ("--walls 10,145", "0 to 144"),
        ("--walls 10,", "not a number of walls"),
    ];
    for (flag, cause) in cases {
        let (status, _, errors) =
            User::new().run(&format!("host --seats human,human {flag} {LOOPBACK}"));
        assert!(status == 2 && errors.contains(cause), "{flag}: {status}, {errors}");
    }
}

#[test]
fn a_guest_runs_out_of_time_and_both_records_keep_the_clock_and_the_handicaps() {
    let (blue, red) = (User::new(), User::new());
    let (mut host, mut guest) =
        pair(&blue, &red, "--time 5+3,0.25+0 --walls 10,2", "--save ~/game.qdr");
    host.type_line("d2");
    guest.close_input();
    assert_result(&mut host, "blue");
    assert_result(&mut guest, "blue");
    guest.says("Red 0:00.0");
    guest.says("Red has run out of time.");
    let record = red.show("~/game.qdr");
    assert_eq!(record, blue.show("~/game.qdr"));
    let parts = [
        "[Position \"/ / d1 c6 / 10 2 / 1\"]",
        "[TimeControl \"300+3\"]\n[RedTimeControl \"15+0\"]\n[Result \"1-0\"]\n[Termination \"time\"]",
        "1. d2 {[%clk 0:",
        "resign {[%clk 0:00:00]}",
    ];
    for part in parts {
        assert!(record.contains(part), "no {part} in {record}");
    }
    std::fs::write(red.file("game.txt"), &record).unwrap();
    assert_eq!(red.show("~/game.txt"), record);
}

#[test]
fn a_premove_is_shown_and_cancelled_and_a_pause_and_a_draw_are_asked_for() {
    let (blue, red) = (User::new(), User::new());
    let (mut host, mut guest) = pair(&blue, &red, "--time 60+0", "");
    guest.type_line("b6");
    guest.says("Premove: b6 waits");
    type_all(&mut guest, &["cancel", "c5"]);
    guest.says("Premove: c5 waits");
    host.type_line("d2");
    host.line_with("move 2 red c5");

    guest.type_line("pause");
    host.says("Guest asks for a pause. Type yes or no");
    host.type_line("yes");
    host.says("The game is paused.");
    type_all(&mut host, &["d3", "resume"]);
    guest.says("Player 1 is ready to play on.");
    assert_eq!(moves(&host).len(), 2);
    guest.type_line("resume");
    guest.line_with("move 3 blue d3");

    host.type_line("draw");
    guest.says("Player 1 offers a draw. Type yes or no");
    guest.type_line("no");
    host.says("The draw was declined.");
    type_all(&mut guest, &["c4", "draw"]);
    host.says("Guest offers a draw. Type yes or no");
    host.type_line("yes");
    assert_result(&mut host, "draw");
    assert_result(&mut guest, "draw");
}

#[test]
fn a_script_for_a_shared_board_can_end_in_a_draw() {
    let user = User::new();
    let mut host = user.cli(&format!("host {RACE} --seats human,human {LOOPBACK}"));
    type_all(&mut host, &["d2", "c5", "draw", "yes"]);
    host.close_input();
    assert_result(&mut host, "draw");
    assert_eq!(moves(&host).len(), 2);
}

#[test]
fn terminals_that_stay_play_a_rematch_and_print_the_score() {
    let (blue, red) = (User::new(), User::new());
    let (mut host, mut guest) = pair(&blue, &red, "", "--rematch");
    type_all(&mut host, &BLUE);
    type_all(&mut guest, &RED);
    type_all(&mut guest, &["rematch", "c5"]);
    host.says("Guest asks for a rematch.");
    type_all(&mut host, &["rematch", "resign"]);
    guest.line_with("score blue 1 red 1 draws 0");
    guest.type_line("quit");
    for process in [&mut host, &mut guest] {
        assert_eq!(process.finish(), 0, "{}", process.transcript());
        let output = process.output();
        let ending = [
            "result blue",
            "score blue 1 red 0 draws 0",
            "move 1 red c5",
            "move 2 blue resign",
            "result red",
            "score blue 1 red 1 draws 0",
        ];
        assert_eq!(output[output.len() - 6..], ending);
    }
}

#[test]
fn ais_are_watched_a_step_at_a_time_and_finish_on_the_clock() {
    let user = User::new();
    let flags = "--seats runner,strategist --time 0.25+0 --pace 60000";
    let mut host = user.cli(&format!("host {RACE} {flags} {LOOPBACK}"));
    type_all(&mut host, &["step", "step"]);
    host.line_with("move 2");
    host.says("Type step or resume.");
    assert_eq!(moves(&host).len(), 2);
    type_all(&mut host, &["pace 0", "resume"]);
    assert_eq!(host.finish(), 0, "{}", host.transcript());
    assert!(!host.errors().contains("run out of time"), "{}", host.transcript());
}
