//! Killed processes and damaged saves, on loopback.

use std::{fs, thread, time::Duration};

use crate::{BLUE, LOOPBACK, RACE, RED, User, assert_result, moves, support::Process, type_all};

/// A host and a guest, four turns into the race.
fn under_way(host: &User, guest: &User, flags: &str) -> (Process, Process) {
    let flags = format!("--save ~/game.qdr {flags} {LOOPBACK}");
    let mut hosting = host.cli(&format!("host {RACE} --seats human,remote {flags}"));
    let mut joined = guest.cli(&format!("join {} {flags}", hosting.address()));
    type_all(&mut hosting, &BLUE[..2]);
    type_all(&mut joined, &RED[..2]);
    hosting.line_with("move 4");
    joined.line_with("move 4");
    (hosting, joined)
}

#[test]
fn with_the_host_killed_the_guest_hosts_its_save_and_the_game_finishes() {
    let (blue, red) = (User::new(), User::new());
    let (mut host, mut guest) = under_way(&blue, &red, "");
    host.kill();
    assert_result(&mut guest, "interrupted");
    guest.says("The connection to the host is lost");
    let mut host = red.cli(&format!("host --resume ~/game.qdr --seats remote,human {LOOPBACK}"));
    let join = format!("join {} {LOOPBACK}", host.address());
    let stranger = User::new();
    stranger.cli(&join).says("with no seat");
    let mut guest = blue.cli(&join);
    type_all(&mut guest, &BLUE[2..]);
    type_all(&mut host, &RED[2..]);
    assert_result(&mut host, "blue");
    assert_result(&mut guest, "blue");
    assert_eq!(moves(&host), moves(&guest));
}

#[test]
fn a_killed_guest_gets_its_seat_back_from_a_host_that_waits() {
    let (blue, red) = (User::new(), User::new());
    let (mut host, mut guest) = under_way(&blue, &red, "--wait");
    guest.kill();
    host.says("Play has stopped");
    type_all(&mut host, &BLUE[2..]);
    let mut guest = red.cli(&format!("join {} {LOOPBACK}", host.address()));
    type_all(&mut guest, &RED[2..]);
    assert_result(&mut host, "blue");
    assert_result(&mut guest, "blue");
}

#[test]
fn a_waiting_guest_finds_its_host_again_after_a_restart() {
    let (blue, red) = (User::new(), User::new());
    let (mut host, mut guest) = under_way(&blue, &red, "--wait");
    host.kill();
    guest.says("Play has stopped");
    let mut host = blue.cli(&format!("host --resume ~/game.qdr --listen {}", host.address()));
    type_all(&mut host, &BLUE[2..]);
    type_all(&mut guest, &RED[2..]);
    assert_result(&mut host, "blue");
    assert_result(&mut guest, "blue");
}

#[test]
fn a_lost_seat_can_be_given_to_an_ai() {
    let (blue, red) = (User::new(), User::new());
    let (mut host, mut guest) = under_way(&blue, &red, "--wait");
    let watcher = red.cli(&format!("join {} --spectate {LOOPBACK}", host.address()));
    watcher.line_with("move 4");
    guest.kill();
    host.says("Play has stopped");
    type_all(&mut host, &["give red runner:10", BLUE[2]]);
    host.line_with("move 6 red");
    watcher.says("The host has given Red's seat to Runner.");
    host.type_line("resign");
    assert_result(&mut host, "red");
    assert!(blue.show("~/game.qdr").contains("[Red \"Runner\"]"));
}

#[test]
fn a_kill_at_any_moment_loses_at_most_the_move_in_flight() {
    for round in 0..12 {
        let user = User::new();
        let mut host = user
            .cli(&format!("host --seats human,human --first blue --save ~/game.qdr {LOOPBACK}"));
        host.type_line(&"pass\n".repeat(3000));
        host.line_with("move 3 ");
        thread::sleep(Duration::from_micros(round * 1700));
        host.kill();
        host.finish();
        let saved =
            user.show("~/game.qdr").split_whitespace().filter(|word| *word == "pass").count();
        let shown = moves(&host).len();
        assert!(saved + 1 >= shown, "{shown} moves were shown, and {saved} saved");
    }
}

#[test]
fn a_damaged_save_is_named_kept_and_its_valid_part_offered() {
    let user = User::new();
    let mut host =
        user.cli(&format!("host {RACE} --seats human,human --save ~/game.qdr {LOOPBACK}"));
    type_all(&mut host, &["d2", "c5", "d3", "quit"]);
    host.finish();
    let mut bytes = fs::read(user.file("game.qdr")).unwrap();
    bytes.truncate(bytes.len() - 100);
    fs::write(user.file("game.qdr"), &bytes).unwrap();
    let (status, record, errors) = user.run("show ~/game.qdr");
    assert!(
        status == 1 && errors.contains("cut short") && record.ends_with("1. d2 c5"),
        "{errors}"
    );
    assert!(user.run(&format!("host --resume ~/game.qdr {LOOPBACK}")).2.contains("--valid-part"));
    let mut host =
        user.cli(&format!("host --resume ~/game.qdr --valid-part --save ~/game.qdr {LOOPBACK}"));
    host.type_line("resign");
    assert_result(&mut host, "red");
    assert_eq!(fs::read(user.file("game (2).qdr")).unwrap(), bytes);
}

#[test]
fn two_copies_in_one_folder_keep_their_colours_whichever_restarts_first() {
    let user = User::new();
    let mut host =
        user.cli(&format!("host {RACE} --seats human,remote --save ~/game.qdr {LOOPBACK}"));
    let address = host.address().split("/p2p/").next().unwrap().to_owned();
    let join = format!("join {address} --wait {LOOPBACK}");
    let mut guest = user.cli(&join);
    type_all(&mut host, &[BLUE[0], "quit"]);
    assert_result(&mut host, "interrupted");
    guest.kill();
    let mut guest = user.cli(&join);
    guest.type_line("help");
    guest.says("Type a move");
    let mut host = user.cli(&format!("host --resume ~/game.qdr --listen {address}"));
    type_all(&mut host, &BLUE[1..]);
    type_all(&mut guest, &RED);
    assert_result(&mut host, "blue");
    assert_result(&mut guest, "blue");
}

#[test]
fn a_save_file_that_cannot_be_written_sends_the_game_to_the_saves_folder() {
    let (blue, red) = (User::new(), User::new());
    fs::create_dir(blue.file("game.qdr")).unwrap();
    let (mut host, mut guest) = under_way(&blue, &red, "--wait");
    guest.kill();
    host.says("Play has stopped");
    type_all(&mut host, &[BLUE[2], "quit"]);
    assert_result(&mut host, "interrupted");
    host.says("not an ordinary file");
    let saved = fs::read_dir(blue.file("saves")).unwrap().next().unwrap().unwrap().path();
    assert!(blue.show(saved.to_str().unwrap()).ends_with("d3 c4"));
}
