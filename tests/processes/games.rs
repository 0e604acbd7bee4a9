//! Whole games on loopback.

use std::fs;

use crate::{AI, BLUE, LOOPBACK, RACE, RED, User, assert_result, moves, type_all};

/// A save less its owner and checksum: the signed log itself.
fn log_bytes(user: &User, name: &str) -> Vec<u8> {
    let bytes = fs::read(user.file(name)).unwrap();
    let first_entry = bytes.windows(6).position(|window| window == b"\x65entry").unwrap();
    bytes[first_entry..bytes.len() - 32].to_vec()
}

#[test]
fn four_processes_play_four_seats_and_hold_the_same_log() {
    let user = User::new();
    let game = "--rules classic --size 7 --walls 0 --first blue";
    let mut host = user
        .cli(&format!("host {game} --seats human,remote,remote,remote --save ~/0.qdr {LOOPBACK}"));
    let (tcp, quic) = (host.address(), host.line_with("/quic-v1").replace("listening ", ""));
    let by_name = format!("localhost:{}", tcp.split('/').nth(4).unwrap());
    let mut players = Vec::new();
    for (number, (address, colour)) in
        (1..).zip([(&tcp, "Red"), (&quic, "Green"), (&by_name, "Yellow")])
    {
        players.push(user.cli(&format!("join {address} --save ~/{number}.qdr {LOOPBACK}")));
        if colour != "Yellow" {
            players[number - 1].says(&format!("seated as {colour}"));
        }
    }
    type_all(&mut host, &["d2", "d3", "d4", "d5", "d6", "d7"]);
    type_all(&mut players[0], &["a5", "a4", "a5", "a4", "a5"]);
    type_all(&mut players[1], &["c7", "b7", "c7", "b7", "c7"]);
    type_all(&mut players[2], &["g5", "resign"]);
    assert_result(&mut host, "blue");
    assert_eq!(moves(&host)[..2], ["move 1 blue d2", "move 2 red a5"]);
    for (number, player) in (1..).zip(&mut players) {
        assert_result(player, "blue");
        assert_eq!(moves(player), moves(&host));
        assert_eq!(log_bytes(&user, &format!("{number}.qdr")), log_bytes(&user, "0.qdr"));
    }
}

#[test]
fn a_hotseat_game_survives_bad_moves_a_quit_and_a_resumption() {
    let user = User::new();
    let mut first =
        user.cli(&format!("host {RACE} --seats human,human --save ~/game.qdr {LOOPBACK}"));
    type_all(&mut first, &["d2", "c3", "nonsense", "c5", "d3", "quit"]);
    assert_result(&mut first, "interrupted");
    first.says("c3 is illegal: c3 is out of reach");
    first.says("\"nonsense\" is not a move");
    let resume = format!("host --resume ~/game.qdr {LOOPBACK}");
    let mut second = user.cli(&resume);
    type_all(&mut second, &["c4", "d4", "a1h", "undo", "quit"]);
    assert_result(&mut second, "interrupted");
    assert!(!second.errors().contains("error"), "quitting is no error{}", second.transcript());
    let mut third = user.cli(&format!("{resume} --save ~/end.qdr"));
    type_all(&mut third, &["c3", "d5", "c2", "d6"]);
    assert_result(&mut third, "blue");
    assert_eq!(moves(&third).len(), 9);
    assert_eq!(user.run(&format!("host --resume ~/end.qdr {LOOPBACK}")).1, "result blue");
}

#[test]
fn an_ai_with_no_address_finds_a_lobby_whichever_starts_first() {
    for is_ai_first in [true, false] {
        let user = User::new();
        let start_ai = || user.ai(&format!("--ai runner --once {LOOPBACK}"));
        let early = is_ai_first.then(start_ai).inspect(|ai| ai.says("waiting for a lobby"));
        let mut host = user.cli(&format!("host --seats runner,remote --size 6 {LOOPBACK}"));
        host.address();
        let mut ai = early.unwrap_or_else(start_ai);
        assert_eq!((host.finish(), ai.finish()), (0, 0), "{}", ai.transcript());
        assert!(moves(&host).iter().any(|line| line.contains(" red ")));
    }
}

#[test]
fn an_outside_engine_plays_as_a_peer() {
    let user = User::new();
    let mut host =
        user.cli(&format!("host --seats runner,remote --size 6 --save ~/game.qdr {LOOPBACK}"));
    let engine = format!("--engine '{AI} --stdio --ai runner'");
    let mut ai = user.ai(&format!("{engine} --once --join {} {LOOPBACK}", host.address()));
    assert_eq!((host.finish(), ai.finish()), (0, 0), "{}", ai.transcript());
    assert!(user.show("~/game.qdr").contains("[Red \"Runner\"]"));
}

#[test]
fn a_password_keeps_strangers_out_and_a_late_spectator_catches_up() {
    let user = User::new();
    let mut host =
        user.cli(&format!("host {RACE} --seats human,remote --password sesame {LOOPBACK}"));
    let join = format!("join {} {LOOPBACK}", host.address());
    assert!(user.run(&join).2.contains("needs a password"));
    assert!(user.run(&format!("{join} --password open")).2.contains("not this game's password"));
    let mut guest = user.cli(&format!("{join} --password sesame"));
    type_all(&mut guest, &RED);
    type_all(&mut host, &BLUE[..3]);
    host.line_with("move 6");
    let watch = |name| user.cli(&format!("{join} --password sesame --spectate --name {name}"));
    let (mut watcher, mut heckler) = (watch("Zoë"), watch("Heckler"));
    watcher.line_with("move 6");
    heckler.line_with("move 6");
    watcher.type_line("say good \u{1b}[2Jluck");
    guest.says("Zoë: good [2Jluck");
    host.type_line("remove Heckler");
    heckler.says("The host removed you");
    type_all(&mut host, &BLUE[3..]);
    [&mut host, &mut guest, &mut watcher]
        .into_iter()
        .for_each(|process| assert_result(process, "blue"));
    assert_eq!(moves(&watcher), moves(&host));
    assert_result(&mut heckler, "interrupted");
}
